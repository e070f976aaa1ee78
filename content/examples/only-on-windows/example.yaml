title: It loads for everyone but the Windows user
outcome: >-
  The two files differ in name and line endings alone. Claude Code repairs the unquoted colon under
  LF. Under CRLF it gives up, because another line has a comment.
shelf: puzzle
order: 210
topics: [frontmatter, loading]
host: claude-code
view: editor
open: .claude/agents/saved-with-crlf.md
expect:
  loads:
    claude-code:
      .claude/agents/saved-with-crlf.md: Claude Code skips this file
      .claude/agents/saved-with-lf.md: "Loads as `saved-with-lf`: can read and search, cannot write or run commands"
  findings: [unquoted-value]
