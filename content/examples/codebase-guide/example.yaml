title: A guide that only looks
outcome: >-
  `read` and `search` are aliases that every edition of Copilot knows. Without
  `include-custom-instructions` it would not see the project's instruction files.
shelf: starter
order: 128
topics: [tools]
host: copilot-cli
view: editor
open: .github/agents/codebase-guide.agent.md
mock: web-app@1
expect:
  loads:
    copilot-cli:
      .github/agents/codebase-guide.agent.md: "Loads as `codebase-guide`: can read and search, cannot write or run commands"
  findings: []
