# What Claude Code 2.1.358 was seen to do.

- id: star-in-denylist-denies-nothing
  host: claude-code
  why: A star in the denylist takes no tool away.
  basis: ran
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\ndisallowedTools: \"*\"\n---\nDo the job.\n"
  spawn:
    request: { agent: scout }
    expect: { ok: true, allows: [Read, Write, Bash, Agent] }

- id: star-voids-the-whole-denylist
  host: claude-code
  why: One star makes the host ignore every other entry of the denylist.
  basis: ran
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\ndisallowedTools: Write, *\n---\nDo the job.\n"
  spawn:
    request: { agent: scout }
    expect: { ok: true, allows: [Write, Edit, Bash] }

- id: line-breaks-do-not-split-denylist
  host: claude-code
  why: "A literal block is one entry, which names no tool, so nothing is denied."
  basis: ran
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\ndisallowedTools: |\n  Write\n  Edit\n---\nDo the job.\n"
  spawn:
    request: { agent: scout }
    expect: { ok: true, allows: [Write, Edit] }

- id: open-parenthesis-in-denylist
  host: claude-code
  why: An entry whose parenthesis never closes swallows the rest and names no tool.
  basis: ran
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\ndisallowedTools: Bash(rm, Write\n---\nDo the job.\n"
  spawn:
    request: { agent: scout }
    expect: { ok: true, allows: [Bash, Write] }

- id: named-mcp-server-passes-allowlist
  host: claude-code
  why: "A server named in mcpServers adds all its tools, whatever the allowlist says."
  basis: ran
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\ntools: Read, mcp__wiki__get\nmcpServers: [wiki]\n---\nDo the job.\n"
  options: { mcpTools: [mcp__wiki__get, mcp__wiki__put, mcp__mail__send] }
  spawn:
    request: { agent: scout }
    expect:
      { ok: true, allows: [Read, mcp__wiki__get, mcp__wiki__put], denies: [mcp__mail__send, Write] }

- id: denylist-beats-mcp-servers
  host: claude-code
  why: The denylist still removes a tool that mcpServers adds.
  basis: ran
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\ntools: Read\nmcpServers: [wiki]\ndisallowedTools: mcp__wiki__put\n---\nDo the job.\n"
  options: { mcpTools: [mcp__wiki__get, mcp__wiki__put, mcp__mail__send] }
  spawn:
    request: { agent: scout }
    expect: { ok: true, allows: [mcp__wiki__get], denies: [mcp__wiki__put] }

- id: memory-rescues-an-unmatched-list
  host: claude-code
  why: "With memory, a list of unknown names starts with Read, Write and Edit."
  basis: ran
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\ntools: read_file\nmemory: project\n---\nDo the job.\n"
  spawn:
    request: { agent: scout }
    expect: { ok: true, allows: [Read, Write, Edit], denies: [Bash] }

- id: old-name-of-task-stop
  host: claude-code
  why: KillShell is an old name of TaskStop.
  basis: ran
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\ntools: Read, KillShell\n---\nDo the job.\n"
  spawn:
    request: { agent: scout }
    expect: { ok: true, allows: [Read, TaskStop] }

- id: nested-call-runs-in-foreground
  host: claude-code
  why: "A nested call runs in the foreground unless it asks otherwise, so it keeps the foreground tools."
  basis: ran
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\n---\nDo the job.\n"
  spawn:
    request: { agent: scout, depth: 2 }
    expect: { ok: true, allows: [CronCreate, Agent] }

- id: sixty-three-running-starts
  host: claude-code
  why: The limit on concurrent sub-agents is 64.
  basis: ran
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\n---\nDo the job.\n"
  spawn:
    request: { agent: scout, running: 63 }
    expect: { ok: true }

- id: agent-switch-takes-only-true
  host: claude-code
  why: An agent's background field ignores yes.
  basis: ran
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\nbackground: yes\n---\nDo the job.\n"
  spawn:
    request: { agent: scout, background: false }
    expect: { ok: true, allows: [CronList] }

- id: pool-has-no-glob-or-grep
  host: claude-code
  why: The whole pool searches through Bash.
  basis: ran
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\n---\nDo the job.\n"
  spawn:
    request: { agent: scout }
    expect: { ok: true, allows: [Read, Bash], denies: [Glob, Grep] }

- id: bash-displaces-glob-and-grep
  host: claude-code
  why: Glob and Grep are dropped from a list that also gets Bash.
  basis: ran
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\ntools: Read, Glob, Grep, Bash\n---\nDo the job.\n"
  spawn:
    request: { agent: scout }
    expect: { ok: true, allows: [Read, Bash], denies: [Glob, Grep] }

- id: glob-and-grep-without-bash
  host: claude-code
  why: "Listed without Bash, Glob and Grep are granted."
  basis: ran
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\ntools: Read, Glob, Grep\n---\nDo the job.\n"
  spawn:
    request: { agent: scout }
    expect: { ok: true, allows: [Read, Glob, Grep], denies: [Bash] }

- id: denying-bash-takes-monitor
  host: claude-code
  why: "Denying Bash removes Monitor too, and does not bring Glob or Grep."
  basis: ran
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\ndisallowedTools: Bash\n---\nDo the job.\n"
  spawn:
    request: { agent: scout }
    expect: { ok: true, allows: [Read, Write], denies: [Bash, Monitor, Glob, Grep] }

- id: session-without-bash-has-glob
  host: claude-code
  why: "When the session denies Bash, the pool gains Glob and Grep and loses Monitor."
  basis: ran
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\n---\nDo the job.\n"
  options: { deny: [Bash] }
  spawn:
    request: { agent: scout }
    expect: { ok: true, allows: [Glob, Grep], denies: [Bash, Monitor] }

- id: session-deny-takes-wildcards
  host: claude-code
  why: A deny rule of the session may use a star in the tool name.
  basis: ran
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\n---\nDo the job.\n"
  options: { deny: [Web*] }
  spawn:
    request: { agent: scout }
    expect: { ok: true, allows: [Read], denies: [WebFetch, WebSearch] }

- id: all-servers-wildcard-grants-nothing
  host: claude-code
  why: "In the allowlist, mcp__* is an unknown name."
  basis: ran
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\ntools: mcp__*\n---\nDo the job.\n"
  options: { mcpTools: [mcp__wiki__get, mcp__wiki__put, mcp__mail__send] }
  spawn:
    request: { agent: scout }
    expect: { ok: false }

- id: line-breaks-do-not-split-allowlist
  host: claude-code
  why: A literal block without commas is one unknown name.
  basis: ran
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\ntools: |\n  Read\n  Write\n---\nDo the job.\n"
  spawn:
    request: { agent: scout }
    expect: { ok: false }

- id: plain-denial-empties-and-starts
  host: claude-code
  why: "A list emptied by plain denials starts, with no tools."
  basis: ran
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\ntools: Bash\ndisallowedTools: Bash\n---\nDo the job.\n"
  spawn:
    request: { agent: scout }
    expect: { ok: true, denies: [Bash, Read] }

- id: emptied-list-with-a-typo-is-refused
  host: claude-code
  why: An emptied list that also holds an unknown name is refused.
  basis: ran
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\ntools: Read, Serach\ndisallowedTools: Read\n---\nDo the job.\n"
  spawn:
    request: { agent: scout }
    expect: { ok: false }

- id: blank-tools-means-none
  host: claude-code
  why: A blank value is an empty list.
  basis: ran
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\ntools:\n---\nDo the job.\n"
  spawn:
    request: { agent: scout }
    expect: { ok: true, denies: [Read, Bash] }

- id: map-of-tools-means-none
  host: claude-code
  why: "A map in place of the list grants nothing, and still starts."
  basis: ran
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\ntools:\n  write: false\n  edit: false\n---\nDo the job.\n"
  spawn:
    request: { agent: scout }
    expect: { ok: true, denies: [Read, Bash, Write] }

- id: exit-plan-mode-follows-the-file
  host: claude-code
  why: "ExitPlanMode follows the file's mode, whatever mode is in force."
  basis: ran
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\npermissionMode: plan\n---\nDo the job.\n"
  spawn:
    request: { agent: scout, parentMode: acceptEdits }
    expect: { ok: true, permissionMode: acceptEdits, allows: [ExitPlanMode] }

- id: model-words-ignore-case
  host: claude-code
  why: "An alias is matched in any letter case, so the same-family rule applies."
  basis: ran
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\nmodel: Sonnet\n---\nDo the job.\n"
  spawn:
    request: { agent: scout }
    expect: { ok: true, model: claude-sonnet-5 }

- id: force-switch-takes-true
  host: claude-code
  why: The force variable takes true as well as 1.
  basis: ran
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\nmodel: opus\n---\nDo the job.\n"
  options: { env: { CLAUDE_CODE_SUBAGENT_MODEL: haiku, CLAUDE_CODE_SUBAGENT_MODEL_FORCE: "true" } }
  spawn:
    request: { agent: scout }
    expect: { ok: true, model: haiku }

- id: call-model-must-be-an-alias
  host: claude-code
  why: The call takes only the four aliases as its model.
  basis: ran
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\n---\nDo the job.\n"
  spawn:
    request: { agent: scout, model: claude-opus-4-8 }
    expect: { ok: false }

- id: ambiguous-type-is-refused
  host: claude-code
  why: A loose match with two agents is refused.
  basis: ran
  files:
    .claude/agents/a.md: "---\nname: log-reader\ndescription: Does one job.\n---\nDo the job.\n"
    .claude/agents/b.md: "---\nname: Log_Reader\ndescription: Does one job.\n---\nDo the job.\n"
  spawn:
    request: { agent: log reader }
    expect: { ok: false }

- id: last-path-wins-a-tie
  host: claude-code
  why: "Of two files with one name in one tree, the last path in code-unit order wins."
  basis: ran
  files:
    .claude/agents/a.md: "---\nname: scout\ndescription: Does one job.\ntools: Read\n---\nDo the job.\n"
    .claude/agents/b.md: "---\nname: scout\ndescription: Does one job.\ntools: Read, Bash\n---\nDo the job.\n"
  expect:
    - { path: .claude/agents/b.md, kind: agent, status: active }
    - { path: .claude/agents/a.md, kind: agent, status: shadowed, shadowedBy: .claude/agents/b.md }
  spawn:
    request: { agent: scout }
    expect: { ok: true, allows: [Bash] }

- id: leading-quote-is-no-trigger
  host: claude-code
  why: A value that opens with a quote and holds no other trigger is not repaired.
  basis: ran
  files:
    .claude/agents/a.md: "---\nname: a\ndescription: \"Flaky\" test triage\n---\nDo the job.\n"
    .claude/agents/b.md: "---\nname: b\ndescription: \"Flaky\" test triage!\n---\nDo the job.\n"
  expect:
    - { path: .claude/agents/a.md, kind: agent, status: skipped }
    - {
        path: .claude/agents/b.md,
        kind: agent,
        status: active,
        description: '"Flaky" test triage!',
      }

- id: leading-quote-frees-plugin-agent
  host: claude-code
  why: "The same header gives a plugin agent every tool, under its file name."
  basis: ran
  files:
    ~/plugins/kit/agents/peek.md: "---\nname: safe\ndescription: \"Flaky\" test triage\ntools: Read\n---\nDo the job.\n"
  options: { plugins: { kit: ~/plugins/kit } }
  expect:
    - {
        path: ~/plugins/kit/agents/peek.md,
        kind: agent,
        status: active,
        name: kit:peek,
        tools: null,
      }
  spawn:
    request: { agent: kit:peek }
    expect: { ok: true, allows: [Write, Bash] }

- id: leading-quote-frees-manual-skill
  host: claude-code
  why: The same header lets the model start a manual skill.
  basis: ran
  files:
    .claude/skills/ship/SKILL.md: "---\ndescription: \"Ship\" it to production\ndisable-model-invocation: true\n---\nFollow the steps.\n"
  expect:
    - {
        path: .claude/skills/ship/SKILL.md,
        kind: skill,
        status: active,
        description: Follow the steps.,
        modelInvocable: true,
      }

- id: repair-spares-list-with-comment
  host: claude-code
  why: "The repair leaves a valid list or quoted value alone, even with a comment after it."
  basis: ran
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Use for: logs\ntools: [Read, Write] # no more\n---\nDo the job.\n"
  expect:
    - { path: .claude/agents/scout.md, kind: agent, status: active, tools: [Read, Write] }
  spawn:
    request: { agent: scout }
    expect: { ok: true, allows: [Read, Write], denies: [Bash] }

- id: repair-turns-comment-into-tools
  host: claude-code
  why: "Under the repair, the words of a comment after a plain list become tool names."
  basis: ran
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Use for: logs\ntools: Read # never Bash\n---\nDo the job.\n"
  spawn:
    request: { agent: scout }
    expect: { ok: true, allows: [Read, Bash] }

- id: invalid-list-is-repaired-as-text
  host: claude-code
  why: "A bracketed value that is no valid list becomes text, so the file loads."
  basis: ran
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\nglobs: [*.ts, *.js]\ntools: Read\n---\nDo the job.\n"
  expect:
    - { path: .claude/agents/scout.md, kind: agent, status: active, tools: [Read] }

- id: comment-stops-the-crlf-repair
  host: claude-code
  why: CRLF lines are not repaired if that would turn a comment into text.
  basis: ran
  files:
    .claude/agents/a.md: "---\r\nname: a\r\ndescription: Use for: logs\r\ntools: Read # no more\r\n---\r\nDo the job.\r\n"
    .claude/agents/b.md: "---\r\nname: b\r\ndescription: Use for: logs\r\ntools: [Read] # no more\r\n---\r\nDo the job.\r\n"
  expect:
    - { path: .claude/agents/a.md, kind: agent, status: skipped }
    - { path: .claude/agents/b.md, kind: agent, status: active, tools: [Read] }

- id: merge-key-is-applied
  host: claude-code
  why: A YAML merge key brings its fields.
  basis: ran
  files:
    .claude/agents/scout.md: "---\nbase: &base {tools: Read, model: haiku}\nname: scout\ndescription: Does one job.\n<<: *base\n---\nDo the job.\n"
  expect:
    - { path: .claude/agents/scout.md, kind: agent, status: active, tools: [Read], model: haiku }

- id: dashes-inside-quotes-break-header
  host: claude-code
  why: "Three hyphens inside quotes leave the quote open, which the repair does not mend."
  basis: ran
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: \"Reads logs --- never edits\"\n---\nDo the job.\n"
  expect:
    - { path: .claude/agents/scout.md, kind: agent, status: skipped }

- id: broken-guard-hook-skips-agent
  host: claude-code
  why: A malformed PreToolUse hook skips the agent; a malformed PostToolUse hook is only dropped.
  basis: ran
  files:
    .claude/agents/a.md: "---\nname: a\ndescription: Does one job.\nhooks:\n  PreToolUse:\n    - matcher: Bash\n      command: ./guard.sh\n---\nDo the job.\n"
    .claude/agents/b.md: "---\nname: b\ndescription: Does one job.\nhooks:\n  PostToolUse:\n    - matcher: Bash\n      command: ./lint.sh\n---\nDo the job.\n"
    .claude/agents/c.md: "---\nname: c\ndescription: Does one job.\nhooks: [lint]\n---\nDo the job.\n"
  expect:
    - { path: .claude/agents/a.md, kind: agent, status: skipped }
    - { path: .claude/agents/b.md, kind: agent, status: active }
    - { path: .claude/agents/c.md, kind: agent, status: skipped }

- id: wide-colon-in-name
  host: claude-code
  why: A full-width colon counts as a colon in a name.
  basis: ran
  files:
    .claude/agents/a.md: "---\nname: team\uFF1Ascout\ndescription: Does one job.\n---\nDo the job.\n"
  expect:
    - { path: .claude/agents/a.md, kind: agent, status: skipped }

- id: bad-flag-agent-stops-host
  host: claude-code
  why: An agent of the flag with no prompt stops the host from starting.
  basis: ran
  stopsHost: true
  files: {}
  options: { cliAgents: { scout: { description: From the flag. } } }
  expect:
    - { path: cli:scout, kind: agent, status: skipped }

- id: plugin-agent-takes-more-forms
  host: claude-code
  why: "A plugin agent may end in .MD, turns a number into text, and falls back on when_to_use."
  basis: ran
  files:
    ~/plugins/kit/agents/a.MD: "---\nname: loud\ndescription: Does one job.\n---\nDo the job.\n"
    ~/plugins/kit/agents/b.md: "---\nname: 12\nwhen_to_use: When logs pile up.\n---\nDo the job.\n"
  options: { plugins: { kit: ~/plugins/kit } }
  expect:
    - { path: ~/plugins/kit/agents/a.MD, kind: agent, status: active, name: kit:loud }
    - {
        path: ~/plugins/kit/agents/b.md,
        kind: agent,
        status: active,
        name: kit:12,
        description: When logs pile up.,
      }

- id: manifest-agents-replace-the-folder
  host: claude-code
  why: "With an agents key in the manifest, the agents folder is not read."
  basis: ran
  files:
    ~/plugins/kit/.claude-plugin/plugin.json: "{\"name\": \"kit\", \"agents\": [\"./more/b.md\"]}\n"
    ~/plugins/kit/agents/a.md: "---\nname: a\ndescription: Does one job.\n---\nDo the job.\n"
    ~/plugins/kit/more/b.md: "---\nname: b\ndescription: Does one job.\n---\nDo the job.\n"
  options: { plugins: { kit: ~/plugins/kit } }
  expect:
    - { path: ~/plugins/kit/more/b.md, kind: agent, status: active, name: kit:b }
  spawn:
    request: { agent: kit:a }
    expect: { ok: false }

- id: manifest-skills-add-a-folder
  host: claude-code
  why: A skills key in the manifest adds to the skills folder.
  basis: ran
  files:
    ~/plugins/kit/.claude-plugin/plugin.json: "{\"name\": \"kit\", \"skills\": [\"./extra\"]}\n"
    ~/plugins/kit/skills/a/SKILL.md: "---\ndescription: A playbook.\n---\nFollow the steps.\n"
    ~/plugins/kit/extra/b/SKILL.md: "---\ndescription: A playbook.\n---\nFollow the steps.\n"
  options: { plugins: { kit: ~/plugins/kit } }
  expect:
    - { path: ~/plugins/kit/skills/a/SKILL.md, kind: skill, status: active, name: kit:a }
    - { path: ~/plugins/kit/extra/b/SKILL.md, kind: skill, status: active, name: kit:b }

- id: plugin-command-beats-plugin-skill
  host: claude-code
  why: Inside a plugin a command file hides a skill of that name.
  basis: ran
  files:
    ~/plugins/kit/skills/ship/SKILL.md: "---\ndescription: A playbook.\n---\nFollow the steps.\n"
    ~/plugins/kit/commands/ship.md: "---\ndescription: A playbook.\n---\nFollow the steps.\n"
  options: { plugins: { kit: ~/plugins/kit } }
  expect:
    - { path: ~/plugins/kit/commands/ship.md, kind: skill, status: active, name: kit:ship }
    - {
        path: ~/plugins/kit/skills/ship/SKILL.md,
        kind: skill,
        status: shadowed,
        shadowedBy: ~/plugins/kit/commands/ship.md,
      }

- id: plugin-skill-names
  host: claude-code
  why: "A plugin skill's folder name is cleaned, and a name that has the prefix does not get it twice."
  basis: ran
  files:
    ~/plugins/kit/skills/v1.2 notes/SKILL.md: "---\ndescription: A playbook.\n---\nFollow the steps.\n"
    ~/plugins/kit/skills/t/SKILL.md: "---\ndescription: A playbook.\nname: kit:tidy\n---\nFollow the steps.\n"
  options: { plugins: { kit: ~/plugins/kit } }
  expect:
    - {
        path: ~/plugins/kit/skills/v1.2 notes/SKILL.md,
        kind: skill,
        status: active,
        name: kit:v1-2-notes,
      }
    - { path: ~/plugins/kit/skills/t/SKILL.md, kind: skill, status: active, name: kit:tidy }

- id: skill-folder-as-plugin
  host: claude-code
  why: "A skill folder with a manifest loads as a plugin, agents included."
  basis: ran
  files:
    .claude/skills/pack/.claude-plugin/plugin.json: "{\"name\": \"pack\"}\n"
    .claude/skills/pack/agents/fix.md: "---\nname: fix\ndescription: Does one job.\n---\nDo the job.\n"
  expect:
    - { path: .claude/skills/pack/agents/fix.md, kind: agent, status: active, name: pack:fix }
  spawn:
    request: { agent: pack:fix }
    expect: { ok: true, allows: [Write, Bash] }

- id: skill-file-among-commands
  host: claude-code
  why: A SKILL.md among the commands is named after its folder and hides the files beside it.
  basis: ran
  files:
    .claude/commands/db/SKILL.md: "---\ndescription: A playbook.\n---\nFollow the steps.\n"
    .claude/commands/db/seed.md: "---\ndescription: A playbook.\n---\nFollow the steps.\n"
  expect:
    - { path: .claude/commands/db/SKILL.md, kind: skill, status: active, name: db }
    - { path: .claude/commands/db/seed.md, kind: skill, status: skipped }

- id: managed-command-beats-user
  host: claude-code
  why: "Managed command files load, and outrank the user's."
  basis: ran
  files:
    ~/managed/.claude/commands/ship.md: "---\ndescription: A playbook.\n---\nFollow the steps.\n"
    ~/.claude/commands/ship.md: "---\ndescription: A playbook.\n---\nFollow the steps.\n"
  options: { managedDir: ~/managed }
  expect:
    - { path: ~/managed/.claude/commands/ship.md, kind: skill, status: active }
    - {
        path: ~/.claude/commands/ship.md,
        kind: skill,
        status: shadowed,
        shadowedBy: ~/managed/.claude/commands/ship.md,
      }

- id: skill-names-that-yield
  host: claude-code
  why: "A name with a space, or one that a built-in command holds, gives way to the folder name."
  basis: ran
  files:
    .claude/skills/ship/SKILL.md: "---\ndescription: A playbook.\nname: Ship It\n---\nFollow the steps.\n"
    .claude/skills/squash/SKILL.md: "---\ndescription: A playbook.\nname: compact\n---\nFollow the steps.\n"
  expect:
    - { path: .claude/skills/ship/SKILL.md, kind: skill, status: active, name: ship }
    - { path: .claude/skills/squash/SKILL.md, kind: skill, status: active, name: squash }

- id: unclear-user-invocable-is-false
  host: claude-code
  why: Any value of user-invocable that is not a word for true hides the skill from the menu.
  basis: ran
  files:
    .claude/skills/a/SKILL.md: "---\ndescription: A playbook.\nuser-invocable:\n---\nFollow the steps.\n"
    .claude/skills/b/SKILL.md: "---\ndescription: A playbook.\nuser-invocable: y\n---\nFollow the steps.\n"
  expect:
    - {
        path: .claude/skills/a/SKILL.md,
        kind: skill,
        status: active,
        userInvocable: false,
        modelInvocable: true,
      }
    - { path: .claude/skills/b/SKILL.md, kind: skill, status: active, userInvocable: false }

- id: stand-in-description-is-cut
  host: claude-code
  why: A stand-in description of more than 100 characters keeps 97 and three dots.
  basis: ran
  files:
    .claude/skills/ship/SKILL.md: "# 01234567890123456789012345678901234567890123456789012345678901234567890123456789012345678901234567890123456789\n"
  expect:
    - {
        path: .claude/skills/ship/SKILL.md,
        kind: skill,
        status: active,
        description: 0123456789012345678901234567890123456789012345678901234567890123456789012345678901234567890123456...,
      }

- id: overrides-go-by-folder-name
  host: claude-code
  why: The setting skillOverrides does not know a skill by its name field.
  basis: ran
  files:
    .claude/skills/ship/SKILL.md: "---\ndescription: A playbook.\nname: release\n---\nFollow the steps.\n"
  options: { skillOverrides: { release: off } }
  expect:
    - { path: .claude/skills/ship/SKILL.md, kind: skill, status: active, modelInvocable: true }

- id: unknown-tool-that-is-also-denied
  host: claude-code
  why: An entry that the denylist names is not held against the list, even when it is no tool.
  basis: ran
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\ntools: read\ndisallowedTools: read\n---\nDo the job.\n"
  spawn:
    request: { agent: scout }
    expect: { ok: true, denies: [Read] }

- id: text-after-an-explicit-key
  host: claude-code
  why: Text after a quoted explicit key is not YAML, so the sub-agent does not load.
  basis: ran
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\n? 'one' two\n---\nDo the job.\n"
  spawn:
    request: { agent: scout }
    expect: { ok: false }

- id: crlf-repair-stops-at-a-no-break-space
  host: claude-code
  why: With CRLF, a header is not repaired when a value that needs no repair ends in a no-break space.
  basis: ran
  files:
    .claude/agents/scout.md: "---\r\nname: scout\r\ndescription: Fills {slots}\u00a0\r\nnote: a: b\r\n---\r\nDo the job.\r\n"
  spawn:
    request: { agent: scout }
    expect: { ok: false }

- id: monitor-goes-with-a-patterned-bash
  host: claude-code
  why: A denied Bash pattern takes Monitor away too, and the emptied list still starts.
  basis: ran
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\ntools: Monitor\ndisallowedTools: Bash(git diff:*)\n---\nDo the job.\n"
  spawn:
    request: { agent: scout }
    expect: { ok: true, denies: [Monitor] }
