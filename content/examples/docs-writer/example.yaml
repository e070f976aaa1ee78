title: A writer that stays in docs/
outcome: >-
  The first rule denies everything, and the later ones win where they match. It can change files
  below `docs/` and no others.
shelf: starter
order: 126
topics: [tools]
host: opencode
view: sandbox
open: .opencode/agents/docs-writer.md
expect:
  loads:
    opencode:
      .opencode/agents/docs-writer.md: "Loads as `docs-writer`: can read, search and write, cannot run commands"
  findings: []
