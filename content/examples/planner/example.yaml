title: A planner that cannot edit
outcome: >-
  It can read, search and reach the web, and cannot write or run commands. On Neox the `base` line
  decides that, and a role without one can edit.
shelf: starter
order: 90
topics: [tools]
host: neox
view: sandbox
open: .neox/agents/change-planner.md
mock: web-app@1
expect:
  loads:
    neox:
      .neox/agents/change-planner.md: "Loads as `change-planner`: can read, search and reach the network, cannot write or run commands"
  findings: []
