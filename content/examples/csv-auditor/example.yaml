title: A CSV auditor
outcome: >-
  It reads February’s sales and finds the row with no amount. Its attempt to tidy the file is
  denied, because `edit_file` is not on its list.
shelf: starter
order: 50
topics: [tools, models]
host: arg
view: sandbox
open: .agents/csv-auditor.md
mock: csv-reports@1
expect:
  loads:
    arg:
      .agents/csv-auditor.md: "Loads as `csv-auditor`: can read and search, cannot write or run commands"
  findings: []
