# Loading, precedence and spawning on codex, as seen on 0.177.4.

- id: name-key-is-the-identity
  host: codex
  why: Sub-folders are scanned, and only the name key identifies the agent.
  basis: ran
  files:
    .codex/agents/team/qa/file-7.toml: "name = \"scout\"\ndescription = \"Does one job.\"\ndeveloper_instructions = \"Do the job.\"\nmodel = \"gpt-6-luna\"\n"
  expect:
    - {
        path: .codex/agents/team/qa/file-7.toml,
        kind: agent,
        status: active,
        name: scout,
        description: Does one job.,
        model: gpt-6-luna,
        tools: null,
      }
  spawn:
    request: { agent: scout }
    expect: { ok: true, model: gpt-6-luna }

- id: three-keys-required
  host: codex
  why: An agent file needs a name, a description and developer_instructions.
  basis: ran
  files:
    .codex/agents/a.toml: "description = \"Nameless.\"\ndeveloper_instructions = \"Go.\"\n"
    .codex/agents/b.toml: "name = \"b\"\ndeveloper_instructions = \"Do it our way.\"\n"
    .codex/agents/c.toml: "name = \"c\"\ndescription = \"Silent.\"\n"
    .codex/agents/d.toml: "name = \"d\"\ndescription = \" \"\ndeveloper_instructions = \"Do the job.\"\n"
  expect:
    - { path: .codex/agents/a.toml, kind: agent, status: skipped }
    - { path: .codex/agents/b.toml, kind: agent, status: skipped }
    - { path: .codex/agents/c.toml, kind: agent, status: skipped }
    - { path: .codex/agents/d.toml, kind: agent, status: skipped }

- id: markdown-agents-are-not-read
  host: codex
  why: Only lower-case .toml files count, and other hosts' agent folders are not read.
  basis: ran
  files:
    .codex/agents/a.md: "---\nname: a\ndescription: A playbook.\n---\nFollow the steps.\n"
    .codex/agents/b.TOML: "name = \"b\"\ndescription = \"Does one job.\"\ndeveloper_instructions = \"Do the job.\"\n"
    .claude/agents/c.md: "---\nname: c\ndescription: A playbook.\n---\nFollow the steps.\n"
    .codex/agents/d.toml: "name = \"d\"\ndescription = \"Does one job.\"\ndeveloper_instructions = \"Do the job.\"\n"
  expect:
    - { path: .codex/agents/a.md, kind: agent, status: skipped }
    - { path: .codex/agents/b.TOML, kind: agent, status: skipped }
    - { path: .claude/agents/c.md, kind: agent, status: skipped }
    - { path: .codex/agents/d.toml, kind: agent, status: active }

- id: unknown-key-skips-agent
  host: codex
  why: One top-level key that config.toml does not know drops the whole file.
  basis: ran
  files:
    .codex/agents/a.toml: "name = \"a\"\ndescription = \"Does one job.\"\ndeveloper_instructions = \"Do the job.\"\ncolor = \"red\"\n"
    .codex/agents/b.toml: "name = \"b\"\ndescription = \"Does one job.\"\ndeveloper_instructions = \"Do the job.\"\nreasoning_effort = \"high\"\n"
    .codex/agents/c.toml: "name = \"c\"\ndescription = \"Does one job.\"\ndeveloper_instructions = \"Do the job.\"\nmodel_context_window = 100000\n"
  expect:
    - { path: .codex/agents/a.toml, kind: agent, status: skipped }
    - { path: .codex/agents/b.toml, kind: agent, status: skipped }
    - { path: .codex/agents/c.toml, kind: agent, status: active }
  spawn:
    request: { agent: a }
    expect: { ok: false }

- id: tools-list-skips-agent
  host: codex
  why: "There is no tool list: an array or string under tools drops the file."
  basis: ran
  files:
    .codex/agents/a.toml: "name = \"a\"\ndescription = \"Does one job.\"\ndeveloper_instructions = \"Do the job.\"\ntools = [\"Read\", \"Grep\"]\n"
    .codex/agents/b.toml: "name = \"b\"\ndescription = \"Does one job.\"\ndeveloper_instructions = \"Do the job.\"\ntools = []\n"
    .codex/agents/c.toml: "name = \"c\"\ndescription = \"Does one job.\"\ndeveloper_instructions = \"Do the job.\"\ntools = \"Read\"\n"
  expect:
    - { path: .codex/agents/a.toml, kind: agent, status: skipped }
    - { path: .codex/agents/b.toml, kind: agent, status: skipped }
    - { path: .codex/agents/c.toml, kind: agent, status: skipped }

- id: tools-table-does-nothing
  host: codex
  why: A tools table loads and removes nothing.
  basis: ran
  files:
    .codex/agents/a.toml: "name = \"a\"\ndescription = \"Does one job.\"\ndeveloper_instructions = \"Do the job.\"\n[tools]\nview_image = false\n"
  expect:
    - { path: .codex/agents/a.toml, kind: agent, status: active, tools: null }
  spawn:
    request: { agent: a }
    expect: { ok: true, allows: [view_image, exec_command] }

- id: ignored-key-is-still-checked
  host: codex
  why: A bad value drops the file even in a key that has no effect.
  basis: ran
  files:
    .codex/agents/a.toml: "name = \"a\"\ndescription = \"Does one job.\"\ndeveloper_instructions = \"Do the job.\"\nsandbox_mode = \"readonly\"\n"
    .codex/agents/b.toml: "name = \"b\"\ndescription = \"Does one job.\"\ndeveloper_instructions = \"Do the job.\"\napproval_policy = \"ask\"\n"
    .codex/agents/c.toml: "name = \"c\"\ndescription = \"Does one job.\"\ndeveloper_instructions = \"Do the job.\"\nweb_search = false\n"
    .codex/agents/d.toml: "name = \"d\"\ndescription = \"Does one job.\"\ndeveloper_instructions = \"Do the job.\"\napproval_policy = \"never\"\n"
  expect:
    - { path: .codex/agents/a.toml, kind: agent, status: skipped }
    - { path: .codex/agents/b.toml, kind: agent, status: skipped }
    - { path: .codex/agents/c.toml, kind: agent, status: skipped }
    - { path: .codex/agents/d.toml, kind: agent, status: active }

- id: toml-bom-and-crlf
  host: codex
  why: A byte order mark, CRLF and leading blank lines do no harm in TOML.
  basis: ran
  files:
    .codex/agents/a.toml: "\uFEFFname = \"a\"\ndescription = \"Does one job.\"\ndeveloper_instructions = \"Do the job.\"\n"
    .codex/agents/b.toml: "name = \"b\"\r\ndescription = \"Does one job.\"\r\ndeveloper_instructions = \"Do the job.\"\r\n"
    .codex/agents/c.toml: "\n# Notes\nname = \"c\"\ndescription = \"Does one job.\"\ndeveloper_instructions = \"Do the job.\"\n"
  expect:
    - { path: .codex/agents/a.toml, kind: agent, status: active }
    - { path: .codex/agents/b.toml, kind: agent, status: active }
    - { path: .codex/agents/c.toml, kind: agent, status: active }

- id: toml-errors-skip
  host: codex
  why: A repeated key or an unknown escape is invalid TOML.
  basis: ran
  files:
    .codex/agents/a.toml: "name = \"a\"\ndescription = \"Does one job.\"\ndeveloper_instructions = \"Do the job.\"\nmodel = \"gpt-6-sol\"\nmodel = \"gpt-6-luna\"\n"
    .codex/agents/b.toml: "name = \"b\"\ndescription = \"Matches \\d+\"\ndeveloper_instructions = \"Do the job.\"\n"
  expect:
    - { path: .codex/agents/a.toml, kind: agent, status: skipped }
    - { path: .codex/agents/b.toml, kind: agent, status: skipped }

- id: key-below-table-header
  host: codex
  why: A key written under a table header belongs to that table.
  basis: ran
  files:
    .codex/agents/a.toml: "name = \"a\"\ndescription = \"Does one job.\"\n[features]\nshell_tool = false\ndeveloper_instructions = \"Go.\"\n"
  expect:
    - { path: .codex/agents/a.toml, kind: agent, status: skipped }

- id: name-and-description-trimmed
  host: codex
  why: Any name is allowed; both values are trimmed, and inner line breaks stay.
  basis: ran
  files:
    .codex/agents/a.toml: "name = \" Log Reader: v2 \"\ndescription = \"\"\"\n  One\n  two\n\"\"\"\ndeveloper_instructions = \"Go.\"\n"
  expect:
    - {
        path: .codex/agents/a.toml,
        kind: agent,
        status: active,
        name: "Log Reader: v2",
        description: "One\n  two",
      }

- id: nicknames-are-validated
  host: codex
  why: A bad nickname list drops the file.
  basis: ran
  files:
    .codex/agents/a.toml: "name = \"a\"\ndescription = \"Does one job.\"\ndeveloper_instructions = \"Do the job.\"\nnickname_candidates = []\n"
    .codex/agents/b.toml: "name = \"b\"\ndescription = \"Does one job.\"\ndeveloper_instructions = \"Do the job.\"\nnickname_candidates = [\"Zoë\"]\n"
    .codex/agents/c.toml: "name = \"c\"\ndescription = \"Does one job.\"\ndeveloper_instructions = \"Do the job.\"\nnickname_candidates = [\"Ada\", \"B-2 x_y\"]\n"
  expect:
    - { path: .codex/agents/a.toml, kind: agent, status: skipped }
    - { path: .codex/agents/b.toml, kind: agent, status: skipped }
    - { path: .codex/agents/c.toml, kind: agent, status: active }

- id: nearest-layer-wins
  host: codex
  why: The nearest project folder beats the root, which beats the user folder.
  basis: ran
  options: { cwd: app }
  files:
    app/.codex/agents/a.toml: "name = \"scout\"\ndescription = \"Near.\"\ndeveloper_instructions = \"Do the job.\"\n"
    .codex/agents/a.toml: "name = \"scout\"\ndescription = \"Root.\"\ndeveloper_instructions = \"Do the job.\"\n"
    ~/.codex/agents/a.toml: "name = \"scout\"\ndescription = \"Mine.\"\ndeveloper_instructions = \"Do the job.\"\n"
  expect:
    - { path: app/.codex/agents/a.toml, kind: agent, status: active }
    - {
        path: .codex/agents/a.toml,
        kind: agent,
        status: shadowed,
        shadowedBy: app/.codex/agents/a.toml,
      }
    - {
        path: ~/.codex/agents/a.toml,
        kind: agent,
        status: shadowed,
        shadowedBy: app/.codex/agents/a.toml,
      }

- id: tie-first-path-wins
  host: codex
  why: In one folder the first path wins, compared segment by segment in byte order.
  basis: ran
  files:
    .codex/agents/t/z.toml: "name = \"scout\"\ndescription = \"Nested.\"\ndeveloper_instructions = \"Do the job.\"\n"
    .codex/agents/t-b.toml: "name = \"scout\"\ndescription = \"Flat.\"\ndeveloper_instructions = \"Do the job.\"\n"
  expect:
    - { path: .codex/agents/t/z.toml, kind: agent, status: active }
    - {
        path: .codex/agents/t-b.toml,
        kind: agent,
        status: shadowed,
        shadowedBy: .codex/agents/t/z.toml,
      }

- id: description-comes-from-below
  host: codex
  why: A winner with no description borrows the weaker layer's, but not its model.
  basis: ran
  files:
    .codex/agents/a.toml: "name = \"scout\"\ndeveloper_instructions = \"Do it our way.\"\n"
    ~/.codex/agents/a.toml: "name = \"scout\"\ndescription = \"Mine.\"\ndeveloper_instructions = \"Do the job.\"\nmodel = \"gpt-6-luna\"\n"
  expect:
    - { path: .codex/agents/a.toml, kind: agent, status: active, description: Mine., model: null }
    - {
        path: ~/.codex/agents/a.toml,
        kind: agent,
        status: shadowed,
        shadowedBy: .codex/agents/a.toml,
      }
  spawn:
    request: { agent: scout }
    expect: { ok: true, model: gpt-6.3-astra }

- id: broken-file-hides-nothing
  host: codex
  why: A skipped project file leaves the user's agent in force.
  basis: ran
  files:
    .codex/agents/a.toml: "name = \"scout\"\ndescription = \"Ours.\"\ndeveloper_instructions = \"Do the job.\"\nversion = \"1\"\n"
    ~/.codex/agents/a.toml: "name = \"scout\"\ndescription = \"Mine.\"\ndeveloper_instructions = \"Do the job.\"\n"
  expect:
    - { path: .codex/agents/a.toml, kind: agent, status: skipped }
    - { path: ~/.codex/agents/a.toml, kind: agent, status: active }

- id: file-replaces-builtin
  host: codex
  why: A file named like a built-in replaces it.
  basis: ran
  files:
    .codex/agents/x.toml: "name = \"explorer\"\ndescription = \"Does one job.\"\ndeveloper_instructions = \"Do the job.\"\nmodel = \"gpt-6-luna\"\n"
  expect:
    - { path: .codex/agents/x.toml, kind: agent, status: active }
    - { path: builtin:explorer, kind: agent, status: shadowed, shadowedBy: .codex/agents/x.toml }
  spawn:
    request: { agent: explorer }
    expect: { ok: true, model: gpt-6-luna }

- id: trust-gates-agents-not-skills
  host: codex
  why: Without trust the project's agents are off, yet its skills load.
  basis: ran
  options: { trust: unset }
  files:
    .codex/agents/a.toml: "name = \"a\"\ndescription = \"Does one job.\"\ndeveloper_instructions = \"Do the job.\"\n"
    ~/.codex/agents/u.toml: "name = \"u\"\ndescription = \"Does one job.\"\ndeveloper_instructions = \"Do the job.\"\n"
    .codex/skills/s/SKILL.md: "---\nname: s\ndescription: A playbook.\n---\nFollow the steps.\n"
    .agents/skills/t/SKILL.md: "---\nname: t\ndescription: A playbook.\n---\nFollow the steps.\n"
  expect:
    - { path: .codex/agents/a.toml, kind: agent, status: disabled }
    - { path: ~/.codex/agents/u.toml, kind: agent, status: active }
    - { path: .codex/skills/s/SKILL.md, kind: skill, status: active }
    - { path: .agents/skills/t/SKILL.md, kind: skill, status: active }
  spawn:
    request: { agent: a }
    expect: { ok: false }

- id: declared-role
  host: codex
  why: A role declared in config.toml takes its name and description from the table.
  basis: ran
  files:
    .codex/config.toml: "[agents.scout]\ndescription = \"From the table.\"\nconfig_file = \"agents/lean.toml\"\n"
    .codex/agents/lean.toml: "model = \"gpt-6-luna\"\n"
  expect:
    - {
        path: .codex/agents/lean.toml,
        kind: agent,
        status: active,
        name: scout,
        description: From the table.,
      }
  spawn:
    request: { agent: scout }
    expect: { ok: true, model: gpt-6-luna }

- id: table-hides-file
  host: codex
  why: A table with no config_file beats a file of that name in the same layer, and a model in the table is ignored.
  basis: ran
  files:
    .codex/config.toml: "[agents.scout]\ndescription = \"From the table.\"\nmodel = \"gpt-6-sol\"\n"
    .codex/agents/scout.toml: "name = \"scout\"\ndescription = \"Does one job.\"\ndeveloper_instructions = \"Do the job.\"\nmodel = \"gpt-6-luna\"\n"
  expect:
    - { path: .codex/agents/scout.toml, kind: agent, status: shadowed }
  spawn:
    request: { agent: scout }
    expect: { ok: true, model: gpt-6.3-astra }

- id: bad-config-stops-host
  host: codex
  why: Invalid TOML in a trusted config.toml stops Codex.
  basis: ran
  stopsHost: true
  files:
    .codex/config.toml: "[agents\n"
  expect:
    - { path: .codex/config.toml, status: skipped }

- id: read-only-is-ignored
  host: codex
  why: sandbox_mode in an agent file restricts nothing.
  basis: ran
  files:
    .codex/agents/a.toml: "name = \"a\"\ndescription = \"Does one job.\"\ndeveloper_instructions = \"Do the job.\"\nsandbox_mode = \"read-only\"\n"
  expect:
    - { path: .codex/agents/a.toml, kind: agent, status: active }
  spawn:
    request: { agent: a }
    expect: { ok: true, permissionMode: workspace-write, allows: [apply_patch, exec_command] }

- id: file-cannot-widen-sandbox
  host: codex
  why: The child keeps a read-only parent's sandbox, and its tools stay listed.
  basis: ran
  files:
    .codex/agents/a.toml: "name = \"a\"\ndescription = \"Does one job.\"\ndeveloper_instructions = \"Do the job.\"\nsandbox_mode = \"danger-full-access\"\n"
  spawn:
    request: { agent: a, parentMode: read-only }
    expect: { ok: true, permissionMode: read-only, allows: [apply_patch, exec_command] }

- id: shell-off-keeps-patch
  host: codex
  why: shell_tool = false removes the shell, but the child can still edit.
  basis: ran
  files:
    .codex/agents/a.toml: "name = \"a\"\ndescription = \"Does one job.\"\ndeveloper_instructions = \"Do the job.\"\n[features]\nshell_tool = false\n"
  spawn:
    request: { agent: a }
    expect:
      {
        ok: true,
        allows: [apply_patch, view_image, spawn_agent],
        denies: [exec_command, write_stdin],
      }

- id: other-features-are-ignored
  host: codex
  why: Feature switches outside the short list, and an agents table, do nothing in an agent file.
  basis: ran
  files:
    .codex/agents/a.toml: "name = \"a\"\ndescription = \"Does one job.\"\ndeveloper_instructions = \"Do the job.\"\n[features]\nmulti_agent = false\nview_image = false\nunified_exec = false\n[agents]\nenabled = false\n"
  expect:
    - { path: .codex/agents/a.toml, kind: agent, status: active }
  spawn:
    request: { agent: a }
    expect: { ok: true, allows: [spawn_agent, view_image, exec_command] }

- id: explorer-can-write
  host: codex
  why: The built-in explorer has the same tools as any child.
  basis: ran
  files:
    .codex/agents/a.toml: "name = \"a\"\ndescription = \"Does one job.\"\ndeveloper_instructions = \"Do the job.\"\n"
  spawn:
    request: { agent: explorer }
    expect: { ok: true, model: gpt-6.3-astra, allows: [apply_patch, exec_command, spawn_agent] }

- id: file-model-beats-call
  host: codex
  why: The file's model wins over the call's.
  basis: ran
  files:
    .codex/agents/a.toml: "name = \"a\"\ndescription = \"Does one job.\"\ndeveloper_instructions = \"Do the job.\"\nmodel = \"gpt-6-luna\"\n"
  spawn:
    request: { agent: a, model: gpt-6-sol }
    expect: { ok: true, model: gpt-6-luna }

- id: unknown-call-model-refused
  host: codex
  why: The call's model must be in the catalogue, even when the file would override it.
  basis: ran
  files:
    .codex/agents/a.toml: "name = \"a\"\ndescription = \"Does one job.\"\ndeveloper_instructions = \"Do the job.\"\nmodel = \"gpt-6-luna\"\n"
  spawn:
    request: { agent: a, model: sonnet }
    expect: { ok: false }

- id: inherit-is-a-model-name
  host: codex
  why: The file's model is sent as written, and an unknown one loses apply_patch and spawning.
  basis: ran
  files:
    .codex/agents/a.toml: "name = \"a\"\ndescription = \"Does one job.\"\ndeveloper_instructions = \"Do the job.\"\nmodel = \"inherit\"\n"
  expect:
    - { path: .codex/agents/a.toml, kind: agent, status: active, model: inherit }
  spawn:
    request: { agent: a }
    expect:
      {
        ok: true,
        model: inherit,
        allows: [exec_command, web_search],
        denies: [apply_patch, spawn_agent],
      }

- id: default-subagent-model
  host: codex
  why: The default_subagent_model setting beats the session's model.
  basis: ran
  files:
    .codex/config.toml: "[agents]\ndefault_subagent_model = \"gpt-6-luna\"\n"
    .codex/agents/a.toml: "name = \"a\"\ndescription = \"Does one job.\"\ndeveloper_instructions = \"Do the job.\"\n"
  spawn:
    request: { agent: a, sessionModel: gpt-6.2-sol }
    expect: { ok: true, model: gpt-6-luna }

- id: unsupported-effort-fails-at-spawn
  host: codex
  why: An effort that the model lacks loads, then refuses every spawn.
  basis: ran
  files:
    .codex/agents/a.toml: "name = \"a\"\ndescription = \"Does one job.\"\ndeveloper_instructions = \"Do the job.\"\nmodel_reasoning_effort = \"minimal\"\n"
  expect:
    - { path: .codex/agents/a.toml, kind: agent, status: active }
  spawn:
    request: { agent: a }
    expect: { ok: false }

- id: type-is-case-sensitive
  host: codex
  why: The agent type must match letter for letter.
  basis: ran
  files:
    .codex/agents/a.toml: "name = \"scout\"\ndescription = \"Does one job.\"\ndeveloper_instructions = \"Do the job.\"\n"
  spawn:
    request: { agent: Scout }
    expect: { ok: false }

- id: max-depth-is-ignored
  host: codex
  why: On current models children nest whatever max_depth says.
  basis: ran
  files:
    .codex/config.toml: "[agents]\nmax_depth = 1\n"
    .codex/agents/a.toml: "name = \"a\"\ndescription = \"Does one job.\"\ndeveloper_instructions = \"Do the job.\"\n"
  spawn:
    request: { agent: a, depth: 3 }
    expect: { ok: true, allows: [spawn_agent] }

- id: three-children-at-once
  host: codex
  why: A fourth running child is refused.
  basis: ran
  files:
    .codex/agents/a.toml: "name = \"a\"\ndescription = \"Does one job.\"\ndeveloper_instructions = \"Do the job.\"\n"
  spawn:
    request: { agent: a, running: 3 }
    expect: { ok: false }

- id: older-model-does-not-nest
  host: codex
  why: Under gpt-5.5 a child cannot spawn.
  basis: ran
  files:
    .codex/agents/a.toml: "name = \"a\"\ndescription = \"Does one job.\"\ndeveloper_instructions = \"Do the job.\"\n"
  spawn:
    request: { agent: a, sessionModel: gpt-5.5, depth: 2 }
    expect: { ok: false }

- id: agents-switched-off
  host: codex
  why: agents.enabled = false removes spawning.
  basis: ran
  files:
    .codex/config.toml: "[agents]\nenabled = false\n"
    .codex/agents/a.toml: "name = \"a\"\ndescription = \"Does one job.\"\ndeveloper_instructions = \"Do the job.\"\n"
  expect:
    - { path: .codex/agents/a.toml, kind: agent, status: disabled }
  spawn:
    request: { agent: a }
    expect: { ok: false }

- id: skill-folders
  host: codex
  why: Skills load from .agents and .codex, in the project and at home, but not from .claude.
  basis: ran
  files:
    .agents/skills/a/SKILL.md: "---\nname: a\ndescription: A playbook.\n---\nFollow the steps.\n"
    .codex/skills/b/SKILL.md: "---\nname: b\ndescription: A playbook.\n---\nFollow the steps.\n"
    ~/.agents/skills/c/SKILL.md: "---\nname: c\ndescription: A playbook.\n---\nFollow the steps.\n"
    ~/.codex/skills/d/SKILL.md: "---\nname: d\ndescription: A playbook.\n---\nFollow the steps.\n"
    .claude/skills/e/SKILL.md: "---\nname: e\ndescription: A playbook.\n---\nFollow the steps.\n"
  expect:
    - { path: .agents/skills/a/SKILL.md, kind: skill, status: active }
    - { path: .codex/skills/b/SKILL.md, kind: skill, status: active }
    - { path: ~/.agents/skills/c/SKILL.md, kind: skill, status: active }
    - { path: ~/.codex/skills/d/SKILL.md, kind: skill, status: active }
    - { path: .claude/skills/e/SKILL.md, kind: skill, status: skipped }
  counts: { skill: { active: 4 } }

- id: skill-depth-and-file-name
  host: codex
  why: The scan goes six folders deep, passes over dot folders and wants SKILL.md exactly.
  basis: ran
  files:
    .agents/skills/a/b/c/d/e/f/SKILL.md: "---\nname: six\ndescription: A playbook.\n---\nFollow the steps.\n"
    .agents/skills/g/h/i/j/k/l/m/SKILL.md: "---\nname: seven\ndescription: A playbook.\n---\nFollow the steps.\n"
    .agents/skills/.draft/SKILL.md: "---\nname: draft\ndescription: A playbook.\n---\nFollow the steps.\n"
    .agents/skills/low/skill.md: "---\nname: low\ndescription: A playbook.\n---\nFollow the steps.\n"
  expect:
    - { path: .agents/skills/a/b/c/d/e/f/SKILL.md, kind: skill, status: active }
    - { path: .agents/skills/g/h/i/j/k/l/m/SKILL.md, kind: skill, status: skipped }
    - { path: .agents/skills/.draft/SKILL.md, kind: skill, status: skipped }
    - { path: .agents/skills/low/skill.md, kind: skill, status: skipped }

- id: same-name-skills-coexist
  host: codex
  why: Skills never shadow each other.
  basis: ran
  files:
    .agents/skills/a/SKILL.md: "---\nname: tidy\ndescription: Ours.\n---\nFollow the steps.\n"
    ~/.agents/skills/a/SKILL.md: "---\nname: tidy\ndescription: Mine.\n---\nFollow the steps.\n"
  expect:
    - { path: .agents/skills/a/SKILL.md, kind: skill, status: active, name: tidy }
    - { path: ~/.agents/skills/a/SKILL.md, kind: skill, status: active, name: tidy }

- id: skill-needs-only-description
  host: codex
  why: The name falls back to the folder; the description is required.
  basis: ran
  files:
    .agents/skills/a/SKILL.md: "---\ndescription: A playbook.\n---\nFollow the steps.\n"
    .agents/skills/b/SKILL.md: "---\nname: b\n---\nFollow the steps.\n"
    .agents/skills/c/SKILL.md: "# Just text\n"
  expect:
    - { path: .agents/skills/a/SKILL.md, kind: skill, status: active, name: a }
    - { path: .agents/skills/b/SKILL.md, kind: skill, status: skipped }
    - { path: .agents/skills/c/SKILL.md, kind: skill, status: skipped }

- id: skill-bom-skips
  host: codex
  why: A byte order mark or blank first line hides the frontmatter; CRLF is fine.
  basis: ran
  files:
    .agents/skills/a/SKILL.md: "\uFEFF---\nname: a\ndescription: A playbook.\n---\nFollow the steps.\n"
    .agents/skills/b/SKILL.md: "\n---\nname: b\ndescription: A playbook.\n---\nFollow the steps.\n"
    .agents/skills/c/SKILL.md: "---\r\nname: c\r\ndescription: Use for: logs\r\n---\r\nFollow the steps.\r\n"
  expect:
    - { path: .agents/skills/a/SKILL.md, kind: skill, status: skipped }
    - { path: .agents/skills/b/SKILL.md, kind: skill, status: skipped }
    - { path: .agents/skills/c/SKILL.md, kind: skill, status: active, description: "Use for: logs" }

- id: skill-repair
  host: codex
  why: The repair quotes a colon or a bad opening bracket, but not a final colon or a stray quote.
  basis: ran
  files:
    .agents/skills/a/SKILL.md: "---\nname: a\ndescription: Use for: bug #12\n---\nFollow the steps.\n"
    .agents/skills/b/SKILL.md: "---\nname: b\ndescription: [Beta] Tidies up\n---\nFollow the steps.\n"
    .agents/skills/c/SKILL.md: "---\nname: c\ndescription: Handles these:\n---\nFollow the steps.\n"
    .agents/skills/d/SKILL.md: "---\nname: d\ndescription: \"Tidy\" and more\n---\nFollow the steps.\n"
  expect:
    - { path: .agents/skills/a/SKILL.md, kind: skill, status: active, description: "Use for: bug" }
    - {
        path: .agents/skills/b/SKILL.md,
        kind: skill,
        status: active,
        description: "[Beta] Tidies up",
      }
    - { path: .agents/skills/c/SKILL.md, kind: skill, status: skipped }
    - { path: .agents/skills/d/SKILL.md, kind: skill, status: skipped }

- id: skill-values-become-one-line
  host: codex
  why: White space collapses, and numbers stay as written.
  basis: ran
  files:
    .agents/skills/a/SKILL.md: "---\nname: 007\ndescription: |\n  One\n\n  two\n---\nFollow the steps.\n"
  expect:
    - {
        path: .agents/skills/a/SKILL.md,
        kind: skill,
        status: active,
        name: "007",
        description: One two,
      }

- id: skill-duplicate-and-typed-keys
  host: codex
  why: Only the keys that Codex reads are checked for repeats and types.
  basis: ran
  files:
    .agents/skills/a/SKILL.md: "---\nname: a\ndescription: A playbook.\ndescription: Again.\n---\nFollow the steps.\n"
    .agents/skills/b/SKILL.md: "---\nname: b\ndescription: A playbook.\ntag: x\ntag: y\n---\nFollow the steps.\n"
    .agents/skills/c/SKILL.md: "---\nname: c\ndescription: A playbook.\nmetadata: none\n---\nFollow the steps.\n"
    .agents/skills/d/SKILL.md: "---\nname: d\ndescription: [one, two]\n---\nFollow the steps.\n"
  expect:
    - { path: .agents/skills/a/SKILL.md, kind: skill, status: skipped }
    - { path: .agents/skills/b/SKILL.md, kind: skill, status: active }
    - { path: .agents/skills/c/SKILL.md, kind: skill, status: skipped }
    - { path: .agents/skills/d/SKILL.md, kind: skill, status: skipped }

- id: skill-name-limit
  host: codex
  why: A name may have 64 characters; a description has no limit.
  basis: ran
  files:
    .agents/skills/a/SKILL.md: "---\nname: nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn\ndescription: A playbook.\n---\nFollow the steps.\n"
    .agents/skills/b/SKILL.md: "---\nname: nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn\ndescription: A playbook.\n---\nFollow the steps.\n"
    .agents/skills/c/SKILL.md: "---\nname: c\ndescription: word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word\n---\nFollow the steps.\n"
  expect:
    - { path: .agents/skills/a/SKILL.md, kind: skill, status: active }
    - { path: .agents/skills/b/SKILL.md, kind: skill, status: skipped }
    - { path: .agents/skills/c/SKILL.md, kind: skill, status: active }

- id: claude-skill-keys-ignored
  host: codex
  why: Claude Code's invocation keys do nothing.
  basis: ran
  files:
    .agents/skills/a/SKILL.md: "---\nname: a\ndescription: A playbook.\ndisable-model-invocation: true\nuser-invocable: false\n---\nFollow the steps.\n"
  expect:
    - {
        path: .agents/skills/a/SKILL.md,
        kind: skill,
        status: active,
        modelInvocable: true,
        userInvocable: true,
      }

- id: openai-yaml-hides-skill
  host: codex
  why: "allow_implicit_invocation: false hides a skill from the model, but not from the user."
  basis: ran
  files:
    .agents/skills/a/SKILL.md: "---\nname: a\ndescription: A playbook.\n---\nFollow the steps.\n"
    .agents/skills/a/agents/openai.yaml: "policy:\n  allow_implicit_invocation: false\n"
  expect:
    - {
        path: .agents/skills/a/SKILL.md,
        kind: skill,
        status: active,
        modelInvocable: false,
        userInvocable: true,
      }

- id: bad-openai-yaml-fails-open
  host: codex
  why: Any fault in openai.yaml voids the file, so the skill is offered.
  basis: ran
  files:
    .agents/skills/a/SKILL.md: "---\nname: a\ndescription: A playbook.\n---\nFollow the steps.\n"
    .agents/skills/a/agents/openai.yaml: "policy:\n  allow_implicit_invocation: no\n"
    .agents/skills/b/SKILL.md: "---\nname: b\ndescription: A playbook.\n---\nFollow the steps.\n"
    .agents/skills/b/agents/openai.yaml: "interface:\n  short_description: Use for: logs\npolicy:\n  allow_implicit_invocation: false\n"
  expect:
    - { path: .agents/skills/a/SKILL.md, kind: skill, status: active, modelInvocable: true }
    - { path: .agents/skills/b/SKILL.md, kind: skill, status: active, modelInvocable: true }

- id: only-user-config-disables-skills
  host: codex
  why: skills.config works in the user's config.toml and not in the project's.
  basis: ran
  files:
    ~/.codex/config.toml: "[[skills.config]]\nname = \"a\"\nenabled = false\n"
    .codex/config.toml: "[[skills.config]]\nname = \"b\"\nenabled = false\n"
    .agents/skills/a/SKILL.md: "---\nname: a\ndescription: A playbook.\n---\nFollow the steps.\n"
    .agents/skills/b/SKILL.md: "---\nname: b\ndescription: A playbook.\n---\nFollow the steps.\n"
  expect:
    - { path: .agents/skills/a/SKILL.md, kind: skill, status: disabled }
    - { path: .agents/skills/b/SKILL.md, kind: skill, status: active }

- id: plugin-manifest-renames-skills
  host: codex
  why: A plugin manifest in a parent folder puts its name before the skill's.
  basis: ran
  files:
    .claude-plugin/plugin.json: "{\"name\": \"kit\"}\n"
    .agents/skills/a/SKILL.md: "---\nname: tidy\ndescription: A playbook.\n---\nFollow the steps.\n"
  expect:
    - { path: .agents/skills/a/SKILL.md, kind: skill, status: active, name: kit:tidy }
