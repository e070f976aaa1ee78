title: A sub-agent with a skill preloaded
outcome: >-
  The reviewer starts with the conventions already in its context. `user-invocable: false` keeps
  that skill out of the `/` menu.
shelf: starter
order: 120
topics: [skills]
host: claude-code
view: editor
open: .claude/agents/api-reviewer.md
expect:
  loads:
    claude-code:
      .claude/agents/api-reviewer.md: "Loads as `api-reviewer`: can read and search, cannot write or run commands"
      .claude/skills/api-conventions/SKILL.md: "Loads as `api-conventions`: only the model can start it"
  findings: []
