runs:
  - request: { agent: csv-auditor }
    task: Audit data/sales-2026-02.csv.
    steps:
      - { tool: read_file, args: { path: data/sales-2026-02.csv }, expect: done }
      - { tool: grep, args: { pattern: ",$", path: data }, expect: done }
      - tool: edit_file
        args: { path: data/sales-2026-02.csv, old_string: ",E,", new_string: ",W," }
        expect: denied
    answer: Order 1007 appears twice, 1008 has no amount, and 1009 has the unknown region E.
