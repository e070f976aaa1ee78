title: A bug finder
outcome: >-
  Three reads lead to the planted bug: the README promises free shipping from 50.00, and the code
  starts above it. No file changes.
shelf: starter
order: 40
topics: [tools]
host: vixl
view: sandbox
open: .vixl/agents/bug-finder.md
mock: web-app@1
expect:
  loads:
    vixl:
      .vixl/agents/bug-finder.md: "Loads as `bug-finder`: can read and search, cannot write or run commands"
  findings: []
