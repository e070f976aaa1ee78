# A team's Claude Code project, with one member's personal files.
CLAUDE.md: "Run `npm test` before you finish.\n"
AGENTS.md: "Prices are in cents.\n"
rolecall.json: '{ "files": [{ "path": ".claude/agents/fixer.md", "off": ["unrestricted-agent"] }] }'
.claude/agents/reviewer.md: |
  ---
  name: reviewer
  description: Read-only review of a change. Use before each merge.
  allowed-tools: Read, Grep, Glob
  model: sonnet
  ---
  Quote each fault with its file and line.
.claude/agents/fixer.md: |
  ---
  name: fixer
  description: Fixes a failing test. Use when: the build is red.
  memory: project
  ---
  Change as little as you can.
.claude/agents/db/migrator.md: |
  ---
  name: migrator
  description: Plans a schema migration.
  tools: Read, Bash(psql:*), MultiEdit, mcp__postgres__query
  permissionMode: plan
  color: teal
  ---
  Write the way back first.
.claude/agents/reviewer-old.md: |
  ---
  name: reviewer
  description: Reviews a change.
  disallowedTools: Write, Edit
  ---
  Be kind.
.claude/agents/README.md: "# Our agents\n"
.claude/skills/deploy/SKILL.md: |
  ---
  name: ship
  description: Deploys the shop. Use when asked to release.
  disable_model_invocation: true
  allowed-tools: Bash(npm run deploy)
  argument-hint: [stage]
  ---
  Deploy to $ARGUMENTS.
.claude/skills/deploy/check.sh: "#!/bin/sh\n"
.claude/skills/drafts/seo/SKILL.md: |
  ---
  name: seo
  description: Checks a page's tags.
  ---
  List what is missing.
.claude/commands/standup.md: "Sum up yesterday's commits.\n"
.github/agents/planner.agent.md: |
  ---
  name: planner
  description: Plans a change.
  tools: ['search', 'fetch']
  ---
  Plan it.
~/.claude/agents/reviewer.md: |
  ---
  name: reviewer
  description: My own review.
  tools: Read
  ---
  Look for typos.
~/.claude/skills/deploy/SKILL.md: |
  ---
  name: deploy
  description: Deploys my blog.
  ---
  Push it.
