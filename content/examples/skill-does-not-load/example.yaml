title: Why does my skill not load?
outcome: >-
  The file is fine, but it lies one folder too deep. Claude Code looks exactly one folder below
  `skills/`, so grouping skills hides them.
shelf: puzzle
order: 130
topics: [skills, loading]
host: claude-code
view: resolve
open: .claude/skills/release/changelog/SKILL.md
expect:
  loads:
    claude-code:
      .claude/skills/release/changelog/SKILL.md: Claude Code skips this file
  findings: [wrong-location]
