title: The character you cannot see
outcome: >-
  The file was saved with a byte order mark. Neox wants `---` as the very first bytes, so it drops
  the role.
shelf: puzzle
order: 200
topics: [frontmatter, loading]
host: neox
view: editor
open: .neox/agents/doc-reader.md
expect:
  loads:
    neox:
      .neox/agents/doc-reader.md: Neox skips this file
  findings: [byte-order-mark]
