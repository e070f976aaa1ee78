# Faults that people have met on Claude Code, rebuilt as small inputs. Each was run on Claude Code 2.1.358.

- id: manifest-agents-is-a-folder
  host: claude-code
  why: A manifest's `agents` takes .md files only. A folder makes the manifest invalid, and nothing in the plugin loads, skills included.
  basis: ran
  files:
    depot/.claude-plugin/plugin.json: "{\n  \"name\": \"depot\",\n  \"agents\": \"./agents\"\n}\n"
    depot/agents/clerk.md: "---\nname: clerk\ndescription: Checks stock levels. Use before an order.\ntools: Read, Grep\n---\nDo the job, then report what you found.\n"
    depot/skills/count/SKILL.md: "---\nname: count\ndescription: Counts the stock. Use when asked for totals.\n---\nDo the job, then report what you found.\n"
  options: { plugins: { depot: depot } }
  expect:
    - { path: depot/agents/clerk.md, status: skipped }
    - { path: depot/skills/count/SKILL.md, status: skipped }
  spawn: { request: { agent: depot:clerk }, expect: { ok: false } }
  check:
    { rule: invalid-manifest, severity: error, path: depot/.claude-plugin/plugin.json, line: 3 }

- id: manifest-path-lacks-dot-slash
  host: claude-code
  why: Each path in a manifest must start with ./ or the whole plugin is refused.
  basis: ran
  files:
    depot/.claude-plugin/plugin.json: "{\n  \"name\": \"depot\",\n  \"skills\": [\"skills/count\"]\n}\n"
    depot/skills/count/SKILL.md: "---\nname: count\ndescription: Counts the stock. Use when asked for totals.\n---\nDo the job, then report what you found.\n"
  options: { plugins: { depot: depot } }
  expect:
    - { path: depot/skills/count/SKILL.md, status: skipped }
  check:
    { rule: invalid-manifest, severity: error, path: depot/.claude-plugin/plugin.json, line: 3 }

- id: marketplace-skill-path-from-wrong-root
  host: claude-code
  why: An entry's `skills` start at its `source` and must each be a folder there. This one starts at the marketplace's root, so the skill is lost.
  basis: ran
  files:
    .claude-plugin/marketplace.json: "{\n  \"name\": \"yard\",\n  \"owner\": { \"name\": \"Yard\" },\n  \"plugins\": [\n    {\n      \"name\": \"depot\",\n      \"source\": \"./plugins/depot\",\n      \"skills\": [\"./plugins/depot/kit/count\"]\n    }\n  ]\n}\n"
    plugins/depot/kit/count/SKILL.md: "---\nname: count\ndescription: Counts the stock. Use when asked for totals.\n---\nDo the job, then report what you found.\n"
  check:
    { rule: missing-plugin-path, severity: error, path: .claude-plugin/marketplace.json, line: 8 }

- id: hooks-as-a-list-drops-the-agent
  host: claude-code
  why: A list as `hooks`, even an empty one, drops the whole sub-agent. An empty map is fine.
  basis: ran
  files:
    .claude/agents/clerk.md: "---\nname: clerk\ndescription: Checks stock levels. Use before an order.\ntools: Read\nhooks: []\n---\nDo the job, then report what you found.\n"
    .claude/agents/porter.md: "---\nname: porter\ndescription: Checks stock levels. Use before an order.\ntools: Read\nhooks: {}\n---\nDo the job, then report what you found.\n"
  expect:
    - { path: .claude/agents/clerk.md, status: skipped }
    - { path: .claude/agents/porter.md, status: active }
  spawn: { request: { agent: clerk }, expect: { ok: false } }
  check: { rule: wrong-type, severity: error, path: .claude/agents/clerk.md, line: 5 }

- id: malformed-guard-hook-drops-the-agent
  host: claude-code
  why: An event holds a list of entries, each with its own `hooks` list. A PreToolUse or PermissionRequest of any other shape drops the whole sub-agent.
  basis: ran
  files:
    .claude/agents/clerk.md: "---\nname: clerk\ndescription: Checks stock levels. Use before an order.\ntools: Read\nhooks:\n  PreToolUse:\n    - { matcher: Read, command: exit 2 }\n---\nDo the job, then report what you found.\n"
  expect:
    - { path: .claude/agents/clerk.md, status: skipped }
  spawn: { request: { agent: clerk }, expect: { ok: false } }
  check: { rule: malformed-hook, severity: error, path: .claude/agents/clerk.md, line: 7 }

- id: malformed-other-hook-is-ignored
  host: claude-code
  why: Under an event that guards nothing, a malformed entry is ignored and the sub-agent loads.
  basis: ran
  files:
    .claude/agents/clerk.md: "---\nname: clerk\ndescription: Checks stock levels. Use before an order.\ntools: Read\nhooks:\n  Stop:\n    - command: echo done\n---\nDo the job, then report what you found.\n"
  expect:
    - { path: .claude/agents/clerk.md, status: active }
  check: { rule: malformed-hook, severity: warning, path: .claude/agents/clerk.md, line: 7 }

- id: inline-server-supplies-a-listed-tool
  host: claude-code
  why: A server declared in the sub-agent's own `mcpServers` supplies the tool that `tools` lists, although the session lacks it.
  basis: ran
  files:
    .claude/agents/clerk.md: "---\nname: clerk\ndescription: Checks stock levels. Use before an order.\ntools: Read, mcp__stock__lookup\nmcpServers:\n  - stock:\n      command: node\n      args: [server.cjs]\n---\nDo the job, then report what you found.\n"
  spawn: { request: { agent: clerk }, expect: { ok: true, allows: [Read, mcp__stock__lookup] } }

- id: plugin-server-tool-without-its-prefix
  host: claude-code
  why: The tools of a plugin's own server are named mcp__plugin_<plugin>_<server>__<tool>. The short name matches nothing and is dropped.
  basis: ran
  files:
    depot/.claude-plugin/plugin.json: "{\n  \"name\": \"depot\"\n}\n"
    depot/.mcp.json: "{\n  \"mcpServers\": {\n    \"stock\": {\n      \"command\": \"node\",\n      \"args\": [\n        \"${CLAUDE_PLUGIN_ROOT}/server.cjs\"\n      ]\n    }\n  }\n}\n"
    depot/agents/clerk.md: "---\nname: clerk\ndescription: Checks stock levels. Use before an order.\ntools: Read, mcp__stock__lookup\n---\nDo the job, then report what you found.\n"
  options: { plugins: { depot: depot } }
  check: { rule: ignored-setting, severity: warning, path: depot/agents/clerk.md, line: 4 }

- id: plugin-server-supplies-a-listed-tool
  host: claude-code
  why: Under its full name, a tool of the plugin's own server reaches the sub-agent.
  basis: ran
  files:
    depot/.claude-plugin/plugin.json: "{\n  \"name\": \"depot\"\n}\n"
    depot/.mcp.json: "{\n  \"mcpServers\": {\n    \"stock\": {\n      \"command\": \"node\",\n      \"args\": [\n        \"${CLAUDE_PLUGIN_ROOT}/server.cjs\"\n      ]\n    }\n  }\n}\n"
    depot/agents/clerk.md: "---\nname: clerk\ndescription: Checks stock levels. Use before an order.\ntools: Read, mcp__plugin_depot_stock__lookup\n---\nDo the job, then report what you found.\n"
  options: { plugins: { depot: depot } }
  spawn:
    {
      request: { agent: depot:clerk },
      expect: { ok: true, allows: [Read, mcp__plugin_depot_stock__lookup] },
    }

- id: fork-names-a-plugin-agent-without-prefix
  host: claude-code
  why: When a forked skill's `agent` names no loaded sub-agent, general-purpose runs it, with a shell and write tools. A plugin's own sub-agent needs its prefix.
  basis: ran
  files:
    depot/.claude-plugin/plugin.json: "{\n  \"name\": \"depot\"\n}\n"
    depot/agents/clerk.md: "---\nname: clerk\ndescription: Checks stock levels. Use before an order.\ntools: Read, Grep\n---\nDo the job, then report what you found.\n"
    depot/skills/count/SKILL.md: "---\nname: count\ndescription: Counts the stock. Use when asked for totals.\ncontext: fork\nagent: clerk\n---\nDo the job, then report what you found.\n"
  options: { plugins: { depot: depot } }
  check: { rule: unknown-agent, severity: error, path: depot/skills/count/SKILL.md, line: 5 }

- id: awk-field-is-taken-for-an-argument
  host: claude-code
  why: An argument replaces $2 even inside a code fence. A backslash before the dollar sign prevents it. Amounts such as $1.50 and $1,000 are left alone.
  basis: ran
  files:
    .claude/skills/count/SKILL.md: "---\nname: count\ndescription: Counts the stock. Use when asked for totals.\n---\nCount the crates in $ARGUMENTS, at $1.50 each.\n\n```sh\nawk '{ total += $2 } END { print total }' crates.txt\n```\n"
  check:
    { rule: placeholder-in-code, severity: warning, path: .claude/skills/count/SKILL.md, line: 8 }

- id: inline-command-is-not-approved
  host: claude-code
  why: An inline command that is not read-only, and that no `allowed-tools` entry or setting approves, aborts the command with no prompt.
  basis: ran
  files:
    .claude/commands/count.md: "---\ndescription: Counts the stock.\n---\nTotals: !`node count.cjs`\n\nSum them up.\n"
    count.cjs: "console.log(42);\n"
  check: { rule: unapproved-command, severity: warning, path: .claude/commands/count.md, line: 4 }

- id: link-to-a-file-outside-the-skill
  host: claude-code
  why: A skill's links start at its own folder. This file is at the plugin's root, so reading it fails.
  basis: ran
  files:
    depot/.claude-plugin/plugin.json: "{\n  \"name\": \"depot\"\n}\n"
    depot/references/units.md: "# Units\n"
    depot/skills/count/SKILL.md: "---\nname: count\ndescription: Counts the stock. Use when asked for totals.\n---\nRead [the units](references/units.md) first.\n"
  options: { plugins: { depot: depot } }
  check: { rule: broken-link, severity: warning, path: depot/skills/count/SKILL.md, line: 5 }

- id: skill-link-checked-out-as-text
  host: claude-code
  why: Git without symbolic links, the default on Windows, writes a link as a file that holds its target. The skill is lost.
  basis: ran
  files:
    .claude/skills/count: "../../library/count"
    library/count/SKILL.md: "---\nname: count\ndescription: Counts the stock. Use when asked for totals.\n---\nDo the job, then report what you found.\n"
  check: { rule: link-as-text, severity: error, path: .claude/skills/count, line: 1 }

- id: skills-folder-link-checked-out-as-text
  host: claude-code
  why: The same happens to a link that stands for the whole folder, and every skill is lost.
  basis: ran
  files:
    .claude/skills: "../library"
    library/count/SKILL.md: "---\nname: count\ndescription: Counts the stock. Use when asked for totals.\n---\nDo the job, then report what you found.\n"
  check: { rule: link-as-text, severity: error, path: .claude/skills, line: 1 }

- id: plugin-skills-collide-as-hyphens
  host: claude-code
  why: In a plugin skill's id each character outside ASCII becomes a hyphen, so two such names of one length collide and one skill is lost.
  basis: ran
  files:
    depot/.claude-plugin/plugin.json: "{\n  \"name\": \"depot\"\n}\n"
    depot/skills/在庫/SKILL.md: "---\nname: 在庫\ndescription: Counts the stock. Use when asked for totals.\n---\nDo the job, then report what you found.\n"
    depot/skills/発注/SKILL.md: "---\nname: 発注\ndescription: Counts the stock. Use when asked for totals.\n---\nDo the job, then report what you found.\n"
  options: { plugins: { depot: depot } }
  counts: { skill: { active: 1 } }
  check: { rule: duplicate-name, severity: error, path: depot/skills/発注/SKILL.md, line: 2 }

- id: settings-file-turns-a-skill-off
  host: claude-code
  why: The host reads `skillOverrides` from its settings files, so nobody should have to repeat it in the options.
  basis: ran
  files:
    .claude/settings.local.json: "{\n  \"skillOverrides\": {\n    \"count\": \"off\"\n  }\n}\n"
    .claude/skills/count/SKILL.md: "---\nname: count\ndescription: Counts the stock. Use when asked for totals.\n---\nDo the job, then report what you found.\n"
  expect:
    - { path: .claude/skills/count/SKILL.md, status: disabled }

- id: settings-file-denies-an-agent
  host: claude-code
  why: A deny rule in a settings file turns the sub-agent off.
  basis: ran
  files:
    .claude/settings.json: "{\n  \"permissions\": {\n    \"deny\": [\n      \"Agent(clerk)\"\n    ]\n  }\n}\n"
    .claude/agents/clerk.md: "---\nname: clerk\ndescription: Checks stock levels. Use before an order.\ntools: Read, Grep\n---\nDo the job, then report what you found.\n"
  expect:
    - { path: .claude/agents/clerk.md, status: disabled }
  spawn: { request: { agent: clerk }, expect: { ok: false } }

- id: settings-file-sets-the-model
  host: claude-code
  why: "`env` in a settings file, here the user's, sets the variable that picks a sub-agent's model."
  basis: ran
  files:
    ~/.claude/settings.json: "{\n  \"env\": {\n    \"CLAUDE_CODE_SUBAGENT_MODEL\": \"claude-haiku-4-5\"\n  }\n}\n"
    .claude/agents/clerk.md: "---\nname: clerk\ndescription: Checks stock levels. Use before an order.\ntools: Read, Grep\n---\nDo the job, then report what you found.\n"
  spawn: { request: { agent: clerk }, expect: { ok: true, model: claude-haiku-4-5 } }

- id: descriptions-pass-the-listing-budget
  host: claude-code
  why: Together these descriptions pass the listing's budget (30,000 characters on the default model), so most skills reach the model as a bare name. Any file may carry the finding.
  basis: ran
  generate:
    count: 90
    path: .claude/skills/aisle-{n}/SKILL.md
    content: "---\nname: aisle-{n}\ndescription: Counts the stock in one more aisle of the depot. Counts the stock in one more aisle of the depot. Counts the stock in one more aisle of the depot. Counts the stock in one more aisle of the depot. Counts the stock in one more aisle of the depot. Counts the stock in one more aisle of the depot. Counts the stock in one more aisle of the depot. Counts the stock in one more aisle of the depot. Counts the stock in one more aisle of the depot. Counts the stock in one more aisle of the depot. Counts the stock in one more aisle of the depot. Counts the stock in one more aisle of the depot. Counts the stock in one more aisle of the depot. Counts the stock in one more aisle of the depot.\n---\nDo the job, then report what you found.\n"
  check: { rule: listing-over-budget, severity: warning }
