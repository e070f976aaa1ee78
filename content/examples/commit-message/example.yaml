title: A commit message skill
outcome: >-
  It loads under its folder’s name, and is short enough to arrive whole: Vixl cuts a skill’s body
  at 4,000 characters.
shelf: starter
order: 110
topics: [skills]
host: vixl
view: editor
open: .vixl/skills/commit-message/SKILL.md
expect:
  loads:
    vixl:
      .vixl/skills/commit-message/SKILL.md: "Loads as `commit-message`: you and the model can both start it"
  findings: []
