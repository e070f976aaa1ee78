title: A monthly report skill
outcome: >-
  It loads with its template beside it. Until a report is asked for, only its name and description
  take up context.
shelf: starter
order: 70
topics: [skills]
host: arg
view: editor
open: .skills/monthly-report/SKILL.md
mock: csv-reports@1
expect:
  loads:
    arg:
      .skills/monthly-report/SKILL.md: "Loads as `monthly-report`: you and the model can both start it"
  findings: []
