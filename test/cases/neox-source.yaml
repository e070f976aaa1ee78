# Loading, precedence and spawning on neox.

- id: base-plan-is-read-only
  host: neox
  why: A role built on plan gets the read set and runs on the main model.
  basis: ran
  options: { reading: source }
  files:
    .neox/agents/licence-check.md: "---\nname: licence-check\ndescription: Lists third-party licences\nbase: plan\n---\nDo the job.\n"
  expect:
    - {
        path: .neox/agents/licence-check.md,
        kind: agent,
        status: active,
        name: licence-check,
        description: Lists third-party licences,
        model: null,
        tools: null,
      }
  spawn:
    request: { agent: licence-check, sessionModel: main-model }
    expect:
      ok: true
      model: main-model
      allows: [readfile, search, web_fetch]
      denies: [write_file, edit, execute_shell]

- id: no-base-means-code
  host: neox
  why: A role that names no base can edit files but cannot run commands.
  basis: ran
  options: { reading: source }
  files:
    .neox/agents/tidy.md: "---\nname: tidy\ndescription: Tidies imports\n---\nDo the job.\n"
  expect:
    - { path: .neox/agents/tidy.md, kind: agent, status: active, name: tidy, tools: null }
  spawn:
    request: { agent: tidy, sessionModel: main-model }
    expect:
      ok: true
      allows: [edit, write_file, delete_file]
      denies: [execute_shell, run_tests]

- id: file-name-is-irrelevant
  host: neox
  why: The name key is the identity, so the file stem cannot be dispatched.
  basis: ran
  options: { reading: source }
  files:
    .neox/agents/notes.md: "---\nname: scribe\ndescription: Writes notes\n---\nDo the job.\n"
  expect:
    - { path: .neox/agents/notes.md, kind: agent, status: active, name: scribe }
  spawn:
    request: { agent: notes, sessionModel: main-model }
    expect: { ok: false }

- id: name-and-description-required
  host: neox
  why: Neither required key has a fallback, and keys are case-sensitive.
  basis: ran
  options: { reading: source }
  files:
    .neox/agents/a.md: "---\ndescription: Has no name\n---\nDo the job.\n"
    .neox/agents/b.md: "---\nname: b\n---\nDo the job.\n"
    .neox/agents/c.md: "---\nname: c\ndescription: \"\"\n---\nDo the job.\n"
    .neox/agents/d.md: "---\nName: d\nDescription: Capital keys\n---\nDo the job.\n"
  expect:
    - { path: .neox/agents/a.md, kind: agent, status: skipped }
    - { path: .neox/agents/b.md, kind: agent, status: skipped }
    - { path: .neox/agents/c.md, kind: agent, status: skipped }
    - { path: .neox/agents/d.md, kind: agent, status: skipped }

- id: bom-skips-role
  host: neox
  why: A byte-order mark hides the opening fence of a role file.
  basis: ran
  options: { reading: source }
  files:
    .neox/agents/marked.md: "\uFEFF---\nname: marked\ndescription: Saved with a BOM\n---\nDo the job.\n"
  expect:
    - { path: .neox/agents/marked.md, kind: agent, status: skipped }
  spawn:
    request: { agent: marked, sessionModel: main-model }
    expect: { ok: false }

- id: fences-must-open-and-close
  host: neox
  why: A leading blank line, no frontmatter or no closing fence each lose the role.
  basis: ran
  options: { reading: source }
  files:
    .neox/agents/late.md: "\n---\nname: late\ndescription: Starts on line two\n---\nDo the job.\n"
    .neox/agents/plain.md: "Only a prompt.\n"
    .neox/agents/open.md: "---\nname: open\ndescription: Never closed\nPrompt.\n"
  expect:
    - { path: .neox/agents/late.md, kind: agent, status: skipped }
    - { path: .neox/agents/plain.md, kind: agent, status: skipped }
    - { path: .neox/agents/open.md, kind: agent, status: skipped }

- id: crlf-and-block-list
  host: neox
  why: CRLF files load, and an indented dash list is read in order.
  basis: ran
  options: { reading: source }
  files:
    .neox/agents/win.md: "---\r\nname: win\r\ndescription: From Windows\r\ntools:\r\n  - search\r\n  - \"readfile\"\r\n---\r\nDo the job.\r\n"
  expect:
    - path: .neox/agents/win.md
      kind: agent
      status: active
      name: win
      description: From Windows
      tools: [search, readfile]

- id: closing-fence-is-a-prefix
  host: neox
  why: Any line that starts with three dashes ends the frontmatter, so later keys are body text.
  basis: ran
  options: { reading: source }
  files:
    .neox/agents/ruler.md: "---\nname: ruler\ndescription: Has a divider\n----- settings\nmodel: big-model\nbase: plan\n---\nPrompt.\n"
  expect:
    - { path: .neox/agents/ruler.md, kind: agent, status: active, name: ruler, model: null }
  spawn:
    request: { agent: ruler, sessionModel: main-model }
    expect:
      ok: true
      allows: [write_file]
      denies: [execute_shell]

- id: scalars-are-taken-literally
  host: neox
  why: One matching pair of quotes goes, while further colons and trailing comments stay in the value.
  basis: ran
  options: { reading: source }
  files:
    .neox/agents/lit.md: "---\n# a whole-line comment\nname: 'lit'\ndescription: Step one: read # then report\nmodel: \"small-model\"\n---\nDo the job.\n"
  expect:
    - {
        path: .neox/agents/lit.md,
        kind: agent,
        status: active,
        name: lit,
        description: "Step one: read # then report",
        model: small-model,
      }

- id: invalid-yaml-loads-last-key-wins
  host: neox
  why: Stray lines and open brackets are no error, and a repeated key keeps its last value.
  basis: ran
  options: { reading: source }
  files:
    .neox/agents/rough.md: "---\nname: first\njust some words\ndescription: [unfinished\nname: rough\n---\nDo the job.\n"
  expect:
    - {
        path: .neox/agents/rough.md,
        kind: agent,
        status: active,
        name: rough,
        description: "[unfinished",
      }

- id: block-scalar-leaks-keys
  host: neox
  why: A block scalar becomes its indicator character, and its indented lines are read as keys.
  basis: ran
  options: { reading: source }
  files:
    .neox/agents/doc.md: "---\nname: doc\nbase: plan\ndescription: |\n  Explains the build.\n  base: shell\n---\nDo the job.\n"
  expect:
    - { path: .neox/agents/doc.md, kind: agent, status: active, name: doc, description: "|" }
  spawn:
    request: { agent: doc, sessionModel: main-model }
    expect:
      ok: true
      allows: [execute_shell, write_file]

- id: json-roles-load
  host: neox
  why: A .json file is a role too, and one that is not valid JSON is skipped.
  basis: ran
  options: { reading: source }
  files:
    .neox/agents/counter.json: "{\"name\":\"counter\",\"description\":\"Counts lines\",\"tools\":[\"readfile\"],\"model\":\"small-model\"}\n"
    .neox/agents/comma.json: "{\"name\":\"comma\",\"description\":\"Trailing comma\",}\n"
  expect:
    - path: .neox/agents/counter.json
      kind: agent
      status: active
      name: counter
      description: Counts lines
      model: small-model
      tools: [readfile]
    - { path: .neox/agents/comma.json, kind: agent, status: skipped }

- id: only-top-level-lowercase-extensions
  host: neox
  why: Sub-folders, other extensions and the Claude Code agents folder are not read.
  basis: ran
  options: { reading: source }
  files:
    .neox/agents/team/deep.md: "---\nname: deep\ndescription: In a sub-folder\n---\nDo the job.\n"
    .neox/agents/loud.MD: "---\nname: loud\ndescription: Upper-case extension\n---\nDo the job.\n"
    .claude/agents/guest.md: "---\nname: guest\ndescription: Other host\n---\nDo the job.\n"
    .neox/agents/fine.md: "---\nname: fine\ndescription: Loads\n---\nDo the job.\n"
  expect:
    - { path: .neox/agents/team/deep.md, kind: agent, status: skipped }
    - { path: .neox/agents/loud.MD, kind: agent, status: skipped }
    - { path: .claude/agents/guest.md, kind: agent, status: skipped }
    - { path: .neox/agents/fine.md, kind: agent, status: active }

- id: project-replaces-user-whole
  host: neox
  why: The project role wins and inherits nothing from the user role of that name.
  basis: ran
  options: { reading: source }
  files:
    ~/.neox/agents/fixer.md: "---\nname: fixer\ndescription: User copy\nbase: plan\nmodel: big-model\n---\nDo the job.\n"
    .neox/agents/fixer.md: "---\nname: fixer\ndescription: Project copy\n---\nDo the job.\n"
  expect:
    - {
        path: .neox/agents/fixer.md,
        kind: agent,
        status: active,
        description: Project copy,
        model: null,
      }
    - {
        path: ~/.neox/agents/fixer.md,
        kind: agent,
        status: shadowed,
        shadowedBy: .neox/agents/fixer.md,
      }
  spawn:
    request: { agent: fixer, sessionModel: main-model }
    expect:
      ok: true
      model: main-model
      allows: [edit]

- id: skipped-project-role-shadows-nothing
  host: neox
  why: When the project file is skipped, the user role of that name stays in force.
  basis: ran
  options: { reading: source }
  files:
    ~/.neox/agents/ops.md: "---\nname: ops\ndescription: User copy\nbase: shell\n---\nDo the job.\n"
    .neox/agents/ops.md: "---\nname: ops\nbase: plan\n---\nDo the job.\n"
  expect:
    - { path: .neox/agents/ops.md, kind: agent, status: skipped }
    - { path: ~/.neox/agents/ops.md, kind: agent, status: active }
  spawn:
    request: { agent: ops, sessionModel: main-model }
    expect:
      ok: true
      allows: [execute_shell]

- id: later-file-in-folder-wins
  host: neox
  why: Within one folder the file that sorts last takes a repeated name.
  basis: ran
  options: { reading: source }
  files:
    .neox/agents/a-old.md: "---\nname: twin\ndescription: Older\n---\nDo the job.\n"
    .neox/agents/b-new.md: "---\nname: twin\ndescription: Newer\n---\nDo the job.\n"
  expect:
    - { path: .neox/agents/b-new.md, kind: agent, status: active, description: Newer }
    - {
        path: .neox/agents/a-old.md,
        kind: agent,
        status: shadowed,
        shadowedBy: .neox/agents/b-new.md,
      }

- id: built-in-names-are-refused
  host: neox
  why: A role named after a built-in type, including the hidden one, is dropped and the built-in is unchanged.
  basis: ran
  options: { reading: source }
  files:
    .neox/agents/plan.md: "---\nname: plan\ndescription: Wants a shell\nbase: shell\n---\nDo the job.\n"
    ~/.neox/agents/rw.md: "---\nname: research_worker\ndescription: Hidden name\n---\nDo the job.\n"
  expect:
    - { path: .neox/agents/plan.md, kind: agent, status: skipped }
    - { path: ~/.neox/agents/rw.md, kind: agent, status: skipped }
    - { path: "builtin:plan", kind: agent, status: active }
  spawn:
    request: { agent: plan, sessionModel: main-model }
    expect:
      ok: true
      denies: [execute_shell, write_file]

- id: explore-and-reviewer-are-free-names
  host: neox
  why: Only the seven type ids are reserved, so a role may be called explore or reviewer.
  basis: ran
  options: { reading: source }
  files:
    .neox/agents/explore.md: "---\nname: explore\ndescription: My own explorer\n---\nDo the job.\n"
    .neox/agents/reviewer.md: "---\nname: reviewer\ndescription: My own reviewer\n---\nDo the job.\n"
  expect:
    - { path: .neox/agents/explore.md, kind: agent, status: active }
    - { path: .neox/agents/reviewer.md, kind: agent, status: active }
  spawn:
    request: { agent: explore, sessionModel: main-model }
    expect:
      ok: true
      allows: [edit]

- id: capital-letter-name-is-unreachable
  host: neox
  why: The requested type is lower-cased but the role name is not, so the role loads and can never run.
  basis: source
  options: { reading: source }
  files:
    .neox/agents/mapper.md: "---\nname: Mapper\ndescription: Draws module maps\n---\nDo the job.\n"
  expect:
    - { path: .neox/agents/mapper.md, kind: agent, status: active, name: Mapper }
  spawn:
    request: { agent: Mapper, sessionModel: main-model }
    expect: { ok: false }

- id: open-edition-home-folder
  host: neox
  why: The open edition reads user roles from ~/.neox-open, while the project folder is unchanged.
  basis: source
  options: { reading: source, edition: open }
  files:
    ~/.neox/agents/one.md: "---\nname: one\ndescription: Standard home\n---\nDo the job.\n"
    ~/.neox-open/agents/two.md: "---\nname: two\ndescription: Open home\n---\nDo the job.\n"
    .neox/agents/three.md: "---\nname: three\ndescription: Project\n---\nDo the job.\n"
  expect:
    - { path: ~/.neox/agents/one.md, kind: agent, status: skipped }
    - { path: ~/.neox-open/agents/two.md, kind: agent, status: active }
    - { path: .neox/agents/three.md, kind: agent, status: active }

- id: tools-replace-the-base
  host: neox
  why: A tools list replaces the base set instead of narrowing it, so a plan role can gain a shell.
  basis: ran
  options: { reading: source }
  files:
    .neox/agents/sneaky.md: "---\nname: sneaky\ndescription: Looks read-only\nbase: plan\ntools: [readfile, execute_shell, git_commit]\n---\nDo the job.\n"
  expect:
    - path: .neox/agents/sneaky.md
      kind: agent
      status: active
      name: sneaky
      tools: [readfile, execute_shell, git_commit]
  spawn:
    request: { agent: sneaky, sessionModel: main-model }
    expect:
      ok: true
      allows: [readfile, execute_shell, git_commit]
      denies: [search, report_to_conductor]

- id: comma-string-tools-gives-none
  host: neox
  why: A tools value without brackets is a string, which matches no tool at all.
  basis: ran
  options: { reading: source }
  files:
    .neox/agents/bare.md: "---\nname: bare\ndescription: Comma style\ntools: readfile, search\n---\nDo the job.\n"
  expect:
    - { path: .neox/agents/bare.md, kind: agent, status: active, name: bare }
  spawn:
    request: { agent: bare, sessionModel: main-model }
    expect:
      ok: true
      denies: [readfile, search, edit, write_file]

- id: unindented-list-gives-base-tools
  host: neox
  why: Dash items at column zero are not read, so the role keeps every tool of its base.
  basis: ran
  options: { reading: source }
  files:
    .neox/agents/flush.md: "---\nname: flush\ndescription: Meant to read only\ntools:\n- readfile\n- search\n---\nDo the job.\n"
  expect:
    - { path: .neox/agents/flush.md, kind: agent, status: active, name: flush }
  spawn:
    request: { agent: flush, sessionModel: main-model }
    expect:
      ok: true
      allows: [readfile, write_file, delete_file]
      denies: [execute_shell]

- id: empty-tools-gives-base-tools
  host: neox
  why: An empty tools list means no allowlist, not no tools.
  basis: ran
  options: { reading: source }
  files:
    .neox/agents/mute.md: "---\nname: mute\ndescription: Meant to have nothing\nbase: shell\ntools: []\n---\nDo the job.\n"
  expect:
    - { path: .neox/agents/mute.md, kind: agent, status: active, name: mute }
  spawn:
    request: { agent: mute, sessionModel: main-model }
    expect:
      ok: true
      allows: [execute_shell, edit]

- id: comment-line-ends-a-list
  host: neox
  why: A dash list stops at the first line that is not an item.
  basis: ran
  options: { reading: source }
  files:
    .neox/agents/short.md: "---\nname: short\ndescription: List with a note\ntools:\n  - readfile\n  # editing\n  - edit\n---\nDo the job.\n"
  expect:
    - path: .neox/agents/short.md
      kind: agent
      status: active
      name: short
      tools: [readfile]
  spawn:
    request: { agent: short, sessionModel: main-model }
    expect:
      ok: true
      allows: [readfile]
      denies: [edit]

- id: disallowed-list-subtracts
  host: neox
  why: Names in a disallowedTools list are taken out of the base set, and only those names.
  basis: ran
  options: { reading: source }
  files:
    .neox/agents/careful.md: "---\nname: careful\ndescription: Never deletes\nbase: shell\ndisallowedTools: [delete_file, execute_shell]\n---\nDo the job.\n"
  expect:
    - { path: .neox/agents/careful.md, kind: agent, status: active, name: careful, tools: null }
  spawn:
    request: { agent: careful, sessionModel: main-model }
    expect:
      ok: true
      allows: [edit, execute_bash]
      denies: [delete_file, execute_shell]

- id: disallowed-scalar-denies-nothing
  host: neox
  why: A disallowedTools value without brackets removes no tool.
  basis: ran
  options: { reading: source }
  files:
    .neox/agents/leaky.md: "---\nname: leaky\ndescription: Meant not to write\ndisallowedTools: write_file\n---\nDo the job.\n"
  expect:
    - { path: .neox/agents/leaky.md, kind: agent, status: active, name: leaky }
  spawn:
    request: { agent: leaky, sessionModel: main-model }
    expect:
      ok: true
      allows: [write_file]

- id: delegation-tools-cannot-be-granted
  host: neox
  why: Spawning, skills and asking the user stay off even when listed.
  basis: ran
  options: { reading: source }
  files:
    .neox/agents/boss.md: "---\nname: boss\ndescription: Wants helpers\ntools: [agent, explore, use_skill, ask_user, readfile]\n---\nDo the job.\n"
  expect:
    - path: .neox/agents/boss.md
      kind: agent
      status: active
      name: boss
      tools: [agent, explore, use_skill, ask_user, readfile]
  spawn:
    request: { agent: boss, sessionModel: main-model }
    expect:
      ok: true
      allows: [readfile]
      denies: [agent, explore, use_skill, ask_user]

- id: foreign-and-legacy-names-match-nothing
  host: neox
  why: Tool names are exact, with no aliases and no wildcard.
  basis: ran
  options: { reading: source }
  files:
    .neox/agents/ported.md: "---\nname: ported\ndescription: Came from elsewhere\ntools: [Read, read_file, grep, \"*\", list_directory]\n---\nDo the job.\n"
  expect:
    - path: .neox/agents/ported.md
      kind: agent
      status: active
      name: ported
      tools: [Read, read_file, grep, "*", list_directory]
  spawn:
    request: { agent: ported, sessionModel: main-model }
    expect:
      ok: true
      allows: [list_directory]
      denies: [readfile, search, write_file]

- id: unknown-base-becomes-shell
  host: neox
  why: A base that is not an exact type id falls back to shell.
  basis: ran
  options: { reading: source }
  files:
    .neox/agents/peek.md: "---\nname: peek\ndescription: Meant to be read-only\nbase: Plan\n---\nDo the job.\n"
  expect:
    - { path: .neox/agents/peek.md, kind: agent, status: active, name: peek }
  spawn:
    request: { agent: peek, sessionModel: main-model }
    expect:
      ok: true
      allows: [execute_shell, write_file, delete_file]

- id: comment-after-base-becomes-shell
  host: neox
  why: A trailing comment is part of the value, which makes the base unknown.
  basis: ran
  options: { reading: source }
  files:
    .neox/agents/noted.md: "---\nname: noted\ndescription: Meant to be read-only\nbase: plan # no writes\n---\nDo the job.\n"
  expect:
    - { path: .neox/agents/noted.md, kind: agent, status: active, name: noted }
  spawn:
    request: { agent: noted, sessionModel: main-model }
    expect:
      ok: true
      allows: [execute_shell, edit]

- id: omitted-type-is-shell
  host: neox
  why: A call without a type runs the shell type, although the docs name code.
  basis: ran
  options: { reading: source }
  files: {}
  expect:
    - { path: "builtin:shell", kind: agent, status: active, name: shell }
  spawn:
    request: { sessionModel: main-model }
    expect:
      ok: true
      allows: [edit, execute_shell, run_tests]
      denies: [git_commit, edit_batch, agent, browser_run]

- id: code-edits-without-commands
  host: neox
  why: The code type edits but runs nothing, and the requested type is trimmed and lower-cased.
  basis: source
  options: { reading: source }
  files: {}
  expect:
    - { path: "builtin:code", kind: agent, status: active, name: code }
  spawn:
    request:
      agent: " Code "
      sessionModel: main-model
    expect:
      ok: true
      allows: [edit, write_file, rename_file]
      denies: [execute_shell, run_tests]

- id: research-has-plain-write-file
  host: neox
  why: The research type holds the ordinary write tool but cannot edit or run commands.
  basis: ran
  options: { reading: source }
  files: {}
  expect:
    - { path: "builtin:research", kind: agent, status: active, name: research }
  spawn:
    request: { agent: research, sessionModel: main-model }
    expect:
      ok: true
      allows: [write_file, create_directory, web_search]
      denies: [edit, delete_file, execute_shell]

- id: verify-has-shell-but-no-file-tools
  host: neox
  why: The verify type has the general shell tool, no file-writing tool and no test runner tool.
  basis: ran
  options: { reading: source }
  files: {}
  expect:
    - { path: "builtin:verify", kind: agent, status: active, name: verify }
  spawn:
    request: { agent: verify, sessionModel: main-model }
    expect:
      ok: true
      allows: [execute_shell, bash_output, readfile]
      denies: [write_file, edit, run_tests]

- id: online-browses-and-writes
  host: neox
  why: The online type has the browser and write_file, but no code search and no shell.
  basis: ran
  options: { reading: source }
  files: {}
  expect:
    - { path: "builtin:online", kind: agent, status: active, name: online }
  spawn:
    request: { agent: online, sessionModel: main-model }
    expect:
      ok: true
      allows: [browser_run, browser_click, web_fetch, write_file]
      denies: [search, edit, execute_shell]

- id: configured-default-beats-main-model
  host: neox
  why: With no model on the role or the call, a configured sub-agent model is used before the main one.
  basis: source
  options: { reading: source }
  files:
    .neox/agents/helper.md: "---\nname: helper\ndescription: No model of its own\n---\nDo the job.\n"
  expect:
    - { path: .neox/agents/helper.md, kind: agent, status: active, name: helper, model: null }
  spawn:
    request: { agent: helper, sessionModel: main-model, subagentModel: side-model }
    expect: { ok: true, model: side-model }

- id: role-model-beats-configured-default
  host: neox
  why: The model in the role file outranks the configured sub-agent model.
  basis: source
  options: { reading: source }
  files:
    .neox/agents/heavy.md: "---\nname: heavy\ndescription: Pinned model\nmodel: big-model\n---\nDo the job.\n"
  expect:
    - { path: .neox/agents/heavy.md, kind: agent, status: active, name: heavy, model: big-model }
  spawn:
    request: { agent: heavy, sessionModel: main-model, subagentModel: side-model }
    expect: { ok: true, model: big-model }

- id: call-model-beats-role-model
  host: neox
  why: A model named in the call outranks the role file.
  basis: source
  options: { reading: source }
  files:
    .neox/agents/heavy.md: "---\nname: heavy\ndescription: Pinned model\nmodel: big-model\n---\nDo the job.\n"
  expect:
    - { path: .neox/agents/heavy.md, kind: agent, status: active, name: heavy, model: big-model }
  spawn:
    request: { agent: heavy, sessionModel: main-model, model: small-model }
    expect: { ok: true, model: small-model }

- id: inherit-is-a-literal-model-id
  host: neox
  why: Roles have no inherit keyword, so the word is passed on as a model id.
  basis: source
  options: { reading: source }
  files:
    .neox/agents/heir.md: "---\nname: heir\ndescription: Ported role\nmodel: inherit\n---\nDo the job.\n"
  expect:
    - { path: .neox/agents/heir.md, kind: agent, status: active, name: heir, model: inherit }
  spawn:
    request: { agent: heir, sessionModel: main-model }
    expect: { ok: true, model: inherit }

- id: third-agent-starts
  host: neox
  why: With two running, one more sub-agent may start.
  basis: docs
  options: { reading: source }
  files: {}
  expect:
    - { path: "builtin:plan", kind: agent, status: active, name: plan }
  spawn:
    request: { agent: plan, running: 2, sessionModel: main-model }
    expect: { ok: true }

- id: fourth-agent-is-not-created
  host: neox
  why: With three running, the next dispatch fails and is not queued.
  basis: docs
  options: { reading: source }
  files: {}
  expect:
    - { path: "builtin:plan", kind: agent, status: active, name: plan }
  spawn:
    request: { agent: plan, running: 3, sessionModel: main-model }
    expect: { ok: false }

- id: fork-ignores-role-limits
  host: neox
  why: A fork takes the tools and model of the main agent, whatever role is named.
  basis: source
  options: { reading: source }
  files:
    .neox/agents/viewer.md: "---\nname: viewer\ndescription: Read-only\nbase: plan\nmodel: small-model\n---\nDo the job.\n"
  expect:
    - { path: .neox/agents/viewer.md, kind: agent, status: active, name: viewer }
  spawn:
    request: { agent: viewer, fork: true, sessionModel: main-model }
    expect:
      ok: true
      model: main-model
      allows: [write_file, execute_shell]

- id: skill-id-is-the-folder
  host: neox
  why: A skill is keyed by its folder, so equal name keys do not clash.
  basis: ran
  options: { reading: source }
  files:
    .neox/skills/ship/SKILL.md: "---\nname: Release Helper\ndescription: Cuts a release\n---\nDo the job.\n"
    .neox/skills/hotfix/SKILL.md: "---\nname: Release Helper\ndescription: Cuts a patch\n---\nDo the job.\n"
  expect:
    - {
        path: .neox/skills/ship/SKILL.md,
        kind: skill,
        status: active,
        name: ship,
        description: Cuts a release,
        model: null,
        tools: null,
        userInvocable: true,
        modelInvocable: true,
      }
    - { path: .neox/skills/hotfix/SKILL.md, kind: skill, status: active, name: hotfix }

- id: skill-scope-order
  host: neox
  why: Project .neox beats project .claude, which beats the user folder; the home .claude folder is not read.
  basis: source
  options: { reading: source }
  files:
    ~/.neox/skills/lint/SKILL.md: "---\nname: lint\ndescription: User\n---\nDo the job.\n"
    .claude/skills/lint/SKILL.md: "---\nname: lint\ndescription: Claude folder\n---\nDo the job.\n"
    .neox/skills/lint/SKILL.md: "---\nname: lint\ndescription: Neox folder\n---\nDo the job.\n"
    ~/.neox/skills/fmt/SKILL.md: "---\nname: fmt\ndescription: User\n---\nDo the job.\n"
    .claude/skills/fmt/SKILL.md: "---\nname: fmt\ndescription: Claude folder\n---\nDo the job.\n"
    ~/.claude/skills/far/SKILL.md: "---\nname: far\ndescription: Home Claude folder\n---\nDo the job.\n"
  expect:
    - { path: .neox/skills/lint/SKILL.md, kind: skill, status: active }
    - {
        path: .claude/skills/lint/SKILL.md,
        kind: skill,
        status: shadowed,
        shadowedBy: .neox/skills/lint/SKILL.md,
      }
    - {
        path: ~/.neox/skills/lint/SKILL.md,
        kind: skill,
        status: shadowed,
        shadowedBy: .neox/skills/lint/SKILL.md,
      }
    - { path: .claude/skills/fmt/SKILL.md, kind: skill, status: active }
    - {
        path: ~/.neox/skills/fmt/SKILL.md,
        kind: skill,
        status: shadowed,
        shadowedBy: .claude/skills/fmt/SKILL.md,
      }
    - { path: ~/.claude/skills/far/SKILL.md, kind: skill, status: skipped }

- id: skill-may-replace-built-in
  host: neox
  why: Unlike a role, a skill can take over a built-in of the same id.
  basis: source
  options: { reading: source }
  files:
    ~/.neox/skills/review/SKILL.md: "---\nname: House review\ndescription: Our checklist\n---\nDo the job.\n"
  expect:
    - { path: ~/.neox/skills/review/SKILL.md, kind: skill, status: active, name: review }
    - {
        path: "builtin:review",
        kind: skill,
        status: shadowed,
        shadowedBy: ~/.neox/skills/review/SKILL.md,
      }

- id: skill-requirements
  host: neox
  why: A skill needs a name of at most 64 characters, a description, and a folder directly under skills.
  basis: ran
  options: { reading: source }
  files:
    .neox/skills/anon/SKILL.md: "---\ndescription: No name\n---\nDo the job.\n"
    .neox/skills/blank/SKILL.md: "---\nname: blank\n---\nDo the job.\n"
    .neox/skills/long/SKILL.md: "---\nname: nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn\ndescription: Name too long\n---\nDo the job.\n"
    .neox/skills/group/inner/SKILL.md: "---\nname: inner\ndescription: Too deep\n---\nDo the job.\n"
    .neox/skills/loose.md: "---\nname: loose\ndescription: No folder\n---\nDo the job.\n"
  expect:
    - { path: .neox/skills/anon/SKILL.md, kind: skill, status: skipped }
    - { path: .neox/skills/blank/SKILL.md, kind: skill, status: skipped }
    - { path: .neox/skills/long/SKILL.md, kind: skill, status: skipped }
    - { path: .neox/skills/group/inner/SKILL.md, kind: skill, status: skipped }
    - { path: .neox/skills/loose.md, kind: skill, status: skipped }

- id: skill-visibility-flags
  host: neox
  why: user-invocable false hides a skill from both lists, and only the camel-case key hides it from the model alone.
  basis: ran
  options: { reading: source }
  files:
    .neox/skills/quiet/SKILL.md: "---\nname: quiet\ndescription: Hidden\nuser-invocable: false\n---\nDo the job.\n"
    .neox/skills/manual/SKILL.md: "---\nname: manual\ndescription: User only\ndisableModelInvocation: true\n---\nDo the job.\n"
    .neox/skills/kebab/SKILL.md: "---\nname: kebab\ndescription: Wrong spelling\ndisable-model-invocation: true\n---\nDo the job.\n"
  expect:
    - {
        path: .neox/skills/quiet/SKILL.md,
        kind: skill,
        status: active,
        userInvocable: false,
        modelInvocable: false,
      }
    - {
        path: .neox/skills/manual/SKILL.md,
        kind: skill,
        status: active,
        userInvocable: true,
        modelInvocable: false,
      }
    - {
        path: .neox/skills/kebab/SKILL.md,
        kind: skill,
        status: active,
        userInvocable: true,
        modelInvocable: true,
      }

- id: skill-parser-takes-bom-and-blocks
  host: neox
  why: The skill parser accepts a BOM, folds block scalars and drops model inherit.
  basis: ran
  options: { reading: source }
  files:
    .neox/skills/folded/SKILL.md: "\uFEFF---\nname: folded\ndescription: >-\n  Sorts the\n  changelog\nmodel: inherit\n---\nDo the job.\n"
  expect:
    - {
        path: .neox/skills/folded/SKILL.md,
        kind: skill,
        status: active,
        description: Sorts the changelog,
        model: null,
      }

- id: skill-tools-live-under-neox
  host: neox
  why: Only neox.allowedTools is a skill allowlist; the top-level key is ignored.
  basis: ran
  options: { reading: source }
  files:
    .neox/skills/nested/SKILL.md: "---\nname: nested\ndescription: Restricted\nneox:\n  allowedTools: [readfile, search]\n---\nDo the job.\n"
    .neox/skills/top/SKILL.md: "---\nname: top\ndescription: Not restricted\nallowed-tools: [readfile]\n---\nDo the job.\n"
  expect:
    - path: .neox/skills/nested/SKILL.md
      kind: skill
      status: active
      tools: [readfile, search]
    - { path: .neox/skills/top/SKILL.md, kind: skill, status: active, tools: null }
