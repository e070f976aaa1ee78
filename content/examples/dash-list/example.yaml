title: Valid YAML, and every tool
outcome: >-
  By Vixl’s documentation this list holds. Its source reads only the `tools:` line, finds it
  empty, and grants the whole set. One line of JSON suits both.
shelf: puzzle
order: 190
topics: [tools, frontmatter]
host: vixl
view: editor
open: .vixl/agents/reviewer.md
expect:
  loads:
    vixl:
      .vixl/agents/reviewer.md: "Loads as `reviewer`: can read and search, cannot write or run commands"
  findings: [list-form]
