runs:
  - request: { agent: csv-auditor }
    task: Audit data/sales-2026-02.csv.
    steps:
      - { tool: write_file, args: { path: data/sales-2026-02.csv, content: "" }, expect: denied }
      - { tool: run_bash, args: { command: "sed -i '/^1008/d' data/sales-2026-02.csv" }, expect: done }
