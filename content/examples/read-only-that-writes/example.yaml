title: The read-only agent that can write
outcome: >-
  `allowed-tools` is a key of skills. In a sub-agent it is ignored, so this one gets every tool.
  The key that restricts is `tools`.
shelf: puzzle
order: 140
topics: [tools]
host: claude-code
view: sandbox
open: .claude/agents/reviewer.md
mock: web-app@1
expect:
  loads:
    claude-code:
      .claude/agents/reviewer.md: "Loads as `reviewer`: can read, search and start sub-agents, and write, run commands and reach the network if you approve"
  findings: [misspelled-key]
