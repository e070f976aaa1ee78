title: Four scopes, one name
outcome: >-
  The project’s `reviewer` beats yours, the plugin’s and the built-in one. It replaces them whole,
  so your narrower tool list no longer applies.
shelf: puzzle
order: 150
topics: [precedence]
host: nexrall
view: resolve
open: .nexrall/agents/reviewer.md
expect:
  loads:
    nexrall:
      ~/.nexrall/agents/reviewer.md: "`reviewer` is not used: `.nexrall/agents/reviewer.md` wins"
      .nexrall/agents/reviewer.md: "Loads as `reviewer`: can read, search and write, cannot run commands"
      .nexrall/plugins/review-kit/agents/reviewer.md: "`reviewer` is not used: `.nexrall/agents/reviewer.md` wins"
  findings: [shadowed, wider-override]
