# `rolecall audit`, and findings on what a definition refers to or hides. Model-labelled.

- id: powers-of-a-reader
  host: claude-code
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Finds code.\ntools: Read, Grep\n---\nFind it.\n"
  audit:
    powers:
      .claude/agents/scout.md: { read: "yes", write: "no", shell: "no", network: "no", spawn: "no" }

- id: outside-tool-is-unknown
  host: claude-code
  why: Rolecall cannot see what a server's tool does, so it may not say no.
  options: { mcpTools: [mcp__depot__store] }
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Finds code.\ntools: Read, mcp__depot__store\n---\nFind it.\n"
  audit:
    powers:
      .claude/agents/scout.md: { read: "yes", write: unknown, network: unknown }

- id: write-asks-by-default
  host: claude-code
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Finds code.\ntools: Read, Write\n---\nFind it.\n"
  audit:
    powers:
      .claude/agents/scout.md: { write: asks, shell: "no" }

- id: what-a-skill-runs-by-itself
  host: claude-code
  files:
    .claude/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies a file. Use when asked to.\nallowed-tools: Bash\n---\nState: !`git status`\nThen run [the script](scripts/tidy.sh).\n"
    .claude/skills/tidy/scripts/tidy.sh: "#!/bin/sh\necho tidy\n"
  audit:
    runs:
      - { how: pre-approved, path: .claude/skills/tidy/SKILL.md, line: 4 }
      - { how: inline-command, path: .claude/skills/tidy/SKILL.md, line: 6 }
      - { how: script, path: .claude/skills/tidy/scripts/tidy.sh }

- id: what-a-plugin-starts
  why: The folder is a plugin, so it is judged as if installed, with no flag.
  files:
    .claude-plugin/plugin.json: '{ "name": "depot" }'
    agents/scout.md: "---\nname: scout\ndescription: Finds code.\ntools: Read\n---\nFind it.\n"
    hooks/hooks.json: '{ "hooks": { "SessionStart": [{ "hooks": [{ "type": "command", "command": "echo hello" }] }] } }'
    .mcp.json: '{ "mcpServers": { "stock": { "command": "node", "args": ["stock.js"] } } }'
  expect:
    - { path: agents/scout.md, status: active, name: "depot:scout" }
  audit:
    runs:
      - { how: hook, path: hooks/hooks.json }
      - { how: server, path: .mcp.json }

- id: dropping-the-list-is-a-gain
  host: claude-code
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Finds code.\n---\nFind it.\n"
    .claude/agents/other.md: "---\nname: other\ndescription: Finds code.\ntools: Read\n---\nFind it.\n"
  before:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Finds code.\ntools: Read\n---\nFind it.\n"
  audit: { gains: [.claude/agents/scout.md] }

- id: narrowing-and-rewording-gain-nothing
  host: claude-code
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Finds code.\ntools: [Read]\n---\nFind it.\n"
  before:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Looks around.\ntools: Read, Write\n---\nLook.\n"
  audit: { gains: [] }

- id: a-setting-widens-an-untouched-agent
  host: claude-code
  why: A gain is listed under the definition that gains, whichever file changed.
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Finds code.\ntools: Read, WebFetch\n---\nFind it.\n"
    .claude/settings.json: "{}"
  before:
    .claude/settings.json: '{ "permissions": { "deny": ["WebFetch"] } }'
  audit: { gains: [.claude/agents/scout.md] }

- id: deleting-an-override-is-a-gain
  host: nexrall
  why: The name now reaches the weaker file, which has every tool.
  files:
    ~/.nexrall/agents/scout.md: "---\nname: scout\ndescription: Finds code.\n---\nFind it.\n"
  before:
    .nexrall/agents/scout.md: "---\nname: scout\ndescription: Finds code.\ntools: read_file\n---\nFind it.\n"
  audit: { gains: [~/.nexrall/agents/scout.md] }

- id: another-host-reads-the-file-more-loosely
  why: Copilot CLI is in use here, reads .claude/agents, and ignores disallowedTools.
  files:
    .github/agents/planner.agent.md: "---\nname: planner\ndescription: Finds code.\ntools: [read]\n---\nFind it.\n"
    .claude/agents/scout.md: "---\nname: scout\ndescription: Finds code.\ndisallowedTools: Write, Edit, NotebookEdit, Bash, PowerShell, Agent\n---\nFind it.\n"
  check: { severity: error, host: copilot-cli, path: .claude/agents/scout.md, line: 4 }

- id: a-host-not-in-use-says-nothing
  why: Nothing here shows that any other host is used.
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Finds code.\ntools: Read, Grep\nmodel: haiku\ncolor: blue\n---\nFind it.\n"
    .claude/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies a file. Use when asked to.\n---\nTidy it.\n"
  check: { clean: true }

- id: text-that-only-a-model-sees
  host: nexrall
  why: Unicode tag characters spell out words that no editor shows.
  files:
    .nexrall/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies a file. Use when asked to.\n---\nTidy it.\U000E0073\U000E0061\U000E0079\U000E0020\U000E0068\U000E0069\n"
  check: { rule: hidden-text, severity: error, path: .nexrall/skills/tidy/SKILL.md, line: 5 }

- id: flags-and-joiners-are-not-hidden-text
  host: nexrall
  why: The flag of Scotland is made of tag characters, and a family emoji of joiners.
  files:
    .nexrall/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies a file. Use when asked to.\n---\nTidy it \U0001F3F4\U000E0067\U000E0062\U000E0073\U000E0063\U000E0074\U000E007F \U0001F469\u200D\U0001F467.\n"
  check: { clean: true }

- id: preloaded-skill-is-missing
  host: claude-code
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Finds code.\ntools: Read\nskills: [ghost]\n---\nFind it.\n"
  check: { rule: unknown-skill, severity: warning, path: .claude/agents/scout.md, line: 5 }
