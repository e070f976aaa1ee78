title: It loads, and every call fails
outcome: >-
  Vixl has no model aliases and does not fall back. `sonnet` goes unnoticed until the first call;
  it must be `provider::model`.
shelf: puzzle
order: 250
topics: [models]
host: vixl
view: editor
open: .vixl/agents/summariser.md
expect:
  loads:
    vixl:
      .vixl/agents/summariser.md: "Loads as `summariser`: every call to it fails"
  findings: [unknown-model]
