title: A read-only sandbox, and the file changed
outcome: >-
  Codex checks `sandbox_mode` in a role and then ignores it. A sub-agent always has its parent's
  sandbox, so its command changes the file.
shelf: puzzle
order: 270
topics: [tools]
host: codex
view: sandbox
open: .codex/agents/auditor.toml
expect:
  loads:
    codex:
      .codex/agents/auditor.toml: "Loads as `auditor`: can read, search, write, run commands and start sub-agents, and reach the network if you approve"
  findings: [ignored-setting]
