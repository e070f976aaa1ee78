title: It is offered, and every call fails
outcome: >-
  The file loads and the model sees it. But Gemini CLI takes the body for a template, and has
  nothing to put in place of `${TAG}`, even inside a code fence.
shelf: puzzle
order: 280
topics: [loading]
host: gemini-cli
view: editor
open: .gemini/agents/release-checker.md
expect:
  loads:
    gemini-cli:
      .gemini/agents/release-checker.md: "Loads as `release-checker`: every call to it fails"
  findings: [never-starts]
