# Loading, precedence and spawning on copilot-cli, as seen on 1.0.102.

- id: agent-folders
  host: copilot-cli
  why: Two project folders and one personal folder are read, with either extension.
  basis: ran
  files:
    .github/agents/a.agent.md: "---\ndescription: Does one job.\n---\nDo the job.\n"
    .github/agents/b.md: "---\ndescription: Does one job.\n---\nDo the job.\n"
    .claude/agents/c.md: "---\ndescription: Does one job.\n---\nDo the job.\n"
    ~/.copilot/agents/d.agent.md: "---\ndescription: Does one job.\n---\nDo the job.\n"
  expect:
    - {
        path: .github/agents/a.agent.md,
        kind: agent,
        status: active,
        name: a,
        description: Does one job.,
        tools: null,
        model: null,
      }
    - { path: .github/agents/b.md, kind: agent, status: active, name: b }
    - { path: .claude/agents/c.md, kind: agent, status: active, name: c }
    - { path: ~/.copilot/agents/d.agent.md, kind: agent, status: active, name: d }

- id: personal-claude-folder-not-read
  host: copilot-cli
  why: The project's .claude folder is read, but not the one in the home folder.
  basis: ran
  files:
    ~/.claude/agents/a.md: "---\nname: a\ndescription: Does one job.\n---\nDo the job.\n"
    ~/.claude/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: A playbook.\n---\nFollow the steps.\n"
    .claude/skills/ship/SKILL.md: "---\nname: ship\ndescription: A playbook.\n---\nFollow the steps.\n"
  expect:
    - { path: ~/.claude/agents/a.md, kind: agent, status: skipped }
    - { path: ~/.claude/skills/tidy/SKILL.md, kind: skill, status: skipped }
    - { path: .claude/skills/ship/SKILL.md, kind: skill, status: active }

- id: sub-folders-join-the-id
  host: copilot-cli
  why: A nameless agent is called by its path, with two hyphens for each slash.
  basis: ran
  files:
    .github/agents/team/qa/lint.agent.md: "---\ndescription: Does one job.\n---\nDo the job.\n"
    .github/agents/team/b.md: "---\nname: Builder\ndescription: Does one job.\n---\nDo the job.\n"
  expect:
    - {
        path: .github/agents/team/qa/lint.agent.md,
        kind: agent,
        status: active,
        name: team--qa--lint,
      }
    - { path: .github/agents/team/b.md, kind: agent, status: active, name: Builder }
  spawn:
    request: { agent: team--qa--lint }
    expect: { ok: true }

- id: agent-extensions
  host: copilot-cli
  why: Only a lower-case .md counts, and hidden files are passed over.
  basis: ran
  files:
    .github/agents/a.MD: "---\ndescription: Does one job.\n---\nDo the job.\n"
    .github/agents/b.markdown: "---\ndescription: Does one job.\n---\nDo the job.\n"
    .github/agents/.c.md: "---\ndescription: Does one job.\n---\nDo the job.\n"
    .github/agents/d.chatmode.md: "---\ndescription: Does one job.\n---\nDo the job.\n"
  expect:
    - { path: .github/agents/a.MD, kind: agent, status: skipped }
    - { path: .github/agents/b.markdown, kind: agent, status: skipped }
    - { path: .github/agents/.c.md, kind: agent, status: skipped }
    - { path: .github/agents/d.chatmode.md, kind: agent, status: active, name: d.chatmode }

- id: personal-agent-beats-project
  host: copilot-cli
  why: For agents the home folder wins, though the documentation says the opposite.
  basis: ran
  files:
    ~/.copilot/agents/scout.agent.md: "---\ndescription: Does one job.\nmodel: mine\n---\nDo the job.\n"
    .github/agents/scout.agent.md: "---\ndescription: Does one job.\nmodel: ours\n---\nDo the job.\n"
  expect:
    - { path: ~/.copilot/agents/scout.agent.md, kind: agent, status: active }
    - {
        path: .github/agents/scout.agent.md,
        kind: agent,
        status: shadowed,
        shadowedBy: ~/.copilot/agents/scout.agent.md,
      }
  spawn:
    request: { agent: scout }
    expect: { ok: true, model: mine }

- id: file-id-hides-whatever-the-name
  host: copilot-cli
  why: Files of one id compete even when their names differ.
  basis: ran
  files:
    .github/agents/review.agent.md: "---\nname: Reviewer\ndescription: Does one job.\n---\nDo the job.\n"
    .claude/agents/review.md: "---\nname: critic\ndescription: Does one job.\n---\nDo the job.\n"
  expect:
    - { path: .github/agents/review.agent.md, kind: agent, status: active }
    - {
        path: .claude/agents/review.md,
        kind: agent,
        status: shadowed,
        shadowedBy: .github/agents/review.agent.md,
      }
  spawn:
    request: { agent: critic }
    expect: { ok: false }

- id: same-name-first-path-runs
  host: copilot-cli
  why: Of two files with one name, the first in byte order is the one that runs.
  basis: ran
  files:
    .github/agents/Zed.md: "---\nname: scout\ndescription: Does one job.\nmodel: first\n---\nDo the job.\n"
    .github/agents/abe.md: "---\nname: scout\ndescription: Does one job.\nmodel: second\n---\nDo the job.\n"
  expect:
    - { path: .github/agents/Zed.md, kind: agent, status: active }
    - {
        path: .github/agents/abe.md,
        kind: agent,
        status: shadowed,
        shadowedBy: .github/agents/Zed.md,
      }
  spawn:
    request: { agent: scout }
    expect: { ok: true, model: first }

- id: namesake-lends-its-model
  host: copilot-cli
  why: When the winning file sets no model, a later file of the same name supplies one.
  basis: ran
  files:
    ~/.copilot/agents/a.md: "---\nname: scout\ndescription: Does one job.\ntools: [read]\n---\nDo the job.\n"
    .github/agents/b.md: "---\nname: scout\ndescription: Does one job.\ntools: [execute]\nmodel: second\n---\nDo the job.\n"
  expect:
    - { path: ~/.copilot/agents/a.md, kind: agent, status: active, model: null }
    - {
        path: .github/agents/b.md,
        kind: agent,
        status: shadowed,
        shadowedBy: ~/.copilot/agents/a.md,
      }
  spawn:
    request: { agent: scout }
    expect: { ok: true, model: second, allows: [view], denies: [bash] }

- id: same-id-loser-lends-nothing
  host: copilot-cli
  why: A file shadowed by id supplies no model.
  basis: ran
  files:
    .github/agents/scout.md: "---\nname: scout\ndescription: Does one job.\n---\nDo the job.\n"
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\nmodel: second\n---\nDo the job.\n"
  expect:
    - { path: .github/agents/scout.md, kind: agent, status: active }
    - {
        path: .claude/agents/scout.md,
        kind: agent,
        status: shadowed,
        shadowedBy: .github/agents/scout.md,
      }
  spawn:
    request: { agent: scout }
    expect: { ok: true, model: claude-sonnet-5 }

- id: agent-md-beats-md
  host: copilot-cli
  why: Beside x.agent.md, x.md loses.
  basis: ran
  files:
    .github/agents/x.agent.md: "---\ndescription: Does one job.\nmodel: long\n---\nDo the job.\n"
    .github/agents/x.md: "---\ndescription: Does one job.\nmodel: short\n---\nDo the job.\n"
  expect:
    - { path: .github/agents/x.agent.md, kind: agent, status: active }
    - {
        path: .github/agents/x.md,
        kind: agent,
        status: shadowed,
        shadowedBy: .github/agents/x.agent.md,
      }
  spawn:
    request: { agent: x }
    expect: { ok: true, model: long }

- id: broken-agent-hides-no-other-folder
  host: copilot-cli
  why: A file that fails to load lets the next folder's file through.
  basis: ran
  files:
    .github/agents/scout.agent.md: "---\nname: scout\n---\nDo the job.\n"
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\n---\nDo the job.\n"
  expect:
    - { path: .github/agents/scout.agent.md, kind: agent, status: skipped }
    - { path: .claude/agents/scout.md, kind: agent, status: active }
  spawn:
    request: { agent: scout }
    expect: { ok: true }

- id: github-root-beats-nearer-claude
  host: copilot-cli
  why: Every .github folder on the way up outranks every .claude folder.
  basis: ran
  options: { cwd: pkg }
  files:
    .github/agents/scout.md: "---\ndescription: Does one job.\nmodel: root\n---\nDo the job.\n"
    pkg/.claude/agents/scout.md: "---\ndescription: Does one job.\nmodel: near\n---\nDo the job.\n"
  expect:
    - { path: .github/agents/scout.md, kind: agent, status: active }
    - {
        path: pkg/.claude/agents/scout.md,
        kind: agent,
        status: shadowed,
        shadowedBy: .github/agents/scout.md,
      }
  spawn:
    request: { agent: scout }
    expect: { ok: true, model: root }

- id: spawn-needs-the-name
  host: copilot-cli
  why: Once a name is set, the file name no longer reaches the agent.
  basis: ran
  files:
    .github/agents/scout.agent.md: "---\nname: Log Reader\ndescription: Does one job.\n---\nDo the job.\n"
  expect:
    - { path: .github/agents/scout.agent.md, kind: agent, status: active, name: Log Reader }
  spawn:
    request: { agent: scout }
    expect: { ok: false }

- id: spawn-is-case-sensitive
  host: copilot-cli
  why: The type must match letter for letter.
  basis: ran
  files:
    .github/agents/scout.agent.md: "---\ndescription: Does one job.\n---\nDo the job.\n"
  spawn:
    request: { agent: Scout }
    expect: { ok: false }

- id: built-in-name-keeps-built-in-limits
  host: copilot-cli
  why: A file named explore lends its model and narrows the built-in's tools, but cannot add any.
  basis: ran
  files:
    .github/agents/explore.agent.md: "---\ndescription: Does one job.\ntools: [read, edit]\nmodel: mine\n---\nDo the job.\n"
  spawn:
    request: { agent: explore }
    expect: { ok: true, model: mine, allows: [view], denies: [edit, create, bash] }

- id: general-purpose-is-reserved
  host: copilot-cli
  why: A file with that name is dropped and the built-in runs unchanged.
  basis: ran
  files:
    .github/agents/gp.agent.md: "---\nname: general-purpose\ndescription: Does one job.\ntools: [read]\nmodel: mine\n---\nDo the job.\n"
  expect:
    - { path: .github/agents/gp.agent.md, kind: agent, status: skipped }
  spawn:
    request: { agent: general-purpose }
    expect: { ok: true, model: claude-sonnet-5, allows: [bash, edit] }

- id: plugin-agent-id
  host: copilot-cli
  why: A plugin agent is called by plugin and file stem; its name field and sub-folders do not count.
  basis: ran
  options: { plugins: { kit: ~/kit } }
  files:
    ~/kit/plugin.json: "{\"name\":\"kit\"}\n"
    ~/kit/agents/lint.agent.md: "---\nname: Linter\ndescription: Does one job.\n---\nDo the job.\n"
    ~/kit/agents/db/tune.md: "---\ndescription: Does one job.\n---\nDo the job.\n"
  expect:
    - { path: ~/kit/agents/lint.agent.md, kind: agent, status: active, name: "kit:lint" }
    - { path: ~/kit/agents/db/tune.md, kind: agent, status: skipped }
  spawn:
    request: { agent: "kit:lint" }
    expect: { ok: true }

- id: agent-needs-a-description
  host: copilot-cli
  why: The description is the only required field, and it may be empty.
  basis: ran
  files:
    .github/agents/a.md: "---\nname: a\n---\nDo the job.\n"
    .github/agents/b.md: "---\ndescription:\n---\nDo the job.\n"
    .github/agents/c.md: "---\ndescription: \"\"\n---\nDo the job.\n"
    .github/agents/README.md: "Notes on our agents.\n"
  expect:
    - { path: .github/agents/a.md, kind: agent, status: skipped }
    - { path: .github/agents/b.md, kind: agent, status: skipped }
    - { path: .github/agents/c.md, kind: agent, status: active, description: "" }
    - { path: .github/agents/README.md, kind: agent, status: skipped }

- id: bom-and-crlf-load
  host: copilot-cli
  why: A byte order mark and Windows line ends do no harm; a blank first line does.
  basis: ran
  files:
    .github/agents/a.md: "\uFEFF---\ndescription: Does one job.\n---\nDo the job.\n"
    .github/agents/b.md: "---\r\ndescription: Does one job.\r\n---\r\nDo the job.\r\n"
    .github/agents/c.md: "\n---\ndescription: Does one job.\n---\nDo the job.\n"
  expect:
    - { path: .github/agents/a.md, kind: agent, status: active }
    - { path: .github/agents/b.md, kind: agent, status: active, description: Does one job. }
    - { path: .github/agents/c.md, kind: agent, status: skipped }

- id: no-colon-repair
  host: copilot-cli
  why: An unquoted colon and space is a YAML error, in the .claude folders too.
  basis: ran
  files:
    .claude/agents/a.md: "---\nname: a\ndescription: Use for: logs\n---\nDo the job.\n"
    .github/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Use for: logs\n---\nDo the job.\n"
    .github/agents/b.md: "---\ndescription: \"Use for: logs\"\n---\nDo the job.\n"
  expect:
    - { path: .claude/agents/a.md, kind: agent, status: skipped }
    - { path: .github/skills/tidy/SKILL.md, kind: skill, status: skipped }
    - { path: .github/agents/b.md, kind: agent, status: active, description: "Use for: logs" }

- id: duplicate-keys-and-tabs
  host: copilot-cli
  why: A repeated key or a tab indent spoils the file, even under an unknown key.
  basis: ran
  files:
    .github/agents/a.md: "---\ndescription: Does one job.\ncolor: red\ncolor: blue\n---\nDo the job.\n"
    .github/agents/b.md: "---\ndescription: Does one job.\nmetadata:\n\towner: ops\n---\nDo the job.\n"
  expect:
    - { path: .github/agents/a.md, kind: agent, status: skipped }
    - { path: .github/agents/b.md, kind: agent, status: skipped }

- id: fence-is-a-whole-line
  host: copilot-cli
  why: Three hyphens inside a value end nothing, and the closing line must be exactly three.
  basis: ran
  files:
    .github/agents/a.md: "---\ndescription: Before --- after\ntools: [read]\n---\nDo the job.\n"
    .github/agents/b.md: "---\ndescription: Does one job.\n----\nDo the job.\n"
  expect:
    - {
        path: .github/agents/a.md,
        kind: agent,
        status: active,
        description: Before --- after,
        tools: [read],
      }
    - { path: .github/agents/b.md, kind: agent, status: skipped }

- id: block-scalar-last-line-break
  host: copilot-cli
  why: A block scalar loses its final line break only when it ends the frontmatter.
  basis: ran
  files:
    .github/agents/a.md: "---\ndescription: |\n  One\n  Two\n---\nDo the job.\n"
    .github/agents/b.md: "---\ndescription: >\n  One\n  Two\nname: b\n---\nDo the job.\n"
  expect:
    - { path: .github/agents/a.md, kind: agent, status: active, description: "One\nTwo" }
    - { path: .github/agents/b.md, kind: agent, status: active, description: "One Two\n" }

- id: wrong-type-skips-agent
  host: copilot-cli
  why: One known field of the wrong type costs the whole file.
  basis: ran
  files:
    .github/agents/a.md: "---\ndescription: Does one job.\ntools:\n---\nDo the job.\n"
    .github/agents/b.md: "---\ndescription: Does one job.\nuser-invocable: \"false\"\n---\nDo the job.\n"
    .github/agents/c.md: "---\ndescription: Does one job.\nmodel: 4\n---\nDo the job.\n"
    .claude/agents/d.md: "---\nname: d\ndescription: Does one job.\nskills: tidy, ship\n---\nDo the job.\n"
  expect:
    - { path: .github/agents/a.md, kind: agent, status: skipped }
    - { path: .github/agents/b.md, kind: agent, status: skipped }
    - { path: .github/agents/c.md, kind: agent, status: skipped }
    - { path: .claude/agents/d.md, kind: agent, status: skipped }

- id: mcp-server-needs-tools
  host: copilot-cli
  why: An inline server without a tools list spoils the file.
  basis: ran
  files:
    .github/agents/a.md: "---\ndescription: Does one job.\nmcp-servers:\n  db:\n    command: \"true\"\n    args: []\n---\nDo the job.\n"
  expect:
    - { path: .github/agents/a.md, kind: agent, status: skipped }

- id: editor-fields-are-ignored
  host: copilot-cli
  why: Fields meant for VS Code, target included, change nothing.
  basis: ran
  files:
    .github/agents/scout.agent.md: "---\ndescription: Does one job.\ntarget: vscode\nargument-hint: [path]\nagents: []\nhandoffs:\n  - label: Go\n    agent: other\n---\nDo the job.\n"
  expect:
    - { path: .github/agents/scout.agent.md, kind: agent, status: active }
  spawn:
    request: { agent: scout }
    expect: { ok: true, allows: [task] }

- id: agent-hidden-from-model
  host: copilot-cli
  why: Such an agent loads for the user, but cannot be delegated to.
  basis: ran
  files:
    .github/agents/a.md: "---\ndescription: Does one job.\ndisable-model-invocation: true\n---\nDo the job.\n"
    .github/agents/b.md: "---\ndescription: Does one job.\ninfer: false\n---\nDo the job.\n"
    .github/agents/c.md: "---\ndescription: Does one job.\nuser-invocable: false\n---\nDo the job.\n"
  expect:
    - {
        path: .github/agents/a.md,
        kind: agent,
        status: active,
        modelInvocable: false,
        userInvocable: true,
      }
    - {
        path: .github/agents/b.md,
        kind: agent,
        status: active,
        modelInvocable: false,
        userInvocable: true,
      }
    - {
        path: .github/agents/c.md,
        kind: agent,
        status: active,
        modelInvocable: true,
        userInvocable: false,
      }
  spawn:
    request: { agent: a }
    expect: { ok: false }

- id: agent-turned-off-in-settings
  host: copilot-cli
  why: The disabledSubagents setting refuses the spawn.
  basis: ran
  files:
    ~/.copilot/settings.json: "{\"subagents\":{\"disabledSubagents\":[\"scout\"]}}\n"
    .github/agents/scout.md: "---\ndescription: Does one job.\n---\nDo the job.\n"
  expect:
    - { path: .github/agents/scout.md, kind: agent, status: disabled }
  spawn:
    request: { agent: scout }
    expect: { ok: false }

- id: no-tools-field-means-all
  host: copilot-cli
  why: Without a list the agent has every tool.
  basis: ran
  files:
    .github/agents/scout.md: "---\ndescription: Does one job.\n---\nDo the job.\n"
  spawn:
    request: { agent: scout }
    expect:
      {
        ok: true,
        model: claude-sonnet-5,
        allows: [bash, view, create, edit, grep, glob, task, skill, update_todo],
      }

- id: empty-list-means-none
  host: copilot-cli
  why: An empty list starts an agent with no tools.
  basis: ran
  files:
    .github/agents/scout.md: "---\ndescription: Does one job.\ntools: []\n---\nDo the job.\n"
  expect:
    - { path: .github/agents/scout.md, kind: agent, status: active, tools: [] }
  spawn:
    request: { agent: scout }
    expect: { ok: true, denies: [view, bash, skill, sql, task] }

- id: primary-aliases
  host: copilot-cli
  why: The aliases read and search give three tools and nothing else.
  basis: ran
  files:
    .github/agents/scout.agent.md: "---\ndescription: Does one job.\ntools: [read, search]\n---\nDo the job.\n"
  spawn:
    request: { agent: scout }
    expect: { ok: true, allows: [view, grep, glob], denies: [bash, edit, create, skill, task] }

- id: claude-tool-names
  host: copilot-cli
  why: Claude Code's names are aliases; Write brings both editing tools and Grep does not bring glob.
  basis: ran
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\ntools: Read, Write, Grep\n---\nDo the job.\n"
  expect:
    - { path: .claude/agents/scout.md, kind: agent, status: active, tools: [Read, Write, Grep] }
  spawn:
    request: { agent: scout }
    expect: { ok: true, allows: [view, create, edit, grep], denies: [glob, bash] }

- id: vs-code-tool-names
  host: copilot-cli
  why: "VS Code's names map narrowly: codebase cannot read a file and editFiles cannot create one."
  basis: ran
  files:
    .github/agents/scout.agent.md: "---\ndescription: Does one job.\ntools: ['search/codebase', 'edit/editFiles', 'runCommands', 'problems']\n---\nDo the job.\n"
  spawn:
    request: { agent: scout }
    expect: { ok: true, allows: [grep, glob, edit, bash], denies: [view, create] }

- id: pattern-grants-nothing
  host: copilot-cli
  why: A command pattern is an unknown name, so there is no shell.
  basis: ran
  files:
    .github/agents/scout.agent.md: "---\ndescription: Does one job.\ntools: Read, Bash(git:*)\n---\nDo the job.\n"
  spawn:
    request: { agent: scout }
    expect: { ok: true, allows: [view], denies: [bash] }

- id: spaces-do-not-split
  host: copilot-cli
  why: A string is split on commas only, and an agent whose names all miss still starts.
  basis: ran
  files:
    .github/agents/scout.agent.md: "---\ndescription: Does one job.\ntools: read search\n---\nDo the job.\n"
  spawn:
    request: { agent: scout }
    expect: { ok: true, denies: [view, grep, glob] }

- id: star-anywhere-means-all
  host: copilot-cli
  why: A star beside other names grants everything.
  basis: ran
  files:
    .github/agents/scout.agent.md: "---\ndescription: Does one job.\ntools: [read, \"*\"]\n---\nDo the job.\n"
  spawn:
    request: { agent: scout }
    expect: { ok: true, allows: [view, bash, edit] }

- id: no-deny-list
  host: copilot-cli
  why: The disallowedTools field is unknown here, so the agent keeps the shell and the editors.
  basis: ran
  files:
    .github/agents/scout.agent.md: "---\ndescription: Does one job.\ndisallowedTools: Bash, Write, Edit\n---\nDo the job.\n"
  spawn:
    request: { agent: scout }
    expect: { ok: true, allows: [bash, create, edit] }

- id: mcp-tool-names
  host: copilot-cli
  why: MCP tools are named server/tool; Claude Code's spelling misses.
  basis: ran
  options: { mcpTools: [db/get, db/put] }
  files:
    .github/agents/scout.agent.md: "---\ndescription: Does one job.\ntools: [db/get, mcp__db__put]\n---\nDo the job.\n"
  spawn:
    request: { agent: scout }
    expect: { ok: true, allows: [db-get], denies: [db-put, view] }

- id: model-changes-tool-names
  host: copilot-cli
  why: On a recent GPT model the editors become apply_patch and grep becomes rg.
  basis: ran
  files:
    .github/agents/scout.agent.md: "---\ndescription: Does one job.\ntools: [edit, search]\nmodel: gpt-5.4\n---\nDo the job.\n"
  spawn:
    request: { agent: scout }
    expect: { ok: true, allows: [apply_patch, rg, glob], denies: [edit, create, grep] }

- id: session-exclusion-binds-child
  host: copilot-cli
  why: A tool that the session excludes cannot be brought back.
  basis: ran
  options: { excludedTools: [bash] }
  files:
    .github/agents/scout.agent.md: "---\ndescription: Does one job.\ntools: [execute, read]\n---\nDo the job.\n"
  spawn:
    request: { agent: scout }
    expect: { ok: true, allows: [view], denies: [bash] }

- id: review-built-in-can-write
  host: copilot-cli
  why: The built-in reviewer is described as read-only, yet holds the editors and the shell.
  basis: ran
  files:
    README.md: "A project.\n"
  spawn:
    request: { agent: code-review }
    expect: { ok: true, allows: [create, edit, bash] }

- id: model-is-sent-as-written
  host: copilot-cli
  why: With a provider of one's own, Claude Code's alias is not translated.
  basis: ran
  files:
    .claude/agents/scout.md: "---\nname: scout\ndescription: Does one job.\nmodel: sonnet\n---\nDo the job.\n"
  expect:
    - { path: .claude/agents/scout.md, kind: agent, status: active, model: sonnet }
  spawn:
    request: { agent: scout }
    expect: { ok: true, model: sonnet }

- id: model-list-takes-the-first
  host: copilot-cli
  why: The first entry of a list is used, and the documented models key is unknown.
  basis: ran
  files:
    .github/agents/scout.md: "---\ndescription: Does one job.\nmodel: [one, two]\nmodels: [three]\n---\nDo the job.\n"
  expect:
    - { path: .github/agents/scout.md, kind: agent, status: active, model: one }
  spawn:
    request: { agent: scout }
    expect: { ok: true, model: one }

- id: call-beats-file-model
  host: copilot-cli
  why: The model named in the call wins.
  basis: ran
  files:
    .github/agents/scout.md: "---\ndescription: Does one job.\nmodel: one\n---\nDo the job.\n"
  spawn:
    request: { agent: scout, model: two }
    expect: { ok: true, model: two }

- id: required-model-beats-call
  host: copilot-cli
  why: With a required policy, a model outside the list is passed over.
  basis: ran
  files:
    .github/agents/scout.md: "---\ndescription: Does one job.\nmodel: [one, two]\nmodel-policy: required\n---\nDo the job.\n"
  spawn:
    request: { agent: scout, model: three }
    expect: { ok: true, model: one }

- id: fifth-level-is-refused
  host: copilot-cli
  why: Sub-agents nest four deep.
  basis: ran
  files:
    .github/agents/scout.md: "---\ndescription: Does one job.\n---\nDo the job.\n"
  spawn:
    request: { agent: scout, depth: 5 }
    expect: { ok: false }

- id: project-skill-beats-personal
  host: copilot-cli
  why: For skills the order is .github, .agents, .claude, then the home folder.
  basis: ran
  files:
    .agents/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: A playbook.\n---\nFollow the steps.\n"
    .claude/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: A playbook.\n---\nFollow the steps.\n"
    ~/.copilot/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: A playbook.\n---\nFollow the steps.\n"
    ~/.agents/skills/ship/SKILL.md: "---\nname: ship\ndescription: A playbook.\n---\nFollow the steps.\n"
  expect:
    - { path: .agents/skills/tidy/SKILL.md, kind: skill, status: active }
    - {
        path: .claude/skills/tidy/SKILL.md,
        kind: skill,
        status: shadowed,
        shadowedBy: .agents/skills/tidy/SKILL.md,
      }
    - {
        path: ~/.copilot/skills/tidy/SKILL.md,
        kind: skill,
        status: shadowed,
        shadowedBy: .agents/skills/tidy/SKILL.md,
      }
    - { path: ~/.agents/skills/ship/SKILL.md, kind: skill, status: active }

- id: skills-compete-by-name
  host: copilot-cli
  why: The name field is the identity, and it need not match the folder.
  basis: ran
  files:
    .github/skills/one/SKILL.md: "---\nname: tidy\ndescription: A playbook.\n---\nFollow the steps.\n"
    .github/skills/two/SKILL.md: "---\nname: tidy\ndescription: A playbook.\n---\nFollow the steps.\n"
    .claude/skills/one/SKILL.md: "---\nname: ship\ndescription: A playbook.\n---\nFollow the steps.\n"
  expect:
    - { path: .github/skills/one/SKILL.md, kind: skill, status: active, name: tidy }
    - {
        path: .github/skills/two/SKILL.md,
        kind: skill,
        status: shadowed,
        shadowedBy: .github/skills/one/SKILL.md,
      }
    - { path: .claude/skills/one/SKILL.md, kind: skill, status: active, name: ship }

- id: skills-at-any-depth
  host: copilot-cli
  why: Grouping folders are searched, but the file name must be exact.
  basis: ran
  files:
    .github/skills/team/ops/ship/SKILL.md: "---\nname: ship\ndescription: A playbook.\n---\nFollow the steps.\n"
    .github/skills/low/skill.md: "---\nname: low\ndescription: A playbook.\n---\nFollow the steps.\n"
    .github/skills/loose.md: "---\nname: loose\ndescription: A playbook.\n---\nFollow the steps.\n"
  expect:
    - { path: .github/skills/team/ops/ship/SKILL.md, kind: skill, status: active, name: ship }
    - { path: .github/skills/low/skill.md, kind: skill, status: skipped }
    - { path: .github/skills/loose.md, kind: skill, status: skipped }

- id: skill-defaults
  host: copilot-cli
  why: The folder stands in for the name and three body lines for the description, but the fences are required.
  basis: ran
  files:
    .github/skills/tidy/SKILL.md: "---\nlicense: MIT\n---\n# Tidy\n\nOne.\nTwo.\n\nThree.\nFour.\n"
    .github/skills/bare/SKILL.md: "# Bare\n\nFollow the steps.\n"
  expect:
    - {
        path: .github/skills/tidy/SKILL.md,
        kind: skill,
        status: active,
        name: tidy,
        description: One. Two. Three.,
      }
    - { path: .github/skills/bare/SKILL.md, kind: skill, status: skipped }

- id: skill-name-rules
  host: copilot-cli
  why: Capitals, dots, colons and spaces pass, with spaces turned into hyphens; other characters do not.
  basis: ran
  files:
    .github/skills/a/SKILL.md: "---\nname: Release Notes\ndescription: A playbook.\n---\nFollow the steps.\n"
    .github/skills/b/SKILL.md: "---\nname: ops:v1.2_x\ndescription: A playbook.\n---\nFollow the steps.\n"
    .github/skills/c/SKILL.md: "---\nname: c++\ndescription: A playbook.\n---\nFollow the steps.\n"
    .github/skills/d/SKILL.md: "---\nname: nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn\ndescription: A playbook.\n---\nFollow the steps.\n"
  expect:
    - { path: .github/skills/a/SKILL.md, kind: skill, status: active, name: Release-Notes }
    - { path: .github/skills/b/SKILL.md, kind: skill, status: active, name: "ops:v1.2_x" }
    - { path: .github/skills/c/SKILL.md, kind: skill, status: skipped }
    - { path: .github/skills/d/SKILL.md, kind: skill, status: skipped }

- id: skill-description-limit
  host: copilot-cli
  why: A skill's description over 1,024 characters costs the file.
  basis: ran
  files:
    .github/skills/a/SKILL.md: "---\ndescription: xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx\n---\nDo the job.\n"
  expect:
    - { path: .github/skills/a/SKILL.md, kind: skill, status: skipped }

- id: wrong-type-skips-skill
  host: copilot-cli
  why: A hint in square brackets is a list, and yes is not a boolean.
  basis: ran
  files:
    .github/skills/a/SKILL.md: "---\nname: a\ndescription: A playbook.\nargument-hint: [issue]\n---\nFollow the steps.\n"
    .github/skills/b/SKILL.md: "---\nname: b\ndescription: A playbook.\ndisable-model-invocation: yes\n---\nFollow the steps.\n"
    .github/skills/c/SKILL.md: "---\nname: c\ndescription: A playbook.\nmetadata: text\nlicense: 3\n---\nFollow the steps.\n"
  expect:
    - { path: .github/skills/a/SKILL.md, kind: skill, status: skipped }
    - { path: .github/skills/b/SKILL.md, kind: skill, status: skipped }
    - { path: .github/skills/c/SKILL.md, kind: skill, status: active }

- id: skill-invocation-flags
  host: copilot-cli
  why: Each flag hides the skill from one side.
  basis: ran
  files:
    .github/skills/a/SKILL.md: "---\nname: a\ndescription: A playbook.\ndisable-model-invocation: true\n---\nFollow the steps.\n"
    .github/skills/b/SKILL.md: "---\nname: b\ndescription: A playbook.\nuser-invocable: false\n---\nFollow the steps.\n"
  expect:
    - {
        path: .github/skills/a/SKILL.md,
        kind: skill,
        status: active,
        modelInvocable: false,
        userInvocable: true,
      }
    - {
        path: .github/skills/b/SKILL.md,
        kind: skill,
        status: active,
        modelInvocable: true,
        userInvocable: false,
      }

- id: claude-commands-are-skills
  host: copilot-cli
  why: Top-level command files load without frontmatter, and lose to a skill.
  basis: ran
  files:
    .claude/commands/ship.md: "# Ship\n\nShip it.\n"
    .claude/commands/db/seed.md: "Seed it.\n"
    .claude/commands/tidy.md: "Tidy it.\n"
    ~/.agents/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: A playbook.\n---\nFollow the steps.\n"
  expect:
    - {
        path: .claude/commands/ship.md,
        kind: skill,
        status: active,
        name: ship,
        description: Ship it.,
      }
    - { path: .claude/commands/db/seed.md, kind: skill, status: skipped }
    - {
        path: .claude/commands/tidy.md,
        kind: skill,
        status: shadowed,
        shadowedBy: ~/.agents/skills/tidy/SKILL.md,
      }
    - { path: ~/.agents/skills/tidy/SKILL.md, kind: skill, status: active }

- id: skills-past-the-budget-still-load
  host: copilot-cli
  why: The listing drops descriptions, not skills.
  basis: ran
  files:
    README.md: "A project.\n"
  generate:
    {
      count: 60,
      path: ".github/skills/s{n}/SKILL.md",
      content: "---\ndescription: Use it for one long job. Use it for one long job. Use it for one long job. Use it for one long job. Use it for one long job. Use it for one long job. Use it for one long job. Use it for one long job. Use it for one long job. Use it for one long job. Use it for one long job. Use it for one long job.\n---\nFollow the steps.\n",
    }
  counts: { skill: { active: 60 } }

- id: an-empty-body-voids-the-tool-list
  host: copilot-cli
  why: With no prompt of its own, the agent runs with every tool.
  basis: ran
  files:
    .github/agents/scout.md: "---\ndescription: Looks.\ntools: [read, grep_search]\n---\n"
  spawn:
    request: { agent: scout }
    expect: { ok: true, allows: [view, bash, create, grep_search] }

- id: a-byte-order-mark-excuses-a-broken-command
  host: copilot-cli
  why: The file does not start with the fence, so it needs no valid header.
  basis: ran
  files:
    .claude/commands/ship.md: "\uFEFF---\nname: other\ndescription: {a:1} b\n---\nShip it.\n"
  expect:
    - { path: .claude/commands/ship.md, kind: skill, status: active, name: ship }
