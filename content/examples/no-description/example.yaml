title: The sub-agent that is not in the list
outcome: >-
  arg needs both `name` and `description`, and drops a file that lacks either without a word. Here
  the key has a capital letter.
shelf: puzzle
order: 260
topics: [frontmatter, loading]
host: arg
view: editor
open: .agents/invoice-checker.md
expect:
  loads:
    arg:
      .agents/invoice-checker.md: arg skips this file
  findings: [misspelled-key]
