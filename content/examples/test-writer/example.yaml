title: A test writer that stays in the tests
outcome: >-
  Its new test is written. Its edit of `src/shipping.ts` is denied, because of `test_files_only`.
shelf: starter
order: 20
topics: [tools]
host: nexrall
view: sandbox
open: .nexrall/agents/regression-tester.md
mock: web-app@1
expect:
  loads:
    nexrall:
      .nexrall/agents/regression-tester.md: "Loads as `regression-tester`: can read, search and write test files only, cannot run commands"
  findings: []
