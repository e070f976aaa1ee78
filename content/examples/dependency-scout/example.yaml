title: A scout that reads and searches the web
outcome: >-
  Its list names Gemini CLI's own tools, in brackets. One unknown name, or the same list without
  brackets, would cost the whole file.
shelf: starter
order: 124
topics: [tools]
host: gemini-cli
view: editor
open: .gemini/agents/dependency-scout.md
mock: web-app@1
expect:
  loads:
    gemini-cli:
      .gemini/agents/dependency-scout.md: "Loads as `dependency-scout`: can read, search and reach the network, cannot write or run commands"
  findings: []
