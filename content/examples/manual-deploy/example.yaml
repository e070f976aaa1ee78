title: A deploy skill that only you can start
outcome: >-
  Typing `/deploy staging` starts it. The model cannot, because of `disable-model-invocation`.
shelf: starter
order: 80
topics: [skills]
host: nexrall
view: editor
open: .nexrall/skills/deploy/SKILL.md
expect:
  loads:
    nexrall:
      .nexrall/skills/deploy/SKILL.md: "Loads as `deploy`: only you can start it"
  findings: []
