title: One comma, and the secrets are readable
outcome: >-
  The settings deny `secrets/`, and the reviewer reads it all the same. A trailing comma makes
  Claude Code skip the whole file. Fix it, and the sandbox refuses both steps.
shelf: puzzle
order: 215
topics: [tools]
host: claude-code
view: editor
open: .claude/settings.json
expect:
  loads:
    claude-code:
      .claude/agents/reviewer.md: "Loads as `reviewer`: can read and search, and write (through the shell), run commands and reach the network if you approve"
      .claude/settings.json: Claude Code skips this file, and none of its rules hold
  findings: [skipped-settings]
