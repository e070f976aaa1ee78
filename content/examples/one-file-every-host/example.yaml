title: One file, every host
outcome: >-
  Open the “Every host” tab: only Claude Code knows these tool names. The same bytes get no tools
  at all on three hosts, and Neox, as documented, lets them write.
shelf: puzzle
order: 170
topics: [tools, loading]
host: claude-code
view: editor
open: .claude/agents/checker.md
expect:
  loads:
    claude-code:
      .claude/agents/checker.md: "Loads as `checker`: can read and search, cannot write or run commands"
    nexrall:
      .nexrall/agents/checker.md: "Loads as `checker`: cannot read, write or run commands"
    neox:
      .neox/agents/checker.md: "Loads as `checker`: can read, search, write and reach the network, cannot run commands"
    vixl:
      .vixl/agents/checker.md: "Loads as `checker`: cannot read, write or run commands"
    arg:
      .agents/checker.md: "Loads as `checker`: cannot read, write or run commands"
  findings: []
