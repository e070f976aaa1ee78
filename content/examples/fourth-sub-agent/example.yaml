title: The fourth sub-agent
outcome: >-
  Four start together, and only three run. Neox keeps no queue: the fourth call fails, and that
  file is never looked at.
shelf: puzzle
order: 160
topics: [limits]
host: neox
view: sandbox
open: .neox/agents/file-checker.md
mock: web-app@1
expect:
  loads:
    neox:
      .neox/agents/file-checker.md: "Loads as `file-checker`: can read, search and reach the network, cannot write or run commands"
  findings: []
