title: One capital letter, and the planner can write
outcome: >-
  `Plan` is not `plan`. An unknown base falls back to one that edits files and, in Neox’s source,
  runs commands too.
shelf: puzzle
order: 240
topics: [tools, frontmatter]
host: neox
view: editor
open: .neox/agents/change-planner.md
expect:
  loads:
    neox:
      .neox/agents/change-planner.md: "Loads as `change-planner`: can read, search, write and reach the network, cannot run commands"
  findings: [invalid-choice]
