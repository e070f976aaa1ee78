title: A read-only reviewer
outcome: >-
  It can read and search, and every attempt to write is refused. The list leaves out the shell,
  which Vixl otherwise gives even to a read-only sub-agent.
shelf: starter
order: 10
topics: [tools]
host: vixl
view: sandbox
open: .vixl/agents/reviewer.md
mock: web-app@1
expect:
  loads:
    vixl:
      .vixl/agents/reviewer.md: "Loads as `reviewer`: can read and search, cannot write or run commands"
  findings: []
