# Loading, merging and spawning on opencode 1.19.5.

- id: agent-folders
  host: opencode
  why: Singular and plural folders are read in the project and in both user folders.
  basis: ran
  files:
    .opencode/agents/a.md: "---\ndescription: Does one job.\n---\nDo the job.\n"
    .opencode/agent/b.md: "---\ndescription: Does one job.\n---\nDo the job.\n"
    ~/.config/opencode/agents/c.md: "---\ndescription: Does one job.\n---\nDo the job.\n"
    ~/.opencode/agents/d.md: "---\ndescription: Does one job.\n---\nDo the job.\n"
  expect:
    - {
        path: .opencode/agents/a.md,
        kind: agent,
        status: active,
        name: a,
        description: Does one job.,
      }
    - { path: .opencode/agent/b.md, kind: agent, status: active, name: b }
    - { path: ~/.config/opencode/agents/c.md, kind: agent, status: active, name: c }
    - { path: ~/.opencode/agents/d.md, kind: agent, status: active, name: d }

- id: path-is-the-name
  host: opencode
  why: Sub-folders stay in the name, and only the last extension goes.
  basis: ran
  files:
    .opencode/agents/team/scout.md: "---\ndescription: Does one job.\n---\nDo the job.\n"
    .opencode/agents/lint.agent.md: "---\ndescription: Does one job.\n---\nDo the job.\n"
  expect:
    - { path: .opencode/agents/team/scout.md, kind: agent, status: active, name: team/scout }
    - { path: .opencode/agents/lint.agent.md, kind: agent, status: active, name: lint.agent }
  spawn:
    request: { agent: scout }
    expect:
      ok: false

- id: name-field-renames
  host: opencode
  why: A name field replaces the file name, with no rule for its form.
  basis: ran
  files:
    .opencode/agents/file.md: "---\ndescription: Does one job.\nname: Log Reader\n---\nDo the job.\n"
  expect:
    - { path: .opencode/agents/file.md, kind: agent, status: active, name: Log Reader }
  spawn:
    request: { agent: file }
    expect:
      ok: false

- id: agent-near-misses
  host: opencode
  why: Other extensions and the agent folders of other hosts are not read.
  basis: ran
  files:
    .opencode/agents/a.MD: "---\ndescription: Does one job.\n---\nDo the job.\n"
    .opencode/agents/b.mdx: "---\ndescription: Does one job.\n---\nDo the job.\n"
    .claude/agents/c.md: "---\ndescription: Does one job.\nname: c\n---\nDo the job.\n"
  expect:
    - { path: .opencode/agents/a.MD, kind: agent, status: skipped }
    - { path: .opencode/agents/b.mdx, kind: agent, status: skipped }
    - { path: .claude/agents/c.md, kind: agent, status: skipped }

- id: readme-becomes-an-agent
  host: opencode
  why: No field is required, so any Markdown file is an agent with the default tools.
  basis: ran
  files:
    .opencode/agents/README.md: "Notes on our agents.\n"
  expect:
    - {
        path: .opencode/agents/README.md,
        kind: agent,
        status: active,
        name: README,
        description: null,
        modelInvocable: true,
      }
  spawn:
    request: { agent: README }
    expect:
      ok: true
      allows: [bash, write]

- id: root-beats-nearer-folder
  host: opencode
  why: Among .opencode folders the one farther from the working directory wins.
  basis: ran
  options: { cwd: pkg }
  files:
    .opencode/agents/scout.md: "---\ndescription: Root.\n---\nDo the job.\n"
    pkg/.opencode/agents/scout.md: "---\ndescription: Package.\n---\nDo the job.\n"
  expect:
    - { path: .opencode/agents/scout.md, kind: agent, status: active, description: Root. }
    - {
        path: pkg/.opencode/agents/scout.md,
        kind: agent,
        status: shadowed,
        shadowedBy: .opencode/agents/scout.md,
      }

- id: home-dot-opencode-beats-project
  host: opencode
  why: ~/.opencode is merged after the project.
  basis: ran
  files:
    .opencode/agents/scout.md: "---\ndescription: Project.\n---\nDo the job.\n"
    ~/.opencode/agents/scout.md: "---\ndescription: Home.\n---\nDo the job.\n"
  expect:
    - { path: ~/.opencode/agents/scout.md, kind: agent, status: active, description: Home. }
    - {
        path: .opencode/agents/scout.md,
        kind: agent,
        status: shadowed,
        shadowedBy: ~/.opencode/agents/scout.md,
      }

- id: scopes-merge-by-field
  host: opencode
  why: The project file wins, yet keeps the model and the denial of the user file.
  basis: ran
  files:
    ~/.config/opencode/agents/scout.md: "---\ndescription: User.\nmodel: acme/small\npermission:\n  bash: deny\n---\nDo the job.\n"
    .opencode/agents/scout.md: "---\ndescription: Project.\npermission:\n  edit: deny\n---\nDo the job.\n"
  expect:
    - { path: .opencode/agents/scout.md, kind: agent, status: active, description: Project. }
    - {
        path: ~/.config/opencode/agents/scout.md,
        kind: agent,
        status: shadowed,
        shadowedBy: .opencode/agents/scout.md,
      }
  spawn:
    request: { agent: scout }
    expect:
      ok: true
      model: acme/small
      allows: [read]
      denies: [bash, edit, write]

- id: merge-keeps-first-key-position
  host: opencode
  why: A key keeps its place from the weaker file, so the later wildcard denies read.
  basis: ran
  files:
    ~/.config/opencode/agents/scout.md: "---\ndescription: Does one job.\npermission:\n  read: allow\n---\nDo the job.\n"
    .opencode/agents/scout.md: "---\ndescription: Does one job.\npermission:\n  \"*\": deny\n  read: allow\n---\nDo the job.\n"
  spawn:
    request: { agent: scout }
    expect:
      ok: true
      tools: []

- id: markdown-beats-root-json
  host: opencode
  why: A Markdown file is merged over opencode.json, whose other fields stay.
  basis: ran
  files:
    opencode.json: "{\"agent\":{\"scout\":{\"model\":\"acme/large\",\"permission\":{\"webfetch\":\"deny\"}}}}\n"
    .opencode/agents/scout.md: "---\ndescription: Does one job.\nmodel: acme/small\n---\nDo the job.\n"
  spawn:
    request: { agent: scout }
    expect:
      ok: true
      model: acme/small
      allows: [bash]
      denies: [webfetch]

- id: json-only-agent
  host: opencode
  why: An agent may exist in opencode.json alone, which may hold comments.
  basis: ran
  files:
    opencode.json: "{\n  // ours\n  \"agent\": {\"scout\": {\"description\": \"Does one job.\", \"tools\": {\"bash\": false}}},\n}\n"
  spawn:
    request: { agent: scout }
    expect:
      ok: true
      allows: [write]
      denies: [bash]

- id: weaker-disable-sticks
  host: opencode
  why: disable in the user file survives the merge.
  basis: ran
  files:
    ~/.config/opencode/agents/scout.md: "---\ndescription: Does one job.\ndisable: true\n---\nDo the job.\n"
    .opencode/agents/scout.md: "---\ndescription: Does one job.\n---\nDo the job.\n"
  expect:
    - { path: .opencode/agents/scout.md, kind: agent, status: disabled }
  spawn:
    request: { agent: scout }
    expect:
      ok: false

- id: file-extends-built-in
  host: opencode
  why: A file named like a built-in changes it and keeps its rules.
  basis: ran
  files:
    .opencode/agents/explore.md: "---\ndescription: Does one job.\nmodel: acme/small\n---\nDo the job.\n"
  expect:
    - { path: .opencode/agents/explore.md, kind: agent, status: active, name: explore }
  spawn:
    request: { agent: explore }
    expect:
      ok: true
      model: acme/small
      allows: [read, bash]
      denies: [write, edit, skill]

- id: primary-is-unlisted-but-spawns
  host: opencode
  why: A primary agent is left out of the list, but the task tool still starts it.
  basis: ran
  files:
    .opencode/agents/lead.md: "---\ndescription: Does one job.\nmode: primary\n---\nDo the job.\n"
    .opencode/agents/quiet.md: "---\ndescription: Does one job.\nmode: subagent\nhidden: true\n---\nDo the job.\n"
  expect:
    - { path: .opencode/agents/lead.md, kind: agent, status: active, modelInvocable: false }
    - { path: .opencode/agents/quiet.md, kind: agent, status: active, modelInvocable: true }
  spawn:
    request: { agent: lead }
    expect:
      ok: true

- id: modes-folder
  host: opencode
  why: Files in modes are always primary, and a bad one is only skipped.
  basis: ran
  files:
    .opencode/modes/a.md: "---\ndescription: Does one job.\nmode: subagent\n---\nDo the job.\n"
    .opencode/modes/b.md: "---\ndescription: Does one job.\ntools: Read\n---\nDo the job.\n"
  expect:
    - { path: .opencode/modes/a.md, kind: agent, status: active, name: a, modelInvocable: false }
    - { path: .opencode/modes/b.md, kind: agent, status: skipped }
  spawn:
    request: { agent: general }
    expect:
      ok: true

- id: bom-and-crlf-load
  host: opencode
  why: A byte order mark and CRLF endings do no harm to valid YAML.
  basis: ran
  files:
    .opencode/agents/a.md: "\uFEFF---\ndescription: Does one job.\n---\nDo the job.\n"
    .opencode/agents/b.md: "---\r\ndescription: Does one job.\r\n---\r\nDo the job.\r\n"
  expect:
    - { path: .opencode/agents/a.md, kind: agent, status: active, description: Does one job. }
    - { path: .opencode/agents/b.md, kind: agent, status: active, description: Does one job. }

- id: colon-is-repaired
  host: opencode
  why: An unquoted colon in a top-level value is repaired, with LF or CRLF.
  basis: ran
  files:
    .opencode/agents/a.md: "---\ndescription: Use for: logs # and dumps\npermission:\n  edit: deny\n---\nDo the job.\n"
    .opencode/agents/b.md: "---\r\ndescription: Use for: traces\r\n---\r\nDo the job.\r\n"
  expect:
    - {
        path: .opencode/agents/a.md,
        kind: agent,
        status: active,
        description: "Use for: logs # and dumps",
      }
    - { path: .opencode/agents/b.md, kind: agent, status: active, description: "Use for: traces" }
  spawn:
    request: { agent: a }
    expect:
      ok: true
      denies: [write]

- id: blank-first-line-loses-rules
  host: opencode
  why: With no fence on line 1 the agent loads with no fields.
  basis: ran
  files:
    .opencode/agents/scout.md: "\n---\ndescription: Does one job.\npermission:\n  edit: deny\n---\nDo the job.\n"
  expect:
    - { path: .opencode/agents/scout.md, kind: agent, status: active, description: null }
  spawn:
    request: { agent: scout }
    expect:
      ok: true
      allows: [write]

- id: unquoted-star-loses-rules
  host: opencode
  why: Invalid YAML that the repair leaves unchanged loads with no fields.
  basis: ran
  files:
    .opencode/agents/scout.md: "---\ndescription: Does one job.\npermission:\n  *: deny\n  read: allow\n---\nDo the job.\n"
  expect:
    - { path: .opencode/agents/scout.md, kind: agent, status: active, description: null }
  spawn:
    request: { agent: scout }
    expect:
      ok: true
      allows: [write, bash]

- id: failed-repair-skips
  host: opencode
  why: Invalid YAML that the repair changes but does not cure is skipped.
  basis: ran
  files:
    .opencode/agents/scout.md: "---\ndescription: Finds things. Samples:\n\n<example>\nuser: where is it\n</example>\n---\nDo the job.\n"
  expect:
    - { path: .opencode/agents/scout.md, kind: agent, status: skipped }
  spawn:
    request: { agent: general }
    expect:
      ok: true

- id: bom-defeats-the-repair
  host: opencode
  why: After a byte order mark nothing is repaired, so the fields are lost.
  basis: ran
  files:
    .opencode/agents/scout.md: "\uFEFF---\ndescription: Use for: logs\npermission:\n  bash: deny\n---\nDo the job.\n"
  expect:
    - { path: .opencode/agents/scout.md, kind: agent, status: active, description: null }
  spawn:
    request: { agent: scout }
    expect:
      ok: true
      allows: [bash]

- id: duplicate-key-loses-fields
  host: opencode
  why: A repeated key is invalid YAML.
  basis: ran
  files:
    .opencode/agents/scout.md: "---\ndescription: Does one job.\ndescription: Again.\n---\nDo the job.\n"
    .opencode/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: One.\ndescription: Two.\n---\nFollow the steps.\n"
  expect:
    - { path: .opencode/agents/scout.md, kind: agent, status: active, description: null }
    - { path: .opencode/skills/tidy/SKILL.md, kind: skill, status: skipped }

- id: tools-string-stops-host
  host: opencode
  why: A tools line in the form of Claude Code stops the host.
  basis: ran
  stopsHost: true
  files:
    .opencode/agents/scout.md: "---\ndescription: Does one job.\ntools: Read, Grep\n---\nDo the job.\n"
  expect:
    - { path: .opencode/agents/scout.md, kind: agent, status: skipped }
  spawn:
    request: { agent: general }
    expect:
      ok: false

- id: tools-list-stops-host
  host: opencode
  why: tools must be a map; even an empty list stops the host.
  basis: ran
  stopsHost: true
  files:
    .opencode/agents/scout.md: "---\ndescription: Does one job.\ntools: []\n---\nDo the job.\n"
  expect:
    - { path: .opencode/agents/scout.md, kind: agent, status: skipped }
  spawn:
    request: { agent: general }
    expect:
      ok: false

- id: colour-word-stops-host
  host: opencode
  why: color takes six hex digits or a theme name.
  basis: ran
  stopsHost: true
  files:
    .opencode/agents/scout.md: "---\ndescription: Does one job.\ncolor: blue\n---\nDo the job.\n"
  expect:
    - { path: .opencode/agents/scout.md, kind: agent, status: skipped }
  spawn:
    request: { agent: general }
    expect:
      ok: false

- id: blank-field-stops-host
  host: opencode
  why: A known field with no value is null, which no field takes.
  basis: ran
  stopsHost: true
  files:
    .opencode/agents/scout.md: "---\ndescription: Does one job.\nmodel:\n---\nDo the job.\n"
  expect:
    - { path: .opencode/agents/scout.md, kind: agent, status: skipped }
  spawn:
    request: { agent: general }
    expect:
      ok: false

- id: webfetch-takes-no-patterns
  host: opencode
  why: webfetch takes an action only.
  basis: ran
  stopsHost: true
  files:
    .opencode/agents/scout.md: "---\ndescription: Does one job.\npermission:\n  webfetch:\n    \"*\": deny\n---\nDo the job.\n"
  expect:
    - { path: .opencode/agents/scout.md, kind: agent, status: skipped }
  spawn:
    request: { agent: general }
    expect:
      ok: false

- id: default-tools
  host: opencode
  why: With no rules a child has all but task and todowrite, on the model of its parent.
  basis: ran
  files:
    .opencode/agents/scout.md: "---\ndescription: Does one job.\n---\nDo the job.\n"
  spawn:
    request: { agent: scout, sessionModel: acme/large }
    expect:
      ok: true
      model: acme/large
      tools: [bash, edit, glob, grep, read, skill, webfetch, write]

- id: true-is-no-allowlist
  host: opencode
  why: Tools set to true take nothing away.
  basis: ran
  files:
    .opencode/agents/scout.md: "---\ndescription: Does one job.\ntools:\n  read: true\n  grep: true\n---\nDo the job.\n"
  spawn:
    request: { agent: scout }
    expect:
      ok: true
      allows: [read, grep, bash, write]

- id: write-and-edit-share-a-switch
  host: opencode
  why: In tools, write and edit set one rule and the later entry wins.
  basis: ran
  files:
    .opencode/agents/scout.md: "---\ndescription: Does one job.\ntools:\n  write: false\n  edit: true\n---\nDo the job.\n"
  spawn:
    request: { agent: scout }
    expect:
      ok: true
      allows: [write, edit]

- id: permission-write-does-nothing
  host: opencode
  why: Only the key edit governs the write tool.
  basis: ran
  files:
    .opencode/agents/scout.md: "---\ndescription: Does one job.\npermission:\n  write: deny\n---\nDo the job.\n"
  spawn:
    request: { agent: scout, path: src/a.ts }
    expect:
      ok: true
      allows: [write, edit]

- id: foreign-spellings-do-nothing
  host: opencode
  why: Capitalised names and the keys of other hosts restrict nothing.
  basis: ran
  files:
    .opencode/agents/scout.md: "---\ndescription: Does one job.\ntools:\n  Bash: false\ndisallowedTools: Write\npermissions:\n  edit: deny\n---\nDo the job.\n"
  spawn:
    request: { agent: scout }
    expect:
      ok: true
      allows: [bash, write, edit]

- id: wildcard-first-is-an-allowlist
  host: opencode
  why: A wildcard denial followed by allows is the way to write an allowlist.
  basis: ran
  files:
    .opencode/agents/scout.md: "---\ndescription: Does one job.\npermission:\n  \"*\": deny\n  read: allow\n  grep: ask\n---\nDo the job.\n"
  spawn:
    request: { agent: scout }
    expect:
      ok: true
      tools: [grep, read]

- id: catch-all-last-removes-bash
  host: opencode
  why: The last rule wins, so a catch-all denial at the end removes the tool.
  basis: ran
  files:
    .opencode/agents/scout.md: "---\ndescription: Does one job.\npermission:\n  bash:\n    \"git *\": allow\n    \"*\": deny\n---\nDo the job.\n"
  spawn:
    request: { agent: scout }
    expect:
      ok: true
      allows: [read]
      denies: [bash]

- id: command-pattern-allows-bare-command
  host: opencode
  why: A pattern that ends in a space and a star also matches the bare command.
  basis: ran
  files:
    .opencode/agents/scout.md: "---\ndescription: Does one job.\npermission:\n  bash:\n    \"*\": deny\n    \"echo *\": allow\n---\nDo the job.\n"
  spawn:
    request: { agent: scout, command: echo }
    expect:
      ok: true
      allows: [bash]

- id: every-command-must-pass
  host: opencode
  why: Each command of a chain is judged.
  basis: ran
  files:
    .opencode/agents/scout.md: "---\ndescription: Does one job.\npermission:\n  bash:\n    \"*\": deny\n    \"echo *\": allow\n---\nDo the job.\n"
  spawn:
    request: { agent: scout, command: echo a && ls }
    expect:
      ok: true
      allows: [read]
      denies: [bash]

- id: star-crosses-folders
  host: opencode
  why: A star in a path pattern also matches slashes.
  basis: ran
  files:
    .opencode/agents/scout.md: "---\ndescription: Does one job.\npermission:\n  edit:\n    \"*\": deny\n    \"docs/*.md\": allow\n---\nDo the job.\n"
  spawn:
    request: { agent: scout, path: docs/api/a.md }
    expect:
      ok: true
      allows: [write, edit]

- id: path-outside-pattern-is-refused
  host: opencode
  why: The tools stay, but a call on another path is refused.
  basis: ran
  files:
    .opencode/agents/scout.md: "---\ndescription: Does one job.\npermission:\n  edit:\n    \"*\": deny\n    \"docs/*.md\": allow\n---\nDo the job.\n"
  spawn:
    request: { agent: scout, path: src/a.md }
    expect:
      ok: true
      allows: [read]
      denies: [write, edit]

- id: global-rule-widens-explore
  host: opencode
  why: "Top-level rules come after those of a built-in, so edit: ask gives explore the write tools."
  basis: ran
  files:
    opencode.json: "{\"permission\":{\"edit\":\"ask\"}}\n"
  spawn:
    request: { agent: explore }
    expect:
      ok: true
      allows: [write, edit]
      denies: [skill]

- id: agent-beats-global-denial
  host: opencode
  why: The rules of an agent come after the top-level ones.
  basis: ran
  files:
    .opencode/agents/scout.md: "---\ndescription: Does one job.\ntools:\n  bash: true\n---\nDo the job.\n"
    opencode.json: "{\"permission\":{\"bash\":\"deny\",\"webfetch\":\"deny\"}}\n"
  spawn:
    request: { agent: scout }
    expect:
      ok: true
      allows: [bash]
      denies: [webfetch]

- id: plan-does-not-bind-children
  host: opencode
  why: A child does not inherit the rules of its parent agent.
  basis: ran
  files:
    .opencode/agents/scout.md: "---\ndescription: Does one job.\n---\nDo the job.\n"
  spawn:
    request: { agent: scout, parent: plan, path: src/a.ts }
    expect:
      ok: true
      allows: [write, edit]

- id: task-rule-refuses-spawn
  host: opencode
  why: A task rule decides which agents the parent may start.
  basis: ran
  files:
    opencode.json: "{\"permission\":{\"task\":{\"sc*\":\"deny\"}}}\n"
    .opencode/agents/scout.md: "---\ndescription: Does one job.\n---\nDo the job.\n"
  expect:
    - { path: .opencode/agents/scout.md, kind: agent, status: active, modelInvocable: false }
  spawn:
    request: { agent: scout }
    expect:
      ok: false

- id: no-nesting-by-default
  host: opencode
  why: A child may hold the task tool, but the default depth limit refuses its call.
  basis: ran
  files:
    .opencode/agents/lead.md: "---\ndescription: Does one job.\npermission:\n  task: allow\n---\nDo the job.\n"
  spawn:
    request: { agent: general, parent: lead, depth: 2 }
    expect:
      ok: false

- id: model-alias-fails-at-spawn
  host: opencode
  why: A model with no provider loads, and every spawn fails.
  basis: ran
  files:
    .opencode/agents/scout.md: "---\ndescription: Does one job.\nmodel: sonnet\n---\nDo the job.\n"
  expect:
    - { path: .opencode/agents/scout.md, kind: agent, status: active, model: sonnet }
  spawn:
    request: { agent: scout }
    expect:
      ok: false

- id: gpt-gets-apply-patch
  host: opencode
  why: A GPT model gets apply_patch in place of edit and write.
  basis: ran
  files:
    .opencode/agents/scout.md: "---\ndescription: Does one job.\nmodel: acme/gpt-5\n---\nDo the job.\n"
  spawn:
    request: { agent: scout }
    expect:
      ok: true
      model: acme/gpt-5
      allows: [apply_patch]
      denies: [edit, write]

- id: skill-folders
  host: opencode
  why: Skills are read from the folders of OpenCode, .claude and .agents, at any depth.
  basis: ran
  files:
    .opencode/skills/g/a/SKILL.md: "---\nname: a\ndescription: A playbook.\n---\nFollow the steps.\n"
    .opencode/skill/b/SKILL.md: "---\nname: b\ndescription: A playbook.\n---\nFollow the steps.\n"
    .claude/skills/c/SKILL.md: "---\nname: c\ndescription: A playbook.\n---\nFollow the steps.\n"
    ~/.agents/skills/d/SKILL.md: "---\nname: d\ndescription: A playbook.\n---\nFollow the steps.\n"
    ~/.config/opencode/skills/e/SKILL.md: "---\nname: e\ndescription: A playbook.\n---\nFollow the steps.\n"
  counts: { skill: { active: 5 } }

- id: skill-near-misses
  host: opencode
  why: The file must be SKILL.md, in a folder that is read.
  basis: ran
  files:
    .opencode/skills/a/skill.md: "---\nname: a\ndescription: A playbook.\n---\nFollow the steps.\n"
    .opencode/skills/b.md: "---\nname: b\ndescription: A playbook.\n---\nFollow the steps.\n"
    .github/skills/c/SKILL.md: "---\nname: c\ndescription: A playbook.\n---\nFollow the steps.\n"
  expect:
    - { path: .opencode/skills/a/skill.md, kind: skill, status: skipped }
    - { path: .opencode/skills/b.md, kind: skill, status: skipped }
    - { path: .github/skills/c/SKILL.md, kind: skill, status: skipped }

- id: skill-name-rules
  host: opencode
  why: A skill needs a name, but neither its form nor its folder is checked.
  basis: ran
  files:
    .opencode/skills/a/SKILL.md: "---\nname: My Odd_Name\ndescription: A playbook.\n---\nFollow the steps.\n"
    .opencode/skills/b/SKILL.md: "---\ndescription: Nameless.\n---\nDo the job.\n"
  expect:
    - {
        path: .opencode/skills/a/SKILL.md,
        kind: skill,
        status: active,
        name: My Odd_Name,
        modelInvocable: true,
      }
    - { path: .opencode/skills/b/SKILL.md, kind: skill, status: skipped }

- id: skill-without-description
  host: opencode
  why: With no description key a skill loads unlisted; with a blank one it is skipped.
  basis: ran
  files:
    .opencode/skills/a/SKILL.md: "---\nname: a\n---\nDo the job.\n"
    .opencode/skills/b/SKILL.md: "---\nname: b\ndescription:\n---\nDo the job.\n"
  expect:
    - {
        path: .opencode/skills/a/SKILL.md,
        kind: skill,
        status: active,
        modelInvocable: false,
        userInvocable: true,
      }
    - { path: .opencode/skills/b/SKILL.md, kind: skill, status: skipped }

- id: skill-flags-are-ignored
  host: opencode
  why: The invocation flags of Claude Code have no effect.
  basis: ran
  files:
    .opencode/skills/ship/SKILL.md: "---\nname: ship\ndescription: Ships.\ndisable-model-invocation: true\nuser-invocable: false\n---\nFollow the steps.\n"
  expect:
    - {
        path: .opencode/skills/ship/SKILL.md,
        kind: skill,
        status: active,
        modelInvocable: true,
        userInvocable: true,
      }

- id: skill-twins
  host: opencode
  why: One of two skills of a name survives; which one is a race.
  basis: ran
  files:
    .opencode/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Project.\n---\nFollow the steps.\n"
    ~/.claude/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: User.\n---\nFollow the steps.\n"
  counts: { skill: { active: 1, shadowed: 1 } }

- id: denied-skill-keeps-its-command
  host: opencode
  why: A skill rule hides the skill from the model only.
  basis: ran
  files:
    opencode.json: "{\"permission\":{\"skill\":{\"internal-*\":\"deny\"}}}\n"
    .opencode/skills/internal-docs/SKILL.md: "---\nname: internal-docs\ndescription: A playbook.\n---\nFollow the steps.\n"
  expect:
    - {
        path: .opencode/skills/internal-docs/SKILL.md,
        kind: skill,
        status: active,
        modelInvocable: false,
        userInvocable: true,
      }

- id: claude-skills-switched-off
  host: opencode
  why: The variable turns off .claude/skills and leaves .agents/skills.
  basis: ran
  options: { env: { OPENCODE_DISABLE_CLAUDE_CODE_SKILLS: "1" } }
  files:
    .claude/skills/a/SKILL.md: "---\nname: a\ndescription: A playbook.\n---\nFollow the steps.\n"
    .agents/skills/b/SKILL.md: "---\nname: b\ndescription: A playbook.\n---\nFollow the steps.\n"
  expect:
    - { path: .claude/skills/a/SKILL.md, kind: skill, status: skipped }
    - { path: .agents/skills/b/SKILL.md, kind: skill, status: active }
