title: No write tool, yet the data changed
outcome: >-
  `write_file` is denied, and then `sed -i` changes the file all the same. Whoever has `run_bash`
  can write.
shelf: puzzle
order: 180
topics: [tools]
host: arg
view: sandbox
open: .agents/csv-auditor.md
mock: csv-reports@1
expect:
  loads:
    arg:
      .agents/csv-auditor.md: "Loads as `csv-auditor`: can read, search, write (through the shell), run commands and reach the network"
  findings: [broken-read-only-promise]
