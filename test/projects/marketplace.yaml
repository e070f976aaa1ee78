# A monorepo that publishes a plugin and some skills, and has a package with agents of its own.
.gitignore: "dist/\n"
.claude/agents/releaser.md: |
  ---
  name: releaser
  description: Tags a release.
  tools: Read, Bash
  ---
  Check the changelog first.
packages/api/.claude/agents/releaser.md: |
  ---
  name: releaser
  description: Read-only check of the API before a release.
  tool: Read
  ---
  Compare the schemas.
packages/api/.claude/skills/seed/SKILL.md: |
  ---
  name: seed
  description: Fills the database. Use when: it is empty.
  ---
  Run the seeds.
plugins/docs/.claude-plugin/plugin.json: '{ "name": "doc-kit" }'
plugins/docs/agents/editor.md: |
  ---
  name: editor
  description: Edits a page for clarity.
  tools: Read, Edit
  permissionMode: acceptEdits
  ---
  Keep every fact.
plugins/docs/skills/Style_Guide/SKILL.md: |
  ---
  name: Style_Guide
  description: The house style.
  ---
  Short sentences.
skills/pdf/SKILL.md: |
  ---
  name: pdf-tools
  description: Splits and joins PDF files.
  license: MIT
  ---
  Use the script.
skills/pdf/split.py: "print()\n"
dist/skills/pdf/SKILL.md: "Built.\n"
