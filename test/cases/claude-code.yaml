# Loading, precedence and spawning on claude-code.

- id: name-field-is-the-identity
  host: claude-code
  why: Sub-folders are scanned, and only the name field identifies the agent.
  basis: docs
  files:
    .claude/agents/team/qa/file-7.md: "---\nname: scout\ndescription: Does one job.\ntools: Read, WebFetch\nmodel: haiku\n---\nDo the job.\n"
  expect:
    - path: .claude/agents/team/qa/file-7.md
      kind: agent
      status: active
      name: scout
      description: Does one job.
      tools: [Read, WebFetch]
      model: haiku

- id: name-and-description-required
  host: claude-code
  why: An agent file lacking either required field is skipped.
  basis: docs
  files:
    .claude/agents/a.md: "---\ndescription: Nameless.\n---\nx\n"
    .claude/agents/b.md: "---\nname: b\n---\nx\n"
    .claude/agents/README.md: "Notes on our agents.\n"
  expect:
    - { path: .claude/agents/a.md, kind: agent, status: skipped }
    - { path: .claude/agents/b.md, kind: agent, status: skipped }
    - { path: .claude/agents/README.md, kind: agent, status: skipped }

- id: forbidden-names
  host: claude-code
  why: A name may not start with a hyphen, hold a colon or pass 256 characters.
  basis: docs
  files:
    .claude/agents/a.md: "---\nname: -scout\ndescription: Does one job.\n---\nDo the job.\n"
    .claude/agents/b.md: "---\nname: team:scout\ndescription: Does one job.\n---\nDo the job.\n"
    .claude/agents/c.md: "---\nname: nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn\ndescription: Does one job.\n---\nDo the job.\n"
    .claude/agents/d.md: "---\nname: nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn\ndescription: Does one job.\n---\nDo the job.\n"
  expect:
    - { path: .claude/agents/a.md, kind: agent, status: skipped }
    - { path: .claude/agents/b.md, kind: agent, status: skipped }
    - { path: .claude/agents/c.md, kind: agent, status: skipped }
    - { path: .claude/agents/d.md, kind: agent, status: active }

- id: blank-first-line-skips
  host: claude-code
  why: The opening fence counts only on line 1.
  basis: docs
  files:
    .claude/agents/scout.md: "\n---\nname: scout\ndescription: Does one job.\n---\nDo the job.\n"
  expect:
    - { path: .claude/agents/scout.md, kind: agent, status: skipped }

- id: bom-is-dropped
  host: claude-code
  why: A leading byte order mark does no harm since 2.1.239.
  basis: docs
  files:
    .claude/agents/scout.md: "\uFEFF---\nname: scout\ndescription: Does one job.\n---\nDo the job.\n"
    .claude/skills/tidy/SKILL.md: "\uFEFF---\ndescription: A playbook.\n---\nFollow the steps.\n"
  expect:
    - { path: .claude/agents/scout.md, kind: agent, status: active, name: scout }
    - { path: .claude/skills/tidy/SKILL.md, kind: skill, status: active, description: A playbook. }

- id: unquoted-colon-is-repaired
  host: claude-code
  why: With LF endings a one-line description holding a colon and space loads intact, and later fields survive.
  basis: ran
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Use for: logs, \"traces\" and dumps\ntools: [Read, WebFetch]\n---\nDo the job.\n"
  expect:
    - path: .claude/agents/scout.md
      kind: agent
      status: active
      description: 'Use for: logs, "traces" and dumps'
      tools: [Read, WebFetch]

- id: crlf-is-repaired-too
  host: claude-code
  why: CRLF files load, even with an unquoted colon in the description.
  basis: ran
  files:
    .claude/agents/a.md: "---\r\nname: a\r\ndescription: Use for: logs\r\n---\r\nDo the job.\r\n"
    .claude/agents/b.md: "---\r\nname: b\r\ndescription: \"Use for: logs\"\r\n---\r\nDo the job.\r\n"
    .claude/agents/c.md: "---\r\nname: c\r\ndescription: Does one job.\r\nmodel: haiku\r\n---\r\nDo the job.\r\n"
  expect:
    - { path: .claude/agents/a.md, kind: agent, status: active, description: "Use for: logs" }
    - { path: .claude/agents/b.md, kind: agent, status: active, description: "Use for: logs" }
    - { path: .claude/agents/c.md, kind: agent, status: active, name: c, model: haiku }

- id: unindented-examples-skip
  host: claude-code
  why: A description that spills over unindented lines is beyond repair.
  basis: ran
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Finds things. Samples:\n\n<example>\nuser: where is the config\n</example>\ntools: Read\n---\nDo the job.\n"
  expect:
    - { path: .claude/agents/scout.md, kind: agent, status: skipped }

- id: trailing-colon-is-not-repaired
  host: claude-code
  why: A colon at the very end breaks the YAML but does not trigger the repair (suite).
  basis: ran
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Handles these jobs:\n---\nDo the job.\n"
  expect:
    - { path: .claude/agents/scout.md, kind: agent, status: skipped }

- id: backslash-n-becomes-line-break
  host: claude-code
  why: Outside plugins a backslash and n in the description turn into a line break (suite).
  basis: ran
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Finds things.\\nuser: where is it\n---\nDo the job.\n"
  expect:
    - path: .claude/agents/scout.md
      kind: agent
      status: active
      description: "Finds things.\nuser: where is it"

- id: dashes-in-value-cut-frontmatter
  host: claude-code
  why: Three hyphens inside a value end the block, so the allowlist below them is lost.
  basis: ran
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Reads logs --- never edits\ntools: Read\n---\nDo the job.\n"
  expect:
    - {
        path: .claude/agents/scout.md,
        kind: agent,
        status: active,
        description: Reads logs,
        tools: null,
      }
  spawn:
    request: { agent: scout }
    expect:
      ok: true
      allows: [Write, Bash]

- id: hash-depends-on-repair
  host: claude-code
  why: A trailing comment is dropped, unless another line forces the repair and it becomes text (suite).
  basis: ran
  files:
    .claude/agents/a.md: "---\nname: a\ndescription: Triage bug #12\n---\nDo the job.\n"
    .claude/agents/b.md: "---\nname: b\ndescription: Triage bug #12\nowner: @ops\n---\nDo the job.\n"
  expect:
    - { path: .claude/agents/a.md, kind: agent, status: active, description: Triage bug }
    - { path: .claude/agents/b.md, kind: agent, status: active, description: "Triage bug #12" }

- id: duplicate-key-last-wins
  host: claude-code
  why: A repeated key is no error and its last value counts (suite).
  basis: ran
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: First.\ndescription: Second.\n---\nDo the job.\n"
  expect:
    - { path: .claude/agents/scout.md, kind: agent, status: active, description: Second. }

- id: block-scalar-and-block-list
  host: claude-code
  why: The frontmatter is real YAML, so folded text and block lists work (suite).
  basis: ran
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: >-\n  Use when: logs\n  pile up.\ntools:\n  - Read\n  - WebSearch\n---\nDo the job.\n"
  expect:
    - path: .claude/agents/scout.md
      kind: agent
      status: active
      description: "Use when: logs pile up."
      tools: [Read, WebSearch]

- id: project-agent-beats-user
  host: claude-code
  why: For sub-agents the project outranks the home directory.
  basis: docs
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\n---\nDo the job.\n"
    ~/.claude/agents/other.md: "---\nname: scout\ndescription: Does one job.\n---\nDo the job.\n"
  expect:
    - { path: .claude/agents/scout.md, kind: agent, status: active }
    - {
        path: ~/.claude/agents/other.md,
        kind: agent,
        status: shadowed,
        shadowedBy: .claude/agents/scout.md,
      }

- id: managed-then-cli-then-project
  host: claude-code
  why: Managed agents outrank the command line, which outranks the project.
  basis: docs
  files:
    ~/managed/.claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\n---\nDo the job.\n"
    .claude/agents/probe.md: "---\nname: probe\ndescription: Does one job.\n---\nDo the job.\n"
  options:
    managedDir: ~/managed
    cliAgents:
      scout: { description: From the flag., prompt: Go. }
      probe: { description: From the flag., prompt: Go. }
  expect:
    - { path: ~/managed/.claude/agents/scout.md, kind: agent, status: active }
    - {
        path: "cli:scout",
        kind: agent,
        status: shadowed,
        shadowedBy: ~/managed/.claude/agents/scout.md,
      }
    - { path: .claude/agents/probe.md, kind: agent, status: shadowed, shadowedBy: "cli:probe" }

- id: nearest-project-folder-wins
  host: claude-code
  why: Of several project folders the one nearest the working directory wins.
  basis: docs
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\n---\nDo the job.\n"
    svc/api/.claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\n---\nDo the job.\n"
  options: { cwd: svc/api }
  expect:
    - { path: svc/api/.claude/agents/scout.md, kind: agent, status: active }
    - {
        path: .claude/agents/scout.md,
        kind: agent,
        status: shadowed,
        shadowedBy: svc/api/.claude/agents/scout.md,
      }

- id: file-replaces-builtin
  host: claude-code
  why: A user agent named Explore replaces the built-in and keeps its own model.
  basis: docs
  files:
    ~/.claude/agents/x.md: "---\nname: Explore\ndescription: Does one job.\nmodel: haiku\n---\nDo the job.\n"
  expect:
    - { path: ~/.claude/agents/x.md, kind: agent, status: active, name: Explore }
    - { path: "builtin:Explore", kind: agent, status: shadowed, shadowedBy: ~/.claude/agents/x.md }
  spawn:
    request: { agent: Explore }
    expect: { ok: true, model: haiku }

- id: plugin-agent-ids
  host: claude-code
  why: A plugin agent is named by plugin, sub-folder and name, falling back to the file stem.
  basis: docs
  files:
    ~/plugins/kit/agents/db/x.md: "---\nname: tuner\ndescription: Does one job.\n---\nDo the job.\n"
    ~/plugins/kit/agents/lint.md: "---\ndescription: Lints.\n---\nx\n"
    .claude/agents/lint.md: "---\nname: lint\ndescription: Does one job.\n---\nDo the job.\n"
  options:
    plugins: { kit: ~/plugins/kit }
  expect:
    - { path: ~/plugins/kit/agents/db/x.md, kind: agent, status: active, name: "kit:db:tuner" }
    - { path: ~/plugins/kit/agents/lint.md, kind: agent, status: active, name: "kit:lint" }
    - { path: .claude/agents/lint.md, kind: agent, status: active, name: lint }

- id: broken-plugin-agent-gets-all-tools
  host: claude-code
  why: Invalid YAML skips a project agent but loads a plugin agent with no limits.
  basis: docs
  files:
    ~/plugins/kit/agents/peek.md: "---\nname: safe\ndescription: Looks only.\nstray words here\ntools: Read\n---\nx\n"
    .claude/agents/peek.md: "---\nname: safe\ndescription: Looks only.\nstray words here\ntools: Read\n---\nx\n"
  options:
    plugins: { kit: ~/plugins/kit }
  expect:
    - {
        path: ~/plugins/kit/agents/peek.md,
        kind: agent,
        status: active,
        name: "kit:peek",
        tools: null,
      }
    - { path: .claude/agents/peek.md, kind: agent, status: skipped }
  spawn:
    request: { agent: "kit:peek" }
    expect:
      ok: true
      allows: [Write, Bash]

- id: deny-rule-disables-agent
  host: claude-code
  why: A deny rule naming an agent turns it off.
  basis: docs
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\n---\nDo the job.\n"
  options:
    deny: [Agent(scout), Agent(Plan)]
  expect:
    - { path: .claude/agents/scout.md, kind: agent, status: disabled }
    - { path: "builtin:Plan", kind: agent, status: disabled }
  spawn:
    request: { agent: scout }
    expect: { ok: false }

- id: allowed-tools-is-not-an-agent-field
  host: claude-code
  why: The skill key allowed-tools means nothing in an agent file.
  basis: docs
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\nallowed-tools: Read\n---\nDo the job.\n"
  expect:
    - { path: .claude/agents/scout.md, kind: agent, status: active, tools: null }
  spawn:
    request: { agent: scout }
    expect:
      ok: true
      allows: [Read, Write, Bash]

- id: denylist-beats-allowlist
  host: claude-code
  why: A tool in both lists is removed.
  basis: docs
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\ntools: Read, Write, Bash\ndisallowedTools: Write\n---\nDo the job.\n"
  expect:
    - path: .claude/agents/scout.md
      kind: agent
      status: active
      tools: [Read, Write, Bash]
  spawn:
    request: { agent: scout }
    expect:
      ok: true
      allows: [Read, Bash]
      denies: [Write, Edit]

- id: denied-pattern-removes-whole-tool
  host: claude-code
  why: A pattern in the denylist takes away the entire tool.
  basis: docs
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\ndisallowedTools: Bash(rm *)\n---\nDo the job.\n"
  expect:
    - { path: .claude/agents/scout.md, kind: agent, status: active }
  spawn:
    request: { agent: scout }
    expect:
      ok: true
      allows: [Read, Write]
      denies: [Bash]

- id: allowed-pattern-grants-whole-tool
  host: claude-code
  why: A pattern in the allowlist still grants the tool itself.
  basis: ran
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\ntools: Read, Bash(git log:*)\n---\nDo the job.\n"
  expect:
    - path: .claude/agents/scout.md
      kind: agent
      status: active
      tools: [Read, "Bash(git log:*)"]
  spawn:
    request: { agent: scout }
    expect:
      ok: true
      allows: [Bash]
      denies: [Write]

- id: no-matching-tool-refuses-spawn
  host: claude-code
  why: The file loads, but a list of only unknown names cannot be spawned.
  basis: docs
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\ntools: read_file, Serach\n---\nDo the job.\n"
  expect:
    - path: .claude/agents/scout.md
      kind: agent
      status: active
      tools: [read_file, Serach]
  spawn:
    request: { agent: scout }
    expect: { ok: false }

- id: empty-list-spawns-without-tools
  host: claude-code
  why: An empty allowlist starts an agent that has no tools.
  basis: docs
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\ntools: []\n---\nDo the job.\n"
  expect:
    - path: .claude/agents/scout.md
      kind: agent
      status: active
      tools: []
  spawn:
    request: { agent: scout }
    expect:
      ok: true
      denies: [Read, Bash, Agent]

- id: filters-beat-the-allowlist
  host: claude-code
  why: A background child cannot list its way to main-only or foreground-only tools.
  basis: docs
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\ntools: Read, AskUserQuestion, CronList\n---\nDo the job.\n"
  expect:
    - { path: .claude/agents/scout.md, kind: agent, status: active }
  spawn:
    request: { agent: scout }
    expect:
      ok: true
      allows: [Read]
      denies: [AskUserQuestion, CronList]

- id: foreground-keeps-more-tools
  host: claude-code
  why: A foreground child keeps foreground-only tools but still not main-only ones.
  basis: docs
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\n---\nDo the job.\n"
  expect:
    - { path: .claude/agents/scout.md, kind: agent, status: active }
  spawn:
    request: { agent: scout, background: false }
    expect:
      ok: true
      allows: [CronList]
      denies: [AskUserQuestion, ExitPlanMode, Workflow]

- id: mcp-server-wildcard
  host: claude-code
  why: A server wildcard grants that server and no other.
  basis: docs
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\ntools: Read, mcp__wiki__*\n---\nDo the job.\n"
  options:
    mcpTools: [mcp__wiki__get, mcp__mail__send]
  expect:
    - { path: .claude/agents/scout.md, kind: agent, status: active }
  spawn:
    request: { agent: scout }
    expect:
      ok: true
      allows: [mcp__wiki__get]
      denies: [mcp__mail__send]

- id: memory-adds-write-tools
  host: claude-code
  why: Turning on memory gives a read-only agent Write and Edit.
  basis: docs
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\ntools: Read\nmemory: project\n---\nDo the job.\n"
  expect:
    - path: .claude/agents/scout.md
      kind: agent
      status: active
      tools: [Read]
  spawn:
    request: { agent: scout }
    expect:
      ok: true
      allows: [Read, Write, Edit]
      denies: [Bash]

- id: explore-keeps-bash
  host: claude-code
  why: Explore loses the editing tools and Agent but keeps the shell (roster).
  basis: ran
  files: {}
  expect:
    - { path: "builtin:Explore", kind: agent, status: active }
  spawn:
    request: { agent: Explore }
    expect:
      ok: true
      model: claude-sonnet-5
      allows: [Read, Bash]
      denies: [Write, Edit, NotebookEdit, Agent]

- id: call-model-beats-file
  host: claude-code
  why: The model passed in the call outranks the file.
  basis: docs
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\nmodel: haiku\n---\nDo the job.\n"
  expect:
    - { path: .claude/agents/scout.md, kind: agent, status: active, model: haiku }
  spawn:
    request: { agent: scout, model: opus }
    expect: { ok: true, model: opus }

- id: variable-is-only-a-default
  host: claude-code
  why: An explicit inherit outranks the environment variable.
  basis: docs
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\nmodel: inherit\n---\nDo the job.\n"
  options:
    env: { CLAUDE_CODE_SUBAGENT_MODEL: haiku }
  expect:
    - { path: .claude/agents/scout.md, kind: agent, status: active }
  spawn:
    request: { agent: scout, sessionModel: claude-opus-5 }
    expect: { ok: true, model: claude-opus-5 }

- id: forced-variable-beats-all
  host: claude-code
  why: With the force switch the variable outranks call and file.
  basis: docs
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\nmodel: opus\n---\nDo the job.\n"
  options:
    env: { CLAUDE_CODE_SUBAGENT_MODEL: haiku, CLAUDE_CODE_SUBAGENT_MODEL_FORCE: "1" }
  expect:
    - { path: .claude/agents/scout.md, kind: agent, status: active }
  spawn:
    request: { agent: scout, model: fable }
    expect: { ok: true, model: haiku }

- id: same-family-alias-keeps-session-model
  host: claude-code
  why: An alias of the session's own family gives the session's exact model.
  basis: docs
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\nmodel: opus\n---\nDo the job.\n"
  expect:
    - { path: .claude/agents/scout.md, kind: agent, status: active, model: opus }
  spawn:
    request: { agent: scout, sessionModel: "claude-opus-4-8[1m]" }
    expect: { ok: true, model: "claude-opus-4-8[1m]" }

- id: permissive-parent-overrides-mode
  host: claude-code
  why: Under an acceptEdits parent the file's stricter mode is ignored.
  basis: docs
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\npermissionMode: plan\n---\nDo the job.\n"
  expect:
    - { path: .claude/agents/scout.md, kind: agent, status: active }
  spawn:
    request: { agent: scout, parentMode: acceptEdits }
    expect: { ok: true, permissionMode: acceptEdits }

- id: file-cannot-bypass-permissions
  host: claude-code
  why: A file cannot raise itself to bypassPermissions.
  basis: docs
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\npermissionMode: bypassPermissions\n---\nDo the job.\n"
  expect:
    - { path: .claude/agents/scout.md, kind: agent, status: active }
  spawn:
    request: { agent: scout }
    expect: { ok: true, permissionMode: default }

- id: third-level-cannot-spawn
  host: claude-code
  why: A child on the third level loses the Agent tool.
  basis: docs
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\ntools: Read, Agent\n---\nDo the job.\n"
  expect:
    - { path: .claude/agents/scout.md, kind: agent, status: active }
  spawn:
    request: { agent: scout, depth: 3 }
    expect:
      ok: true
      allows: [Read]
      denies: [Agent]

- id: sixty-four-running-refuses
  host: claude-code
  why: The sixty-fifth concurrent sub-agent is refused.
  basis: ran
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\n---\nDo the job.\n"
  expect:
    - { path: .claude/agents/scout.md, kind: agent, status: active }
  spawn:
    request: { agent: scout, running: 64 }
    expect: { ok: false }

- id: type-lookup-is-loose
  host: claude-code
  why: The requested type is matched without regard to case or separators.
  basis: docs
  files:
    .claude/agents/scout.md: "---\nname: log-reader\ndescription: Does one job.\nmodel: haiku\n---\nDo the job.\n"
  expect:
    - { path: .claude/agents/scout.md, kind: agent, status: active, name: log-reader }
  spawn:
    request: { agent: Log Reader }
    expect: { ok: true, model: haiku }

- id: user-skill-beats-project
  host: claude-code
  why: For skills the home directory outranks the project.
  basis: docs
  files:
    .claude/skills/ship/SKILL.md: "---\ndescription: A playbook.\n---\nFollow the steps.\n"
    ~/.claude/skills/ship/SKILL.md: "---\ndescription: A playbook.\n---\nFollow the steps.\n"
  expect:
    - { path: ~/.claude/skills/ship/SKILL.md, kind: skill, status: active, name: ship }
    - {
        path: .claude/skills/ship/SKILL.md,
        kind: skill,
        status: shadowed,
        shadowedBy: ~/.claude/skills/ship/SKILL.md,
      }

- id: skill-beats-command-file
  host: claude-code
  why: A skill hides a command file of the same name.
  basis: docs
  files:
    .claude/skills/ship/SKILL.md: "---\ndescription: A playbook.\n---\nFollow the steps.\n"
    .claude/commands/ship.md: "---\ndescription: A playbook.\n---\nFollow the steps.\n"
  expect:
    - { path: .claude/skills/ship/SKILL.md, kind: skill, status: active }
    - {
        path: .claude/commands/ship.md,
        kind: skill,
        status: shadowed,
        shadowedBy: .claude/skills/ship/SKILL.md,
      }

- id: skill-and-command-names
  host: claude-code
  why: A skill takes its name field, a plugin skill adds a prefix, and a command file goes by its path.
  basis: docs
  files:
    .claude/skills/ship/SKILL.md: "---\ndescription: A playbook.\nname: release\n---\nFollow the steps.\n"
    .claude/commands/db/seed.md: "---\ndescription: A playbook.\nname: ignored\n---\nFollow the steps.\n"
    ~/plugins/kit/skills/ship/SKILL.md: "---\ndescription: A playbook.\n---\nFollow the steps.\n"
  options:
    plugins: { kit: ~/plugins/kit }
  expect:
    - { path: .claude/skills/ship/SKILL.md, kind: skill, status: active, name: release }
    - { path: .claude/commands/db/seed.md, kind: skill, status: active, name: "db:seed" }
    - { path: ~/plugins/kit/skills/ship/SKILL.md, kind: skill, status: active, name: "kit:ship" }

- id: skill-needs-no-frontmatter
  host: claude-code
  why: A bare skill takes its folder name and its first non-empty line.
  basis: docs
  files:
    .claude/skills/ship/SKILL.md: "\nCut a release.\n\nThen tag it.\n"
  expect:
    - {
        path: .claude/skills/ship/SKILL.md,
        kind: skill,
        status: active,
        name: ship,
        description: Cut a release.,
        userInvocable: true,
        modelInvocable: true,
      }

- id: broken-skill-loses-its-guard
  host: claude-code
  why: A skill with invalid YAML loads with no fields, so the model may invoke it.
  basis: docs
  files:
    .claude/skills/ship/SKILL.md: "---\ndescription: A playbook.\nstray words here\ndisable-model-invocation: true\n---\nFollow the steps.\n"
  expect:
    - {
        path: .claude/skills/ship/SKILL.md,
        kind: skill,
        status: active,
        name: ship,
        modelInvocable: true,
      }

- id: skill-invocation-flags
  host: claude-code
  why: The two invocation switches also accept yes and off in any letter case.
  basis: docs
  files:
    .claude/skills/ship/SKILL.md: "---\ndescription: A playbook.\ndisable-model-invocation: YES\n---\nFollow the steps.\n"
    .claude/skills/lore/SKILL.md: "---\ndescription: A playbook.\nuser-invocable: off\n---\nFollow the steps.\n"
  expect:
    - {
        path: .claude/skills/ship/SKILL.md,
        kind: skill,
        status: active,
        userInvocable: true,
        modelInvocable: false,
      }
    - {
        path: .claude/skills/lore/SKILL.md,
        kind: skill,
        status: active,
        userInvocable: false,
        modelInvocable: true,
      }

- id: misplaced-skill-files
  host: claude-code
  why: "Only SKILL.md exactly one folder down is a skill."
  basis: ran
  files:
    .claude/skills/ops/ship/SKILL.md: "---\ndescription: A playbook.\n---\nFollow the steps.\n"
    .claude/skills/tidy/skill.md: "---\ndescription: A playbook.\n---\nFollow the steps.\n"
    .claude/skills/loose.md: "---\ndescription: A playbook.\n---\nFollow the steps.\n"
  expect:
    - { path: .claude/skills/ops/ship/SKILL.md, kind: skill, status: skipped }
    - { path: .claude/skills/tidy/skill.md, kind: skill, status: skipped }
    - { path: .claude/skills/loose.md, kind: skill, status: skipped }

- id: reserved-skill-folders
  host: claude-code
  why: Two folder names are reserved for synced skills and do not load.
  basis: docs
  files:
    .claude/skills/Synced/SKILL.md: "---\ndescription: A playbook.\n---\nFollow the steps.\n"
    .claude/skills/anthropic-skills/SKILL.md: "---\ndescription: A playbook.\n---\nFollow the steps.\n"
  expect:
    - { path: .claude/skills/Synced/SKILL.md, kind: skill, status: skipped }
    - { path: .claude/skills/anthropic-skills/SKILL.md, kind: skill, status: skipped }

- id: skill-overrides
  host: claude-code
  why: Settings can turn a skill off or hide it from the model.
  basis: docs
  files:
    .claude/skills/ship/SKILL.md: "---\ndescription: A playbook.\n---\nFollow the steps.\n"
    .claude/skills/tidy/SKILL.md: "---\ndescription: A playbook.\n---\nFollow the steps.\n"
  options:
    skillOverrides: { ship: "off", tidy: user-invocable-only }
  expect:
    - { path: .claude/skills/ship/SKILL.md, kind: skill, status: disabled }
    - {
        path: .claude/skills/tidy/SKILL.md,
        kind: skill,
        status: active,
        userInvocable: true,
        modelInvocable: false,
      }

- id: denied-name-reaches-no-namesake
  host: claude-code
  why: A call for a denied type is refused, and does not fall through to a name in another case.
  basis: docs
  files:
    .claude/agents/explore.md: "---\nname: explore\ndescription: Does one job.\n---\nDo the job.\n"
  options:
    deny: [Agent(Explore)]
  expect:
    - { path: .claude/agents/explore.md, kind: agent, status: active }
    - { path: "builtin:Explore", kind: agent, status: disabled }
  spawn:
    request: { agent: Explore }
    expect: { ok: false }
