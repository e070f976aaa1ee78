# One repository that four tools work on. Most files began as copies of one another.
.nexrall/agents/scout.md: |
  ---
  name: scout
  description: Finds where something is done.
  tools: Read, Grep, glob
  ---
  Answer with paths.
.nexrall/agents/tester.md: |

  ---
  name: tester
  description: Writes tests for the #billing module.
  test_files_only: yes
  ---
  One behaviour a test.
.agents/skills/changelog/SKILL.md: |
  ---
  name: changelog
  description: Drafts the changelog. Use at a release.
  metadata:
    version: 1.10
  ---
  Group by what users gain.
.neox/agents/scout.md: |
  ---
  name: Scout
  description: >-
    Finds where something
    is done.
  base: plan # no writes
  ---
  Answer with paths.
.neox/agents/auditor.json: |
  { "name": "auditor", "description": "Audits the ledger.", "base": "plan", "tools": ["readfile", "execute_shell"] }
.neox/skills/changelog/SKILL.md: |
  ---
  name: changelog
  description: Drafts the changelog.
  disable-model-invocation: true
  ---
  Group by what users gain.
.vixl/agents/scout.md: |
  ---
  name: scout
  description: Finds where something is done.
  tools:
    - read_file
    - grep
  model: sonnet
  ---
  Answer with paths.
.vixl/agents/bridge.md: |
  ---
  name: bridge
  description: Files a ticket.
  tools: ["read_file", "call_mcp_tool"]
  ---
  One ticket a fault.
.vixl/agents/plan.md: |
  ---
  name: plan
  description: Plans a change.
  ---
  Plan it.
.agents/scout.md: |
  ---
  name: scout
  description: Never edits any files.
  tool: read_file
  ---
  Answer with paths.
.skills/changelog/skill.md: |
  ---
  name: changelog
  description: Drafts the changelog.
  ---
  Group by what users gain.
