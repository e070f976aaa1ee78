# Loading, precedence and spawning on vixl.

- id: all-five-fields
  host: vixl
  why: Quoted values lose their quotes and a JSON array becomes the tool list, in the order written.
  basis: ran
  options:
    reading: source
    roleModels: { default: "acme::base" }
  files:
    .vixl/agents/licence-audit.md: "---\nname: \"Licence Audit\"\ndescription: 'Checks licences: direct and transitive'\nmodel: \"acme::large\"\nreasoning: low\ntools: [\"grep\", \"read_file\"]\n---\nList each licence.\n"
  expect:
    - path: .vixl/agents/licence-audit.md
      kind: agent
      status: active
      name: Licence Audit
      description: "Checks licences: direct and transitive"
      model: acme::large
      tools: [grep, read_file]
  spawn:
    request: { agent: licence-audit }
    expect:
      ok: true
      model: acme::large
      allows: [grep, read_file]
      denies: [list_dir, run_terminal]

- id: no-frontmatter-uses-first-prose-line
  host: vixl
  why: A plain Markdown file is an agent named after its stem, described by its first line that is neither blank nor a heading.
  basis: ran
  options: { reading: source }
  files:
    .vixl/agents/README.md: "# Our agents\n\n  Keep these files short.  \nSecond line.\n"
  expect:
    - {
        path: .vixl/agents/README.md,
        kind: agent,
        status: active,
        name: README,
        description: Keep these files short.,
        model: null,
        tools: null,
      }

- id: missing-description-shows-raw-line
  host: vixl
  why: Without a description the fallback is the first usable raw line of the file, which is normally the name line itself.
  basis: ran
  options: { reading: source }
  files:
    .vixl/agents/triage.md: "---\nname: Sorter\n---\nSort the issues.\n"
  expect:
    - {
        path: .vixl/agents/triage.md,
        kind: agent,
        status: active,
        name: Sorter,
        description: "name: Sorter",
      }

- id: no-usable-line-falls-to-stem
  host: vixl
  why: The stem serves as the description only when the file has no usable line at all.
  basis: ran
  options: { reading: source }
  files:
    .vixl/agents/stub.md: "# To do\n\n"
  expect:
    - {
        path: .vixl/agents/stub.md,
        kind: agent,
        status: active,
        name: stub,
        description: stub,
        tools: null,
      }

- id: broken-yaml-is-plain-text
  host: vixl
  why: No YAML parser is involved, so a value that YAML would reject is taken literally and the other keys still apply.
  basis: ran
  options: { reading: source }
  files:
    .vixl/agents/odd.md: "---\nname: {unfinished\ndescription: Has: two: colons\nthis line has no separator\ntools: grep\n---\nWork.\n"
  expect:
    - path: .vixl/agents/odd.md
      kind: agent
      status: active
      name: "{unfinished"
      description: "Has: two: colons"
      tools: [grep]

- id: empty-model-voids-all-fields
  host: vixl
  why: An empty name, description or model fails validation and discards every field, the tool limit included.
  basis: ran
  options:
    reading: source
    roleModels: { default: "acme::base" }
  files:
    .vixl/agents/careful.md: "---\nname: Careful One\ndescription: Only reads\nmodel:\ntools: read_file\n---\nRead.\n"
  expect:
    - {
        path: .vixl/agents/careful.md,
        kind: agent,
        status: active,
        name: careful,
        description: Only reads,
        model: null,
        tools: null,
      }
  spawn:
    request: { agent: careful, capabilities: write }
    expect:
      ok: true
      allows: [read_file, delete_file, git_commit]

- id: bad-reasoning-and-unknown-keys-are-harmless
  host: vixl
  why: An unrecognised reasoning level and keys outside the five known ones are dropped without affecting the rest.
  basis: ran
  options:
    reading: source
    roleModels: { default: "acme::base" }
  files:
    .vixl/agents/thinker.md: "---\nname: Thinker\ndescription: Thinks\nreasoning: enormous\ncolor:\ndisallowedTools: grep\nmodel: acme::deep\n---\nThink.\n"
  expect:
    - {
        path: .vixl/agents/thinker.md,
        kind: agent,
        status: active,
        name: Thinker,
        model: "acme::deep",
        tools: null,
      }
  spawn:
    request: { agent: thinker }
    expect:
      ok: true
      model: acme::deep
      allows: [grep]

- id: crlf-is-fine
  host: vixl
  why: Windows line endings parse the same as Unix ones.
  basis: ran
  options: { reading: source }
  files:
    .vixl/agents/win.md: "---\r\nname: Win\r\ndescription: Saved on Windows\r\ntools: grep, , lsp,\r\n---\r\nGo.\r\n"
  expect:
    - path: .vixl/agents/win.md
      kind: agent
      status: active
      name: Win
      description: Saved on Windows
      tools: [grep, lsp]

- id: bom-hides-frontmatter
  host: vixl
  why: A byte order mark defeats the opening fence, so no field applies and the description becomes the fence text.
  basis: ran
  options: { reading: source }
  files:
    .vixl/agents/marked.md: "\uFEFF---\nname: Marked\ndescription: Has a BOM\ntools: grep\n---\nGo.\n"
  expect:
    - {
        path: .vixl/agents/marked.md,
        kind: agent,
        status: active,
        name: marked,
        description: "---",
        model: null,
        tools: null,
      }

- id: leading-blank-line-keeps-only-description
  host: vixl
  why: A blank line above the fence disables the field parser, while the laxer description scan still succeeds.
  basis: ran
  options: { reading: source }
  files:
    .vixl/agents/late.md: "\n---\nname: Late\ndescription: Looks healthy\nmodel: acme::tiny\ntools: grep\n---\nGo.\n"
  expect:
    - {
        path: .vixl/agents/late.md,
        kind: agent,
        status: active,
        name: late,
        description: Looks healthy,
        model: null,
        tools: null,
      }

- id: unclosed-fence
  host: vixl
  why: With no closing fence no field applies, though the description scan reads on to the end of the file.
  basis: ran
  options: { reading: source }
  files:
    .vixl/agents/open.md: "---\nname: Open\ntools: grep\ndescription: Never closed\nGo.\n"
  expect:
    - {
        path: .vixl/agents/open.md,
        kind: agent,
        status: active,
        name: open,
        description: Never closed,
        tools: null,
      }

- id: closing-fence-is-a-prefix
  host: vixl
  why: Any line that begins with three hyphens ends the block, so keys below it belong to the body.
  basis: ran
  options: { reading: source }
  files:
    .vixl/agents/ruled.md: "---\nname: Ruled\ndescription: Has a divider\n------ limits\ntools: grep\n---\nGo.\n"
  expect:
    - {
        path: .vixl/agents/ruled.md,
        kind: agent,
        status: active,
        name: Ruled,
        description: Has a divider,
        tools: null,
      }

- id: last-duplicate-wins-even-when-indented
  host: vixl
  why: Indentation means nothing and the last occurrence of a key wins, so a nested key replaces the top-level one.
  basis: ran
  options: { reading: source }
  files:
    .vixl/agents/flat.md: "---\nname: Flat\ndescription: first\ndescription: second\nowner:\n  name: Dana\n---\nGo.\n"
  expect:
    - { path: .vixl/agents/flat.md, kind: agent, status: active, name: Dana, description: second }

- id: block-scalars-leave-their-marker
  host: vixl
  why: Block scalars are unsupported and the description ends up as the marker characters.
  basis: ran
  options: { reading: source }
  files:
    .vixl/agents/literal.md: "---\nname: Literal\ndescription: |\n  Two lines\n  of text\ntools: grep\n---\nGo.\n"
    .vixl/agents/folded.md: "---\ndescription: >\n  Folded text\n---\nGo.\n"
  expect:
    - path: .vixl/agents/literal.md
      kind: agent
      status: active
      name: Literal
      description: "|"
      tools: [grep]
    - { path: .vixl/agents/folded.md, kind: agent, status: active, name: folded, description: ">" }

- id: trailing-comment-stays-in-value
  host: vixl
  why: Only whole-line comments are skipped; a comment after a value becomes part of it.
  basis: ran
  options:
    reading: source
    roleModels: { default: "acme::base" }
  files:
    .vixl/agents/noted.md: "---\n# model: acme::old\ndescription: Finds things # quickly\ntools: read_file, grep # enough\n---\nGo.\n"
  expect:
    - path: .vixl/agents/noted.md
      kind: agent
      status: active
      description: "Finds things # quickly"
      model: null
      tools: [read_file, "grep # enough"]
  spawn:
    request: { agent: noted }
    expect:
      ok: true
      allows: [read_file]
      denies: [grep]

- id: escapes-are-not-decoded
  host: vixl
  why: One outer pair of quotes is removed and backslash sequences stay as typed.
  basis: ran
  options: { reading: source }
  files:
    .vixl/agents/quoter.md: "---\ndescription: \"Says \\\"hello\\\" twice\"\n---\nGo.\n"
  expect:
    - {
        path: .vixl/agents/quoter.md,
        kind: agent,
        status: active,
        description: Says \"hello\" twice,
      }

- id: keys-are-case-sensitive
  host: vixl
  why: A capitalised key is an unknown key.
  basis: ran
  options: { reading: source }
  files:
    .vixl/agents/caps.md: "---\nName: Shouty\ndescription: Wrong case\nTools: grep\n---\nGo.\n"
  expect:
    - {
        path: .vixl/agents/caps.md,
        kind: agent,
        status: active,
        name: caps,
        description: Wrong case,
        tools: null,
      }

- id: yaml-block-list-means-no-limit
  host: vixl
  why: A dash list leaves the tools value empty, which counts as absent and grants the whole set.
  basis: ran
  options:
    reading: source
    roleModels: { default: "acme::base" }
  files:
    .vixl/agents/dashes.md: "---\nname: dashes\ndescription: Meant to read only\ntools:\n  - read_file\n  - grep\n---\nGo.\n"
  expect:
    - {
        path: .vixl/agents/dashes.md,
        kind: agent,
        status: active,
        description: Meant to read only,
        tools: null,
      }
  spawn:
    request: { agent: dashes, capabilities: write }
    expect:
      ok: true
      allows: [read_file, write_file, run_terminal, web_fetch]

- id: unquoted-flow-list-means-no-limit
  host: vixl
  why: A bracketed value must be strict JSON; otherwise the tools key alone is dropped.
  basis: ran
  options:
    reading: source
    roleModels: { default: "acme::base" }
  files:
    .vixl/agents/flow.md: "---\nname: Flow\ndescription: Bare words\ntools: [read_file, grep]\n---\nGo.\n"
  expect:
    - { path: .vixl/agents/flow.md, kind: agent, status: active, name: Flow, tools: null }
  spawn:
    request: { agent: flow }
    expect:
      ok: true
      allows: [run_terminal, call_mcp_tool]
      denies: [write_file]

- id: empty-array-means-no-tools
  host: vixl
  why: An empty JSON array is a real list, and the spawn succeeds with nothing to call.
  basis: ran
  options:
    reading: source
    roleModels: { default: "acme::base" }
  files:
    .vixl/agents/talker.md: "---\ndescription: Words only\ntools: []\n---\nAnswer.\n"
  expect:
    - path: .vixl/agents/talker.md
      kind: agent
      status: active
      tools: []
  spawn:
    request: { agent: talker, capabilities: write }
    expect:
      ok: true
      denies: [read_file, load_skill, write_file]

- id: tool-names-match-exactly
  host: vixl
  why: Tool names have no aliases, wildcards or case folding, and those that do not match are discarded at spawn time.
  basis: ran
  options:
    reading: source
    roleModels: { default: "acme::base" }
  files:
    .vixl/agents/ported.md: "---\ndescription: From another product\ntools: Read, Grep, git_*, lsp\n---\nGo.\n"
  expect:
    - path: .vixl/agents/ported.md
      kind: agent
      status: active
      tools: [Read, Grep, git_*, lsp]
  spawn:
    request: { agent: ported }
    expect:
      ok: true
      allows: [lsp]
      denies: [read_file, grep, git_log]

- id: which-files-count
  host: vixl
  why: Only direct children ending in lower-case .md or .mdc are agents, and .mdc stays part of the id.
  basis: ran
  options: { reading: source }
  files:
    .vixl/agents/style.mdc: "---\ndescription: Style notes\n---\nGo.\n"
    .vixl/agents/LOUD.MD: "---\ndescription: Upper-case extension\n---\nGo.\n"
    .vixl/agents/long.markdown: "---\ndescription: Long extension\n---\nGo.\n"
    .vixl/agents/team/inner.md: "---\ndescription: In a sub-folder\n---\nGo.\n"
  expect:
    - { path: .vixl/agents/style.mdc, kind: agent, status: active, name: style.mdc }
    - { path: .vixl/agents/LOUD.MD, kind: agent, status: skipped }
    - { path: .vixl/agents/long.markdown, kind: agent, status: skipped }
    - { path: .vixl/agents/team/inner.md, kind: agent, status: skipped }

- id: no-cap-on-agent-count
  host: vixl
  why: The catalog has no size limit.
  basis: ran
  options: { reading: source }
  generate:
    count: 70
    path: .vixl/agents/worker{n}.md
    content: "---\ndescription: Worker {n}\n---\nGo.\n"
  counts:
    agent: { active: 70, skipped: 0 }

- id: project-stem-overlays-personal
  host: vixl
  why: A project file replaces the personal file with the same stem, ignoring case and whatever their name fields say, with no merging.
  basis: ran
  options:
    reading: source
    roleModels: { default: "acme::base" }
  files:
    ~/.vixl/agents/Scout.md: "---\nname: Home Scout\ndescription: Mine\nmodel: acme::tiny\ntools: grep\n---\nGo.\n"
    .vixl/agents/scout.md: "---\nname: Team Scout\ndescription: Ours\n---\nGo.\n"
  expect:
    - {
        path: ~/.vixl/agents/Scout.md,
        kind: agent,
        status: shadowed,
        shadowedBy: .vixl/agents/scout.md,
      }
    - {
        path: .vixl/agents/scout.md,
        kind: agent,
        status: active,
        name: Team Scout,
        model: null,
        tools: null,
      }
  spawn:
    request: { agent: SCOUT }
    expect:
      ok: true
      model: acme::base
      allows: [read_file]

- id: same-name-field-personal-is-found-first
  host: vixl
  why: Equal name fields under different stems do not overlay, and lookup reaches the personal file first.
  basis: ran
  options:
    reading: source
    roleModels: { default: "acme::base" }
  files:
    ~/.vixl/agents/zz-mine.md: "---\nname: checker\ndescription: Mine\nmodel: acme::personal\n---\nGo.\n"
    .vixl/agents/checker.md: "---\nname: checker\ndescription: Ours\nmodel: acme::project\n---\nGo.\n"
  expect:
    - { path: ~/.vixl/agents/zz-mine.md, kind: agent, status: active, name: checker }
    - { path: .vixl/agents/checker.md, kind: agent, status: active, name: checker }
  spawn:
    request: { agent: checker }
    expect: { ok: true, model: "acme::personal" }

- id: case-twins-in-one-folder
  host: vixl
  why: Of two stems in one folder that differ only in case, the one that sorts later by bytes wins.
  basis: ran
  options: { reading: source }
  files:
    .vixl/agents/Twin.md: "---\ndescription: Upper\n---\nGo.\n"
    .vixl/agents/twin.md: "---\ndescription: Lower\n---\nGo.\n"
  expect:
    - {
        path: .vixl/agents/Twin.md,
        kind: agent,
        status: shadowed,
        shadowedBy: .vixl/agents/twin.md,
      }
    - { path: .vixl/agents/twin.md, kind: agent, status: active, description: Lower }

- id: home-chat-is-personal-only
  host: vixl
  why: A home chat leaves out the project scope for agents and skills alike.
  basis: ran
  options:
    reading: source
    homeChat: true
    roleModels: { default: "acme::base" }
  files:
    ~/.vixl/agents/notes.md: "---\ndescription: Mine\nmodel: acme::personal\n---\nGo.\n"
    .vixl/agents/notes.md: "---\ndescription: Ours\nmodel: acme::project\n---\nGo.\n"
    .vixl/skills/ship/SKILL.md: "---\nname: ship\ndescription: Ships\n---\nShip.\n"
  expect:
    - { path: ~/.vixl/agents/notes.md, kind: agent, status: active }
    - { path: .vixl/agents/notes.md, kind: agent, status: disabled }
    - { path: .vixl/skills/ship/SKILL.md, kind: skill, status: disabled }
  spawn:
    request: { agent: notes }
    expect: { ok: true, model: "acme::personal" }

- id: reserved-name-still-spawns
  host: vixl
  why: A reserved name only keeps an agent out of the slash menu; it loads and can be spawned.
  basis: ran
  options:
    reading: source
    roleModels: { default: "acme::base" }
  files:
    .vixl/agents/plan.md: "---\ndescription: Drafts steps\ntools: list_dir\n---\nGo.\n"
  expect:
    - { path: .vixl/agents/plan.md, kind: agent, status: active, name: plan }
  spawn:
    request: { agent: plan }
    expect:
      ok: true
      allows: [list_dir]
      denies: [read_file]

- id: lookup-by-slug
  host: vixl
  why: A requested name also matches when its slug equals the slug of the stem or of the name field.
  basis: ran
  options:
    reading: source
    roleModels: { default: "acme::base" }
  files:
    .vixl/agents/api-review.md: "---\ndescription: Reviews endpoints\nmodel: acme::large\ntools: grep\n---\nGo.\n"
  spawn:
    request:
      agent: "  API Review! "
    expect:
      ok: true
      model: acme::large
      allows: [grep]
      denies: [read_file]

- id: near-miss-name-spawns-generic
  host: vixl
  why: Slugs drop underscores rather than turning them into hyphens, so this name misses and an unrestricted generic sub-agent runs.
  basis: ran
  options:
    reading: source
    roleModels: { default: "acme::base" }
  files:
    .vixl/agents/api-review.md: "---\ndescription: Reviews endpoints\nmodel: acme::large\ntools: grep\n---\nGo.\n"
  spawn:
    request: { agent: api_review }
    expect:
      ok: true
      model: acme::base
      allows: [grep, read_file, run_terminal]

- id: default-is-the-read-only-set
  host: vixl
  why: With no capabilities argument the child has the 25 read-only tools, shell and network included.
  basis: docs
  options:
    reading: source
    roleModels: { default: "acme::base" }
  files:
    .vixl/agents/open-ended.md: "---\ndescription: No list\n---\nGo.\n"
  spawn:
    request: { agent: open-ended }
    expect:
      ok: true
      allows:
        [
          read_file,
          list_dir,
          grep,
          glob_files,
          codebase_explore,
          codebase_search,
          codebase_impact,
          codebase_status,
          git_status,
          git_diff,
          git_log,
          git_branch,
          lsp,
          diagnostics,
          load_skill,
          web_fetch,
          run_terminal,
          terminal_output,
          stop_terminal,
          get_mcp_tool,
          get_mcp_tools,
          call_mcp_tool,
          list_mcp_resources,
          read_mcp_resource,
          get_mcp_prompt,
        ]
      denies:
        [
          write_file,
          edit_file,
          apply_patch,
          delete_file,
          move_file,
          git_commit,
          git_checkout,
          git_branch_create,
        ]

- id: file-cannot-grant-write
  host: vixl
  why: Listing a write tool has no effect unless the call asks for write capabilities.
  basis: ran
  options:
    reading: source
    roleModels: { default: "acme::base" }
  files:
    .vixl/agents/fixer.md: "---\ndescription: Fixes typos\ncapabilities: write\ntools: read_file, edit_file\n---\nGo.\n"
  expect:
    - path: .vixl/agents/fixer.md
      kind: agent
      status: active
      tools: [read_file, edit_file]
  spawn:
    request: { agent: fixer }
    expect:
      ok: true
      allows: [read_file]
      denies: [edit_file]

- id: parent-only-tools-never-reach-a-child
  host: vixl
  why: Spawning, planning and user-question tools are outside both child sets even when listed.
  basis: docs
  options:
    reading: source
    roleModels: { default: "acme::base" }
  files:
    .vixl/agents/boss.md: "---\ndescription: Wants to delegate\ntools: spawn_subagent, steer_subagent, ask_user, create_plan, update_todos, move_workspace, resolve_models, move_file\n---\nGo.\n"
  spawn:
    request: { agent: boss, capabilities: write }
    expect:
      ok: true
      allows: [move_file]
      denies:
        [
          spawn_subagent,
          steer_subagent,
          ask_user,
          create_plan,
          update_todos,
          move_workspace,
          resolve_models,
        ]

- id: ask-mode-refuses-write
  host: vixl
  why: Ask mode rejects a write spawn outright instead of downgrading it, whatever the file lists.
  basis: source
  options:
    reading: source
    roleModels: { default: "acme::base" }
  files:
    .vixl/agents/peek.md: "---\ndescription: Harmless\ntools: read_file\n---\nGo.\n"
  spawn:
    request: { agent: peek, parentMode: ask, capabilities: write }
    expect: { ok: false }

- id: orchestrator-child-can-write
  host: vixl
  why: The child's set does not depend on the parent's own tools, so a parent that cannot edit may start a child that can.
  basis: source
  options:
    reading: source
    roleModels: { default: "acme::base" }
  files: {}
  spawn:
    request: { agent: Rename the config keys, parentMode: orchestrator, capabilities: write }
    expect:
      ok: true
      allows:
        [
          write_file,
          edit_file,
          apply_patch,
          delete_file,
          move_file,
          git_commit,
          git_checkout,
          git_branch_create,
          read_file,
        ]
      denies: [spawn_subagent]

- id: call-model-beats-file
  host: vixl
  why: A model given in the call outranks the file's model.
  basis: ran
  options:
    reading: source
    roleModels: { default: "acme::base" }
  files:
    .vixl/agents/pinned.md: "---\ndescription: Pinned\nmodel: acme::file\n---\nGo.\n"
  spawn:
    request: { agent: pinned, callModel: "acme::call" }
    expect: { ok: true, model: "acme::call" }

- id: lock-beats-call-and-file
  host: vixl
  why: An Orchestrate lock overrides both the call and the file.
  basis: ran
  options:
    reading: source
    roleModels: { default: "acme::base" }
  files:
    .vixl/agents/pinned.md: "---\ndescription: Pinned\nmodel: acme::file\n---\nGo.\n"
  spawn:
    request:
      {
        agent: pinned,
        parentMode: orchestrator,
        callModel: "acme::call",
        lockedModel: "acme::locked",
      }
    expect: { ok: true, model: "acme::locked" }

- id: role-fallback-ignores-chat-model
  host: vixl
  why: With no Subagent role set the Agent role is used, and the model picked for the chat plays no part.
  basis: source
  options:
    reading: source
    roleModels: { agent: "acme::builder", default: "acme::base" }
  files:
    .vixl/agents/plain.md: "---\ndescription: No model\n---\nGo.\n"
  spawn:
    request: { agent: plain, chatModel: "acme::chat" }
    expect: { ok: true, model: "acme::builder" }

- id: bare-model-name-fails-the-spawn
  host: vixl
  why: A model without a provider part loads fine but fails the spawn, with no fall back to settings.
  basis: ran
  options:
    reading: source
    roleModels: { default: "acme::base" }
  files:
    .vixl/agents/heir.md: "---\ndescription: Expects inheritance\nmodel: inherit\n---\nGo.\n"
  expect:
    - { path: .vixl/agents/heir.md, kind: agent, status: active, model: inherit }
  spawn:
    request: { agent: heir }
    expect: { ok: false }

- id: unavailable-model-fails-the-spawn
  host: vixl
  why: A well-formed reference must also name a model the user's providers offer.
  basis: ran
  options:
    reading: source
    availableModels: ["acme::base"]
    roleModels: { default: "acme::base" }
  files:
    .vixl/agents/retired.md: "---\ndescription: Old pin\nmodel: acme::gone\n---\nGo.\n"
  spawn:
    request: { agent: retired }
    expect: { ok: false }

- id: no-model-anywhere-fails
  host: vixl
  why: When no source supplies a model the spawn fails.
  basis: ran
  options:
    reading: source
    roleModels: {}
  files:
    .vixl/agents/plain.md: "---\ndescription: No model\n---\nGo.\n"
  spawn:
    request: { agent: plain }
    expect: { ok: false }

- id: skill-is-named-by-its-folder
  host: vixl
  why: The folder names a skill, and frontmatter switches from other products do nothing.
  basis: ran
  options: { reading: source }
  files:
    .vixl/skills/Cut-Release/SKILL.md: "---\nname: something-else\ndescription: \"Tags a release\"\ndisable-model-invocation: true\nuser-invocable: false\n---\nTag it.\n"
  expect:
    - {
        path: .vixl/skills/Cut-Release/SKILL.md,
        kind: skill,
        status: active,
        name: Cut-Release,
        description: Tags a release,
        userInvocable: true,
        modelInvocable: true,
      }

- id: skill-without-frontmatter-loads
  host: vixl
  why: The required skill fields are not checked on load, and a missing description is the empty string.
  basis: ran
  options: { reading: source }
  files:
    .vixl/skills/bare/SKILL.md: "Just the steps.\n"
  expect:
    - {
        path: .vixl/skills/bare/SKILL.md,
        kind: skill,
        status: active,
        name: bare,
        description: "",
        userInvocable: true,
        modelInvocable: true,
      }

- id: skill-description-first-non-empty-wins
  host: vixl
  why: Skill descriptions come from the description scan, which takes the first non-empty value and keeps block markers.
  basis: ran
  options: { reading: source }
  files:
    .vixl/skills/twice/SKILL.md: "---\nname: twice\ndescription:\ndescription: early\ndescription: late\n---\nSteps.\n"
    .vixl/skills/wrapped/SKILL.md: "---\nname: wrapped\ndescription: >-\n  A long sentence\n---\nSteps.\n"
  expect:
    - { path: .vixl/skills/twice/SKILL.md, kind: skill, status: active, description: early }
    - { path: .vixl/skills/wrapped/SKILL.md, kind: skill, status: active, description: ">-" }

- id: skill-must-be-one-folder-deep
  host: vixl
  why: Only a SKILL.md directly inside a direct sub-folder of the skills folder counts.
  basis: ran
  options: { reading: source }
  files:
    .vixl/skills/SKILL.md: "---\nname: top\ndescription: Too shallow\n---\nSteps.\n"
    .vixl/skills/ops/rotate/SKILL.md: "---\nname: rotate\ndescription: Too deep\n---\nSteps.\n"
  expect:
    - { path: .vixl/skills/SKILL.md, kind: skill, status: skipped }
    - { path: .vixl/skills/ops/rotate/SKILL.md, kind: skill, status: skipped }

- id: project-skill-overlays-personal
  host: vixl
  why: A project skill folder replaces a personal one of the same name, ignoring case.
  basis: ran
  options: { reading: source }
  files:
    ~/.vixl/skills/lint/SKILL.md: "---\nname: lint\ndescription: Mine\n---\nSteps.\n"
    .vixl/skills/LINT/SKILL.md: "---\nname: lint\ndescription: Ours\n---\nSteps.\n"
  expect:
    - {
        path: ~/.vixl/skills/lint/SKILL.md,
        kind: skill,
        status: shadowed,
        shadowedBy: .vixl/skills/LINT/SKILL.md,
      }
    - {
        path: .vixl/skills/LINT/SKILL.md,
        kind: skill,
        status: active,
        name: LINT,
        description: Ours,
      }

- id: command-skill-cannot-be-replaced
  host: vixl
  why: A bundled command skill wins over a user's skill of the same name.
  basis: source
  options: { reading: source }
  files:
    .vixl/skills/create-rule/SKILL.md: "---\nname: create-rule\ndescription: Our version\n---\nSteps.\n"
  expect:
    - {
        path: .vixl/skills/create-rule/SKILL.md,
        kind: skill,
        status: shadowed,
        shadowedBy: "builtin:create-rule",
      }
    - {
        path: "builtin:create-rule",
        kind: skill,
        status: active,
        userInvocable: true,
        modelInvocable: true,
      }

- id: mode-skill-wins-on-load
  host: vixl
  why: A skill folder named after a chat mode is never loaded because the bundled mode skill answers first.
  basis: source
  options: { reading: source }
  files:
    .vixl/skills/plan/SKILL.md: "---\nname: plan\ndescription: Our planning steps\n---\nSteps.\n"
  expect:
    - {
        path: .vixl/skills/plan/SKILL.md,
        kind: skill,
        status: shadowed,
        shadowedBy: "builtin:plan",
      }
    - { path: "builtin:plan", kind: skill, status: active, userInvocable: false }

- id: agent-and-skill-share-a-name
  host: vixl
  why: Agents and skills have separate namespaces.
  basis: ran
  options: { reading: source }
  files:
    .vixl/agents/deploy.md: "---\ndescription: The agent\n---\nGo.\n"
    .vixl/skills/deploy/SKILL.md: "---\nname: deploy\ndescription: The skill\n---\nSteps.\n"
  expect:
    - { path: .vixl/agents/deploy.md, kind: agent, status: active, name: deploy }
    - { path: .vixl/skills/deploy/SKILL.md, kind: skill, status: active, name: deploy }

- id: borrowed-folder-fails-to-load
  host: vixl
  why: A root with no .vixl lists the nearest parent's agents, then seeks their text under its own.
  options: { reading: source, cwd: packages/api }
  files:
    .vixl/agents/scout.md: "---\nname: scout\ndescription: Finds code.\n---\nFind it.\n"
  expect:
    - { path: .vixl/agents/scout.md, status: disabled }
