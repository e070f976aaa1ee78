title: A role on a smaller model
outcome: >-
  The role's model beats the session's. It has no tool list, since Codex has none: what it may
  change is up to the session's sandbox.
shelf: starter
order: 122
topics: [models, tools]
host: codex
view: editor
open: .codex/agents/log-triage.toml
mock: web-app@1
expect:
  loads:
    codex:
      .codex/agents/log-triage.toml: "Loads as `log-triage`: can read, search, write, run commands and start sub-agents, and reach the network if you approve"
  findings: []
