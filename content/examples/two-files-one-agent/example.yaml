title: The team's file wins, and your model runs
outcome: >-
  OpenCode merges namesakes field by field. The project's file gives the prompt, and yours still
  gives the model and the shell.
shelf: puzzle
order: 290
topics: [precedence, models]
host: opencode
view: resolve
open: .opencode/agents/reviewer.md
expect:
  loads:
    opencode:
      .opencode/agents/reviewer.md: "Loads as `reviewer`: can read, search, write (through the shell), run commands and reach the network"
      ~/.config/opencode/agents/reviewer.md: "`reviewer` is merged under `.opencode/agents/reviewer.md`"
  findings: [merge-adds-power]
