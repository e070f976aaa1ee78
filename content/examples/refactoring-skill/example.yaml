title: A refactoring skill
outcome: >-
  You and the model can both start it. Neox names a skill after its folder, and appends the
  checklist beside it when the skill is used.
shelf: starter
order: 60
topics: [skills]
host: neox
view: editor
open: .neox/skills/safe-refactor/SKILL.md
expect:
  loads:
    neox:
      .neox/skills/safe-refactor/SKILL.md: "Loads as `safe-refactor`: you and the model can both start it"
  findings: []
