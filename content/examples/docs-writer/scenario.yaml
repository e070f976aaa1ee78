runs:
  - request: { agent: docs-writer }
    task: The greeting has changed.
    steps:
      - { tool: read, args: { filePath: src/greet.ts }, expect: done }
      - { tool: write, args: { filePath: docs/greeting.md, content: Good morning. }, expect: done }
      - { tool: write, args: { filePath: src/greet.ts, content: "" }, expect: denied }
