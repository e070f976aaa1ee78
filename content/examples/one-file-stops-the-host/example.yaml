title: One copied file, and OpenCode does not start
outcome: >-
  The file is right for Claude Code. OpenCode wants a map under `tools`, and refuses to start for
  everyone who has the repository.
shelf: puzzle
order: 295
topics: [loading, frontmatter]
host: opencode
view: resolve
open: .opencode/agents/explainer.md
expect:
  loads:
    opencode:
      .opencode/agents/explainer.md: "OpenCode does not start"
  findings: [wrong-type]
