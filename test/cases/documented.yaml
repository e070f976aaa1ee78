# Vixl and Neox under the default reading, `documented`: every rule here is stated by the vendor's documentation.

- id: vixl-all-fields
  host: vixl
  why: All five fields are read, and the tool list narrows the read-only set.
  basis: docs
  files:
    .vixl/agents/hunter.md: "---\nname: \"hunter\"\ndescription: \"Looks over the diff\"\nmodel: \"acme::large\"\nreasoning: high\ntools: [\"read_file\", \"git_diff\", \"lsp\"]\n---\nReport defects.\n"
  expect:
    - {
        path: .vixl/agents/hunter.md,
        kind: agent,
        status: active,
        name: hunter,
        description: Looks over the diff,
        model: "acme::large",
        tools: [read_file, git_diff, lsp],
      }
  spawn:
    request: { agent: hunter }
    expect:
      {
        ok: true,
        model: "acme::large",
        allows: [read_file, git_diff, lsp],
        denies: [grep, write_file],
      }

- id: vixl-description-defaults-to-name-then-stem
  host: vixl
  why: An absent description is the name, and an absent name is the file's stem.
  basis: docs
  files:
    .vixl/agents/triage.md: "---\nname: Sorter\n---\nSort.\n"
    .vixl/agents/plain.md: "Only a prompt.\n"
  expect:
    - {
        path: .vixl/agents/triage.md,
        kind: agent,
        status: active,
        name: Sorter,
        description: Sorter,
      }
    - {
        path: .vixl/agents/plain.md,
        kind: agent,
        status: active,
        name: plain,
        description: plain,
        model: null,
        tools: null,
      }

- id: vixl-invalid-frontmatter-is-empty
  host: vixl
  why: Frontmatter that is not YAML counts as empty, so the tool list in it is lost.
  basis: docs
  files:
    .vixl/agents/odd.md: "---\nname: [unfinished\ntools: grep\n---\nWork.\n"
  expect:
    - {
        path: .vixl/agents/odd.md,
        kind: agent,
        status: active,
        name: odd,
        description: odd,
        tools: null,
      }
  spawn:
    request: { agent: odd }
    expect: { ok: true, allows: [grep, read_file, web_fetch], denies: [write_file] }

- id: vixl-overlay-by-name-ignoring-case
  host: vixl
  why: A project agent hides the personal agent of the same name, whatever the letter case or file name.
  basis: docs
  files:
    .vixl/agents/one.md: "---\nname: Critic\n---\nProject.\n"
    ~/.vixl/agents/two.md: "---\nname: critic\n---\nPersonal.\n"
  expect:
    - { path: .vixl/agents/one.md, kind: agent, status: active }
    - {
        path: ~/.vixl/agents/two.md,
        kind: agent,
        status: shadowed,
        shadowedBy: .vixl/agents/one.md,
      }

- id: vixl-home-chat-sees-personal-only
  host: vixl
  why: A home chat has no project scope.
  basis: docs
  options: { homeChat: true }
  files:
    .vixl/agents/critic.md: "Project.\n"
    ~/.vixl/agents/critic.md: "Personal.\n"
  expect:
    - { path: .vixl/agents/critic.md, kind: agent, status: disabled }
    - { path: ~/.vixl/agents/critic.md, kind: agent, status: active }

- id: vixl-reserved-name-is-hidden
  host: vixl
  why: A chat mode's name is no custom agent, and never appears in the slash menu.
  basis: docs
  files:
    .vixl/agents/plan.md: "Plan.\n"
    .vixl/agents/planner.md: "Plan.\n"
  expect:
    - { path: .vixl/agents/plan.md, kind: agent, status: skipped }
    - { path: .vixl/agents/planner.md, kind: agent, userInvocable: true }

- id: vixl-bad-reasoning-is-dropped-alone
  host: vixl
  why: An unknown reasoning level is dropped and the other fields stay.
  basis: docs
  files:
    .vixl/agents/deep.md: "---\nreasoning: extreme\ntools: read_file, grep, teleport\n---\nThink.\n"
  expect:
    - {
        path: .vixl/agents/deep.md,
        kind: agent,
        status: active,
        tools: [read_file, grep, teleport],
      }
  spawn:
    request: { agent: deep }
    expect: { ok: true, allows: [read_file, grep], denies: [teleport, list_dir] }

- id: vixl-lock-beats-call-and-file
  host: vixl
  why: The Orchestrate lock overrides both other sources of a model.
  basis: docs
  files:
    .vixl/agents/w.md: "---\nmodel: acme::file\n---\nWork.\n"
  spawn:
    request: { agent: w, callModel: "acme::call", lockedModel: "acme::lock" }
    expect: { ok: true, model: "acme::lock" }

- id: vixl-plan-cannot-spawn-write
  host: vixl
  why: Plan mode may not start a sub-agent that writes.
  basis: docs
  files: {}
  spawn:
    request: { agent: anything, parentMode: plan, capabilities: write }
    expect: { ok: false }

- id: vixl-unknown-name-is-generic
  host: vixl
  why: A name that matches no file starts a generic, read-only sub-agent.
  basis: docs
  files: {}
  spawn:
    request: { agent: nobody-wrote-this }
    expect: { ok: true, allows: [read_file], denies: [write_file] }

- id: vixl-readings-differ-on-a-dash-list
  host: vixl
  why: YAML reads a dash list, but the published source drops it and grants the whole set; that is reported under either reading.
  basis: docs
  files:
    .vixl/agents/narrow.md: "---\nname: narrow\ndescription: Reads logs.\ntools:\n  - read_file\n---\nRead.\n"
  expect:
    - { path: .vixl/agents/narrow.md, kind: agent, status: active, tools: [read_file] }
  check: { rule: list-form, path: .vixl/agents/narrow.md, line: 4, severity: error }

- id: neox-default-type-is-code
  host: neox
  why: With no type named, the sub-agent edits and runs no commands.
  basis: docs
  files: {}
  spawn:
    request: { sessionModel: main-model }
    expect:
      { ok: true, model: main-model, allows: [readfile, write_file, edit], denies: [execute_shell] }

- id: neox-base-decides-the-tools
  host: neox
  why: A role has its base's tools and, with no model of its own, the main agent's model.
  basis: docs
  files:
    .neox/agents/inspector.md: "---\nname: inspector\ndescription: Looks for leaked keys\nbase: plan\n---\nCite a line for each.\n"
  expect:
    - { path: .neox/agents/inspector.md, kind: agent, status: active, name: inspector, model: null }
  spawn:
    request: { agent: inspector, sessionModel: main-model, subagentModel: side-model }
    expect:
      {
        ok: true,
        model: main-model,
        allows: [readfile, search],
        denies: [write_file, execute_shell],
      }

- id: neox-readings-differ-on-tools-beyond-the-base
  host: neox
  why: The documentation lets only the base decide, but the published source grants the listed shell; that is reported under either reading.
  basis: docs
  files:
    .neox/agents/inspector.md: "---\nname: inspector\ndescription: Looks for leaked keys\nbase: plan\ntools: [readfile, execute_shell]\n---\nLook.\n"
  spawn:
    request: { agent: inspector }
    expect: { ok: true, allows: [readfile], denies: [execute_shell] }
  check: { rule: readings-differ, path: .neox/agents/inspector.md, line: 5, severity: error }

- id: neox-built-in-name-is-refused
  host: neox
  why: A role may not take a built-in type's name.
  basis: docs
  files:
    .neox/agents/verify.md: "---\nname: verify\ndescription: Mine\nbase: shell\n---\nCheck.\n"
  expect:
    - { path: .neox/agents/verify.md, kind: agent, status: skipped }
    - { path: "builtin:verify", kind: agent, status: active }

- id: neox-fourth-is-not-created
  host: neox
  why: Three sub-agents run at once at most.
  basis: docs
  files: {}
  spawn:
    request: { agent: plan, running: 3 }
    expect: { ok: false }
