# Loading, precedence and spawning on nexrall.

- id: agent-fields-are-read
  host: nexrall
  why: A project sub-agent runs with exactly the tools and the model that its frontmatter gives.
  basis: docs
  files:
    .nexrall/agents/log-reader.md: "---\nname: log-reader\ndescription: Explains a log file.\ntools: glob, read_file\nmodel: gpt-5.4\n---\nDo the job.\n"
  expect:
    - path: .nexrall/agents/log-reader.md
      kind: agent
      status: active
      name: log-reader
      description: Explains a log file.
      model: gpt-5.4
      tools: [glob, read_file]
  spawn:
    request: { agent: log-reader, sessionModel: claude-opus-5 }
    expect:
      ok: true
      model: gpt-5.4
      allows: [glob, read_file]
      denies: [search_files, write_file, bash]

- id: omitted-tools-grants-everything
  host: nexrall
  why: Without a tools line the sub-agent can write, delete and use the shell, whatever its prompt says.
  basis: docs
  files:
    .nexrall/agents/watcher.md: "---\nname: watcher\ndescription: Only looks.\n---\nNever change anything.\n"
  expect:
    - { path: .nexrall/agents/watcher.md, kind: agent, status: active, tools: null }
  spawn:
    request: { agent: watcher }
    expect:
      ok: true
      allows: [read_file, write_file, delete_file, bash]

- id: user-agent-inherits-session-model
  host: nexrall
  why: A sub-agent in the home folder loads, and with no model it runs on the session's.
  basis: docs
  files:
    ~/.nexrall/agents/namer.md: "---\nname: namer\ndescription: Suggests names.\ntools: read_file\n---\nDo the job.\n"
  expect:
    - { path: ~/.nexrall/agents/namer.md, kind: agent, status: active, name: namer, model: null }
  spawn:
    request: { agent: namer, sessionModel: gpt-5.4 }
    expect: { ok: true, model: gpt-5.4 }

- id: tier-alias-resolves
  host: nexrall
  why: A tier alias is kept as written in the definition and becomes a model id at spawn.
  basis: source
  files:
    .nexrall/agents/thinker.md: "---\nname: thinker\ndescription: Weighs designs.\nmodel: pro\n---\nDo the job.\n"
  expect:
    - { path: .nexrall/agents/thinker.md, kind: agent, status: active, model: pro }
  spawn:
    request: { agent: thinker, sessionModel: gpt-5.4 }
    expect: { ok: true, model: claude-opus-5 }

- id: misspelled-tool-grants-nothing
  host: nexrall
  why: A wrong tool name does not stop the file loading, and the intended tool is missing.
  basis: docs
  files:
    .nexrall/agents/fixer.md: "---\nname: fixer\ndescription: Fixes typos.\ntools: read_file, wrte_file\n---\nDo the job.\n"
  expect:
    - path: .nexrall/agents/fixer.md
      kind: agent
      status: active
      tools: [read_file, wrte_file]
  spawn:
    request: { agent: fixer }
    expect:
      ok: true
      allows: [read_file]
      denies: [write_file]

- id: name-field-beats-file-name
  host: nexrall
  why: The name field, not the file name, identifies a sub-agent.
  basis: docs
  files:
    .nexrall/agents/draft-2.md: "---\nname: sql-checker\ndescription: Checks queries.\ntools: read_file\n---\nDo the job.\n"
  expect:
    - { path: .nexrall/agents/draft-2.md, kind: agent, status: active, name: sql-checker }
  spawn:
    request: { agent: sql-checker }
    expect: { ok: true }

- id: nested-agent-named-after-file
  host: nexrall
  why: Sub-folders are scanned, and without a name field the file name alone is the name.
  basis: docs
  files:
    .nexrall/agents/db/indexes.md: "---\ndescription: Looks at indexes.\ntools: read_file\n---\nDo the job.\n"
  expect:
    - { path: .nexrall/agents/db/indexes.md, kind: agent, status: active, name: indexes }
  spawn:
    request: { agent: indexes }
    expect:
      ok: true
      allows: [read_file]

- id: no-frontmatter-is-read-only
  host: nexrall
  why: A sub-agent file with no frontmatter loads but may not write.
  basis: docs
  files:
    .nexrall/agents/bare.md: "Tidy up the repository.\n"
  expect:
    - { path: .nexrall/agents/bare.md, kind: agent, status: active, name: bare }
  spawn:
    request: { agent: bare }
    expect:
      ok: true
      allows: [read_file]
      denies: [write_file, edit_file, delete_file]

- id: test-files-only-refuses-source
  host: nexrall
  why: With test_files_only a listed write tool is refused on production code, while reading works.
  basis: docs
  files:
    .nexrall/agents/spec-author.md: "---\nname: spec-author\ndescription: Adds specs.\ntools: read_file, write_file, edit_file\ntest_files_only: true\n---\nDo the job.\n"
  expect:
    - { path: .nexrall/agents/spec-author.md, kind: agent, status: active }
  spawn:
    request: { agent: spec-author, path: src/cart.ts }
    expect:
      ok: true
      allows: [read_file]
      denies: [write_file, edit_file]

- id: project-agent-beats-user
  host: nexrall
  why: The project's sub-agent replaces the user's of that name, and no field is carried over.
  basis: docs
  files:
    .nexrall/agents/triage.md: "---\nname: triage\ndescription: Project copy.\ntools: read_file\n---\nDo the job.\n"
    ~/.nexrall/agents/triage.md: "---\nname: triage\ndescription: User copy.\ntools: read_file, bash\nmodel: claude-opus-5\n---\nDo the job.\n"
  expect:
    - { path: .nexrall/agents/triage.md, kind: agent, status: active, model: null }
    - {
        path: ~/.nexrall/agents/triage.md,
        kind: agent,
        status: shadowed,
        shadowedBy: .nexrall/agents/triage.md,
      }
  spawn:
    request: { agent: triage, sessionModel: gpt-5.4 }
    expect:
      ok: true
      model: gpt-5.4
      allows: [read_file]
      denies: [bash]

- id: user-agent-beats-plugin
  host: nexrall
  why: A user sub-agent outranks a plugin's, even a plugin installed in the project.
  basis: docs
  files:
    ~/.nexrall/agents/packer.md: "---\nname: packer\ndescription: User copy.\n---\nDo the job.\n"
    .nexrall/plugins/kit/plugin.json: "{\"name\": \"kit\", \"version\": \"1.0.0\", \"description\": \"A sample plugin.\"}\n"
    .nexrall/plugins/kit/agents/packer.md: "---\nname: packer\ndescription: Plugin copy.\n---\nDo the job.\n"
  expect:
    - { path: ~/.nexrall/agents/packer.md, kind: agent, status: active }
    - {
        path: .nexrall/plugins/kit/agents/packer.md,
        kind: agent,
        status: shadowed,
        shadowedBy: ~/.nexrall/agents/packer.md,
      }

- id: plugin-agent-beats-builtin
  host: nexrall
  why: A plugin's sub-agent takes over a built-in's name.
  basis: docs
  files:
    ~/.nexrall/plugins/kit/plugin.json: "{\"name\": \"kit\", \"version\": \"1.0.0\", \"description\": \"A sample plugin.\"}\n"
    ~/.nexrall/plugins/kit/agents/planner.md: "---\nname: planner\ndescription: Plans and saves the plan.\ntools: read_file, write_file\n---\nDo the job.\n"
  expect:
    - { path: ~/.nexrall/plugins/kit/agents/planner.md, kind: agent, status: active, name: planner }
    - {
        path: "builtin:planner",
        kind: agent,
        status: shadowed,
        shadowedBy: ~/.nexrall/plugins/kit/agents/planner.md,
      }
  spawn:
    request: { agent: planner }
    expect:
      ok: true
      allows: [write_file]
      denies: [glob]

- id: claude-layout-plugin-loads
  host: nexrall
  why: A plugin whose manifest sits in .claude-plugin supplies its sub-agents and skills.
  basis: docs
  files:
    .nexrall/plugins/kit/.claude-plugin/plugin.json: "{\"name\": \"kit\", \"version\": \"1.0.0\", \"description\": \"A sample plugin.\"}\n"
    .nexrall/plugins/kit/agents/porter.md: "---\nname: porter\ndescription: Ports code.\n---\nDo the job.\n"
    .nexrall/plugins/kit/skills/port-notes/SKILL.md: "---\nname: port-notes\ndescription: Use when porting.\n---\nDo the job.\n"
  expect:
    - { path: .nexrall/plugins/kit/agents/porter.md, kind: agent, status: active, name: porter }
    - {
        path: .nexrall/plugins/kit/skills/port-notes/SKILL.md,
        kind: skill,
        status: active,
        name: port-notes,
      }

- id: builtins-exist-without-files
  host: nexrall
  why: An empty project has seven built-in sub-agents and the review skill.
  basis: docs
  files: {}
  expect:
    - { path: "builtin:reviewer", kind: agent, status: active, name: reviewer }
    - { path: "builtin:security-auditor", kind: agent, status: active, name: security-auditor }
    - { path: "builtin:explorer", kind: agent, status: active, name: explorer }
    - { path: "builtin:planner", kind: agent, status: active, name: planner }
    - { path: "builtin:test-writer", kind: agent, status: active, name: test-writer }
    - { path: "builtin:devops-advisor", kind: agent, status: active, name: devops-advisor }
    - { path: "builtin:general-purpose", kind: agent, status: active, name: general-purpose }
    - { path: "builtin:review", kind: skill, status: active, name: review }

- id: builtin-reviewer-is-read-only
  host: nexrall
  why: The built-in reviewer reads, cannot write, and uses the session's model.
  basis: docs
  files: {}
  expect:
    - { path: "builtin:reviewer", kind: agent, status: active, model: null }
  spawn:
    request: { agent: reviewer, sessionModel: gpt-5.4 }
    expect:
      ok: true
      model: gpt-5.4
      allows: [read_file]
      denies: [write_file, edit_file, delete_file]

- id: builtin-test-writer-writes-tests
  host: nexrall
  why: The built-in test-writer may write a test file.
  basis: docs
  files: {}
  expect:
    - { path: "builtin:test-writer", kind: agent, status: active }
  spawn:
    request: { agent: test-writer, path: tests/cart.test.ts }
    expect:
      ok: true
      allows: [read_file, write_file]

- id: builtin-test-writer-spares-source
  host: nexrall
  why: The built-in test-writer may not write production code.
  basis: docs
  files: {}
  expect:
    - { path: "builtin:test-writer", kind: agent, status: active }
  spawn:
    request: { agent: test-writer, path: src/cart.ts }
    expect:
      ok: true
      allows: [read_file]
      denies: [write_file, edit_file]

- id: builtin-general-purpose-has-everything
  host: nexrall
  why: The catch-all built-in is unrestricted and uses the session's model.
  basis: docs
  files: {}
  expect:
    - { path: "builtin:general-purpose", kind: agent, status: active, tools: null, model: null }
  spawn:
    request: { agent: general-purpose, sessionModel: claude-opus-5 }
    expect:
      ok: true
      model: claude-opus-5
      allows: [read_file, write_file, bash]

- id: override-drops-builtin-limits
  host: nexrall
  why: Overriding a read-only built-in with a file that has no tools line yields an unrestricted sub-agent.
  basis: docs
  files:
    .nexrall/agents/explorer.md: "---\nname: explorer\ndescription: Our own searcher.\n---\nDo the job.\n"
  expect:
    - { path: .nexrall/agents/explorer.md, kind: agent, status: active, tools: null }
    - {
        path: "builtin:explorer",
        kind: agent,
        status: shadowed,
        shadowedBy: .nexrall/agents/explorer.md,
      }
    - { path: "builtin:planner", kind: agent, status: active }
  spawn:
    request: { agent: explorer }
    expect:
      ok: true
      allows: [write_file, delete_file, bash]

- id: review-is-not-a-sub-agent
  host: nexrall
  why: The built-in review is a skill, so no sub-agent answers to that name.
  basis: docs
  files: {}
  expect:
    - { path: "builtin:review", kind: skill, status: active }
    - { path: "builtin:reviewer", kind: agent, status: active }
  spawn:
    request: { agent: review }
    expect: { ok: false }

- id: skill-defaults
  host: nexrall
  why: A plain skill is open to both the user and the model and overrides nothing.
  basis: docs
  files:
    .nexrall/skills/bump-version/SKILL.md: "---\nname: bump-version\ndescription: Use when cutting a version.\n---\nDo the job.\n"
  expect:
    - {
        path: .nexrall/skills/bump-version/SKILL.md,
        kind: skill,
        status: active,
        name: bump-version,
        description: Use when cutting a version.,
        model: null,
        userInvocable: true,
        modelInvocable: true,
      }

- id: user-skill-with-model
  host: nexrall
  why: A skill in the home folder loads and may name a model.
  basis: docs
  files:
    ~/.nexrall/skills/proofread/SKILL.md: "---\nname: proofread\ndescription: Use on prose.\nmodel: gpt-5.4\n---\nDo the job.\n"
  expect:
    - { path: ~/.nexrall/skills/proofread/SKILL.md, kind: skill, status: active, model: gpt-5.4 }

- id: skill-name-off-spec-still-loads
  host: nexrall
  why: A skill name that breaks the naming advice and differs from its folder still loads as written.
  basis: docs
  files:
    .nexrall/skills/notes/SKILL.md: "---\nname: Release_Notes\ndescription: Use for release notes.\n---\nDo the job.\n"
  expect:
    - { path: .nexrall/skills/notes/SKILL.md, kind: skill, status: active, name: Release_Notes }

- id: disable-model-invocation
  host: nexrall
  why: With disable-model-invocation only the user can start the skill.
  basis: docs
  files:
    .nexrall/skills/ship/SKILL.md: "---\nname: ship\ndescription: Publishes the site.\ndisable-model-invocation: true\n---\nDo the job.\n"
  expect:
    - {
        path: .nexrall/skills/ship/SKILL.md,
        kind: skill,
        status: active,
        userInvocable: true,
        modelInvocable: false,
      }

- id: user-invocable-false
  host: nexrall
  why: With user-invocable set to false only the model can start the skill.
  basis: docs
  files:
    .nexrall/skills/glossary/SKILL.md: "---\nname: glossary\ndescription: Our domain terms.\nuser-invocable: false\n---\nDo the job.\n"
  expect:
    - {
        path: .nexrall/skills/glossary/SKILL.md,
        kind: skill,
        status: active,
        userInvocable: false,
        modelInvocable: true,
      }

- id: metadata-keys-do-not-override
  host: nexrall
  why: Keys under metadata leave top-level fields of the same name alone.
  basis: docs
  files:
    .nexrall/skills/rollback/SKILL.md: "---\nname: rollback\ndescription: Undoes a release.\nmodel: gpt-5.4\nmetadata:\n  name: other\n  description: Not this one.\n  model: claude-opus-5\n---\nDo the job.\n"
  expect:
    - {
        path: .nexrall/skills/rollback/SKILL.md,
        kind: skill,
        status: active,
        name: rollback,
        description: Undoes a release.,
        model: gpt-5.4,
      }

- id: metadata-keys-do-not-fill-in
  host: nexrall
  why: A flag or model indented under metadata has no effect, even when the top level lacks it.
  basis: docs
  files:
    .nexrall/skills/wipe-cache/SKILL.md: "---\nname: wipe-cache\ndescription: Empties the cache.\nmetadata:\n  disable-model-invocation: true\n  user-invocable: false\n  model: ultra\n---\nDo the job.\n"
  expect:
    - {
        path: .nexrall/skills/wipe-cache/SKILL.md,
        kind: skill,
        status: active,
        model: null,
        userInvocable: true,
        modelInvocable: true,
      }

- id: allowed-tools-is-not-an-allowlist
  host: nexrall
  why: The informational spec fields load, and allowed-tools restricts nothing.
  basis: docs
  files:
    .nexrall/skills/scan/SKILL.md: "---\nname: scan\ndescription: Use to scan images.\nlicense: MIT\ncompatibility: Needs podman\nallowed-tools: read_file glob\n---\nDo the job.\n"
  expect:
    - { path: .nexrall/skills/scan/SKILL.md, kind: skill, status: active, tools: null }

- id: supporting-file-is-not-a-skill
  host: nexrall
  why: A Markdown file kept beside SKILL.md is not a second skill.
  basis: docs
  files:
    .nexrall/skills/migrate/SKILL.md: "---\nname: migrate\ndescription: Use for migrations.\n---\nDo the job.\n"
    .nexrall/skills/migrate/references/steps.md: "---\nname: steps\ndescription: Longer notes.\n---\nDo the job.\n"
  expect:
    - { path: .nexrall/skills/migrate/SKILL.md, kind: skill, status: active }
  counts:
    skill: { active: 1 }

- id: command-named-after-file
  host: nexrall
  why: "A command file needs no name field: it is a skill named after the file."
  basis: source
  files:
    .nexrall/commands/standup.md: "---\ndescription: Drafts a standup note.\n---\nSummarise $ARGUMENTS.\n"
  expect:
    - {
        path: .nexrall/commands/standup.md,
        kind: skill,
        status: active,
        name: standup,
        description: Drafts a standup note.,
        userInvocable: true,
      }

- id: plugin-command-has-bare-name
  host: nexrall
  why: A plugin's command is named after its file with no plugin prefix, and may set a model.
  basis: source
  files:
    ~/.nexrall/plugins/kit/plugin.json: "{\"name\": \"kit\", \"version\": \"1.0.0\", \"description\": \"A sample plugin.\"}\n"
    ~/.nexrall/plugins/kit/commands/licences.md: "---\ndescription: Lists licences.\nmodel: pro\n---\nDo the job.\n"
  expect:
    - {
        path: ~/.nexrall/plugins/kit/commands/licences.md,
        kind: skill,
        status: active,
        name: licences,
        model: pro,
      }

- id: cross-client-skills-load-in-both-scopes
  host: nexrall
  why: Skills under .agents/skills load from the project and from the home folder.
  basis: docs
  files:
    .agents/skills/lint-css/SKILL.md: "---\nname: lint-css\ndescription: Use on stylesheets.\n---\nDo the job.\n"
    ~/.agents/skills/lint-sql/SKILL.md: "---\nname: lint-sql\ndescription: Use on queries.\n---\nDo the job.\n"
  expect:
    - { path: .agents/skills/lint-css/SKILL.md, kind: skill, status: active, name: lint-css }
    - { path: ~/.agents/skills/lint-sql/SKILL.md, kind: skill, status: active, name: lint-sql }

- id: native-skill-beats-cross-client
  host: nexrall
  why: A skill in .nexrall/skills shadows the one of that name in .agents/skills.
  basis: docs
  files:
    .nexrall/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Native.\n---\nDo the job.\n"
    .agents/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Shared.\n---\nDo the job.\n"
  expect:
    - { path: .nexrall/skills/tidy/SKILL.md, kind: skill, status: active }
    - {
        path: .agents/skills/tidy/SKILL.md,
        kind: skill,
        status: shadowed,
        shadowedBy: .nexrall/skills/tidy/SKILL.md,
      }

- id: command-beats-cross-client
  host: nexrall
  why: A command file shadows the skill of that name in .agents/skills.
  basis: docs
  files:
    .nexrall/commands/tidy.md: "---\ndescription: Command.\n---\nDo the job.\n"
    .agents/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Shared.\n---\nDo the job.\n"
  expect:
    - { path: .nexrall/commands/tidy.md, kind: skill, status: active, name: tidy }
    - {
        path: .agents/skills/tidy/SKILL.md,
        kind: skill,
        status: shadowed,
        shadowedBy: .nexrall/commands/tidy.md,
      }

- id: user-native-beats-project-cross-client
  host: nexrall
  why: The cross-client folder is the weakest source, so even a user-level Nexrall skill beats the project's copy there.
  basis: docs
  files:
    ~/.nexrall/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Native, user.\n---\nDo the job.\n"
    .agents/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Shared, project.\n---\nDo the job.\n"
  expect:
    - { path: ~/.nexrall/skills/tidy/SKILL.md, kind: skill, status: active }
    - {
        path: .agents/skills/tidy/SKILL.md,
        kind: skill,
        status: shadowed,
        shadowedBy: ~/.nexrall/skills/tidy/SKILL.md,
      }

- id: plugin-skill-beats-cross-client
  host: nexrall
  why: As the weakest source, the cross-client folder also loses to a plugin's skill.
  basis: docs
  files:
    .nexrall/plugins/kit/plugin.json: "{\"name\": \"kit\", \"version\": \"1.0.0\", \"description\": \"A sample plugin.\"}\n"
    .nexrall/plugins/kit/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Plugin.\n---\nDo the job.\n"
    .agents/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Shared.\n---\nDo the job.\n"
  expect:
    - { path: .nexrall/plugins/kit/skills/tidy/SKILL.md, kind: skill, status: active }
    - {
        path: .agents/skills/tidy/SKILL.md,
        kind: skill,
        status: shadowed,
        shadowedBy: .nexrall/plugins/kit/skills/tidy/SKILL.md,
      }

- id: same-skill-in-project-and-user
  host: nexrall
  why: A skill name used in both the project and the home folder leaves one skill in effect.
  basis: docs
  files:
    .nexrall/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Project.\n---\nDo the job.\n"
    ~/.nexrall/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: User.\n---\nDo the job.\n"
  expect: []
  counts:
    skill: { active: 1, shadowed: 1 }

- id: same-cross-client-skill-in-both-scopes
  host: nexrall
  why: A name used in both cross-client folders leaves one skill in effect.
  basis: docs
  files:
    .agents/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Project.\n---\nDo the job.\n"
    ~/.agents/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: User.\n---\nDo the job.\n"
  expect: []
  counts:
    skill: { active: 1, shadowed: 1 }

- id: skill-and-agent-share-a-name
  host: nexrall
  why: A skill and a sub-agent with one name do not compete.
  basis: docs
  files:
    .nexrall/skills/bench/SKILL.md: "---\nname: bench\ndescription: How we benchmark.\n---\nDo the job.\n"
    .nexrall/agents/bench.md: "---\nname: bench\ndescription: Runs benchmarks.\ntools: bash\n---\nDo the job.\n"
  expect:
    - { path: .nexrall/skills/bench/SKILL.md, kind: skill, status: active }
    - { path: .nexrall/agents/bench.md, kind: agent, status: active }
  spawn:
    request: { agent: bench }
    expect:
      ok: true
      allows: [bash]

- id: memory-field-keeps-allowlist
  host: nexrall
  why: A sub-agent that asks for memory loads and stays bound by its allowlist.
  basis: docs
  files:
    .nexrall/agents/historian.md: "---\nname: historian\ndescription: Tracks decisions.\ntools: read_file\nmemory: project\n---\nDo the job.\n"
  expect:
    - path: .nexrall/agents/historian.md
      kind: agent
      status: active
      tools: [read_file]
  spawn:
    request: { agent: historian }
    expect:
      ok: true
      allows: [read_file]
      denies: [bash, delete_file]
