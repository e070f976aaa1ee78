title: My skill hides the team’s
outcome: >-
  For skills, Claude Code puts your home folder above the project: the reverse of its order for
  sub-agents. The team’s steps never run for you.
shelf: puzzle
order: 220
topics: [precedence, skills]
host: claude-code
view: resolve
open: .claude/skills/release/SKILL.md
expect:
  loads:
    claude-code:
      ~/.claude/skills/release/SKILL.md: "Loads as `release`: you and the model can both start it"
      .claude/skills/release/SKILL.md: "`release` is not used: `~/.claude/skills/release/SKILL.md` wins"
  findings: [shadowed]
