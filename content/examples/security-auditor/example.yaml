title: A security auditor
outcome: >-
  It loads on `opus` with three tools. With no `Bash` and no web tool, text in the code under
  audit cannot make it run or send anything.
shelf: starter
order: 30
topics: [tools, models]
host: claude-code
view: editor
open: .claude/agents/security-auditor.md
expect:
  loads:
    claude-code:
      .claude/agents/security-auditor.md: "Loads as `security-auditor`: can read and search, cannot write or run commands"
  findings: []
