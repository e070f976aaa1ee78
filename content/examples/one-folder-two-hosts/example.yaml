title: Read-only on Claude Code, and not on Copilot
outcome: >-
  Copilot CLI loads `.claude/agents` too, and does not read `disallowedTools`. A `tools` list would
  hold on both.
shelf: puzzle
order: 300
topics: [tools]
host: copilot-cli
view: editor
open: .claude/agents/reviewer.md
expect:
  loads:
    copilot-cli:
      .claude/agents/reviewer.md: "Loads as `reviewer`: can read, search, write, run commands, reach the network and start sub-agents"
    claude-code:
      .claude/agents/reviewer.md: "Loads as `reviewer`: can read, and reach the network if you approve; cannot write or run commands, except on a platform that has `PowerShell`"
  findings: [unenforced-restriction]
