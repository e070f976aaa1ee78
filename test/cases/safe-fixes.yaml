# What `check --fix` must leave alone, and what `check` must not pass over. Model-labelled.

- id: copilot-agent-is-not-claudes
  why: These tool names are right for the tool that owns the folder.
  files:
    .github/agents/planner.agent.md: "---\nname: planner\ndescription: Plans a change.\ntools: ['read', 'search']\n---\nPlan it.\n"
  fixLeaves: [.github/agents/planner.agent.md]

- id: gemini-agent-beside-a-claude-one
  why: One host in use does not make every agents folder its own.
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Finds code.\ntools: Read, Grep\n---\nFind it.\n"
    .gemini/agents/scout.md: "---\nname: scout\ndescription: Finds code.\ntools: [read_file, grep_search]\n---\nFind it.\n"
  check: { clean: true }
  fixLeaves: [.gemini/agents/scout.md]

- id: unmodelled-tools-folder
  why: A dot folder of a tool that Rolecall does not model is named as not checked, and never judged as another host's.
  files:
    .sometool/agents/scout.md: "---\nname: scout\ndescription: Finds code.\ntools: [read, grep]\n---\nFind it.\n"
  check: { clean: true }
  fixLeaves: [.sometool/agents/scout.md]

- id: guessed-host-gets-no-substitution
  why: A collection says nothing of its host, so its tool names stay until --host names one.
  files:
    agents/scout.md: "---\nname: scout\ndescription: Finds code.\ntools: [read_file, glob]\n---\nFind it.\n"
  fixLeaves: [agents/scout.md]

- id: fix-grants-no-write
  host: claude-code
  why: Today this agent cannot write. Turning MultiEdit into Edit is a choice for its author.
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Finds code.\ntools: Read, MultiEdit\n---\nFind it.\n"
  fixLeaves: [.claude/agents/scout.md]

- id: fix-renames-no-command
  host: claude-code
  why: People type /chains today. Either side could be the one to change.
  files:
    .claude/skills/chain-tools/SKILL.md: "---\nname: chains\ndescription: Builds a chain. Use when asked for one.\n---\nBuild it.\n"
  fixLeaves: [.claude/skills/chain-tools/SKILL.md]

- id: headerless-agent-in-a-collection
  why: Among sub-agents, a prompt with no frontmatter is one that will not load. A README is not.
  files:
    README.md: "# Our agents\n\nCopy these into your agents folder.\n"
    growth/analyst.md: "---\nname: analyst\ndescription: Reads the numbers.\ntools: Read\n---\nRead them.\n"
    growth/planner.md: "---\nname: planner\ndescription: Plans a launch.\ntools: Read\n---\nPlan it.\n"
    growth/writer.md: "# Writer\n\nYou write launch posts.\n"
  check: { rule: no-frontmatter, path: growth/writer.md, line: 1 }

- id: misspelt-rule-in-config
  host: claude-code
  why: A switch that does nothing is a silent failure of our own.
  files:
    rolecall.json: "{ \"off\": [\"unknwon-key\"] }\n"
    .claude/agents/scout.md: "---\nname: scout\ndescription: Finds code.\ntools: Read\n---\nFind it.\n"
  check: { rule: idle-switch, path: rolecall.json }

- id: parked-skill-stays-parked
  host: claude-code
  why: Moving it up would switch on a skill that someone switched off.
  files:
    .claude/skills/disabled/deploy/SKILL.md: "---\nname: deploy\ndescription: Deploys the site. Use when asked to.\n---\nDeploy.\n"
  fixLeaves: [.claude/skills/disabled/deploy/SKILL.md]

- id: escaped-line-break-is-no-windows-path
  host: claude-code
  why: The header is valid, and a fix would change the description that the host reads.
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: \"Audits pages (WCAG).\\nUse before release.\"\ntools: Read\n---\nAudit.\n"
  check: { clean: true }
  fixLeaves: [.claude/agents/scout.md]

- id: ignored-build-folder
  why: What git ignores outside a host's own folders is not the project's.
  files:
    .gitignore: "bundle/\n"
    .claude/agents/scout.md: "---\nname: scout\ndescription: Finds code.\ntools: Read\n---\nFind it.\n"
    bundle/agents/scout.md: "---\nname: scout\ndescription: Finds code.\nallowed-tools: Read\n---\nFind it.\n"
  check: { clean: true }
  fixLeaves: [bundle/agents/scout.md]
