runs:
  - request: { agent: bug-finder }
    task: An order of exactly 50.00 is charged for shipping.
    steps:
      - { tool: read_file, args: { path: README.md }, expect: done }
      - { tool: grep, args: { pattern: FREE_FROM_CENTS }, expect: done }
      - { tool: read_file, args: { path: src/shipping.ts }, expect: done }
    answer: src/shipping.ts compares with `>`, so 5000 cents is charged. It should be `>=`.
