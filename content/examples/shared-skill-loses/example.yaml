title: The shared skill that loses to a command
outcome: >-
  `.agents/skills/` is the weakest place that Nexrall looks, so even a command file in your home
  folder wins. Move the skill to `.nexrall/skills/`.
shelf: puzzle
order: 230
topics: [precedence, skills]
host: nexrall
view: resolve
open: .agents/skills/release/SKILL.md
expect:
  loads:
    nexrall:
      ~/.nexrall/commands/release.md: "Loads as `release`: you and the model can both start it"
      .agents/skills/release/SKILL.md: "`release` is not used: `~/.nexrall/commands/release.md` wins"
  findings: [shadowed]
