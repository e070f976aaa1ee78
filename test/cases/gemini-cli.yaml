# Loading, precedence and spawning on gemini-cli, each seen on 0.72.0.

- id: name-field-is-the-identity
  host: gemini-cli
  why: The file name plays no part.
  basis: ran
  files:
    .gemini/agents/file-7.agent.md: "---\nname: scout\ndescription: Does one job.\ntools: [read_file, glob]\nmodel: gemini-2.5-pro\n---\nDo the job.\n"
  options: { headless: true }
  expect:
    - {
        path: .gemini/agents/file-7.agent.md,
        kind: agent,
        status: active,
        name: scout,
        description: Does one job.,
        tools: [read_file, glob],
        model: gemini-2.5-pro,
      }
  spawn:
    request: { agent: scout, parentMode: yolo }
    expect:
      {
        ok: true,
        model: gemini-2.5-pro,
        allows: [read_file, glob, complete_task],
        denies: [write_file, grep_search],
      }

- id: misplaced-agent-files
  host: gemini-cli
  why: Only lower-case .md files directly in the folder count, and a leading underscore hides one.
  basis: ran
  files:
    .gemini/agents/team/a.md: "---\nname: a\ndescription: Does one job.\n---\nDo the job.\n"
    .gemini/agents/b.MD: "---\nname: b\ndescription: Does one job.\n---\nDo the job.\n"
    .gemini/agents/_c.md: "---\nname: c\ndescription: Does one job.\n---\nDo the job.\n"
    .gemini/agents/d.md: "---\nname: d\ndescription: Does one job.\n---\nDo the job.\n"
  expect:
    - { path: .gemini/agents/team/a.md, kind: agent, status: skipped }
    - { path: .gemini/agents/b.MD, kind: agent, status: skipped }
    - { path: .gemini/agents/_c.md, kind: agent, status: skipped }
    - { path: .gemini/agents/d.md, kind: agent, status: active }

- id: other-hosts-folders
  host: gemini-cli
  why: No folder of another host is read, except .agents/skills.
  basis: ran
  files:
    .claude/agents/a.md: "---\nname: a\ndescription: Does one job.\n---\nDo the job.\n"
    .claude/skills/b/SKILL.md: "---\nname: b\ndescription: A playbook.\n---\nFollow the steps.\n"
    .agents/skills/c/SKILL.md: "---\nname: c\ndescription: A playbook.\n---\nFollow the steps.\n"
  expect:
    - { path: .claude/agents/a.md, kind: agent, status: skipped }
    - { path: .claude/skills/b/SKILL.md, kind: skill, status: skipped }
    - { path: .agents/skills/c/SKILL.md, kind: skill, status: active, name: c }

- id: parents-are-not-searched
  host: gemini-cli
  why: Only the working directory is a project, even inside a repository.
  basis: ran
  files:
    .gemini/agents/a.md: "---\nname: a\ndescription: Does one job.\n---\nDo the job.\n"
    .gemini/skills/s/SKILL.md: "---\nname: s\ndescription: A playbook.\n---\nFollow the steps.\n"
    pkg/.gemini/agents/b.md: "---\nname: b\ndescription: Does one job.\n---\nDo the job.\n"
  options: { cwd: pkg }
  expect:
    - { path: .gemini/agents/a.md, kind: agent, status: skipped }
    - { path: .gemini/skills/s/SKILL.md, kind: skill, status: skipped }
    - { path: pkg/.gemini/agents/b.md, kind: agent, status: active }

- id: project-agent-beats-user
  host: gemini-cli
  why: The first definition registered wins.
  basis: ran
  files:
    .gemini/agents/a.md: "---\nname: scout\ndescription: Team copy.\n---\nDo the job.\n"
    ~/.gemini/agents/b.md: "---\nname: scout\ndescription: My copy.\n---\nDo the job.\n"
  expect:
    - { path: .gemini/agents/a.md, kind: agent, status: active, description: Team copy. }
    - {
        path: ~/.gemini/agents/b.md,
        kind: agent,
        status: shadowed,
        shadowedBy: .gemini/agents/a.md,
      }

- id: built-in-agent-wins
  host: gemini-cli
  why: A file cannot replace a built-in agent.
  basis: ran
  files:
    .gemini/agents/generalist.md: "---\nname: generalist\ndescription: Mine.\ntools: [read_file]\n---\nDo the job.\n"
  options: { headless: true }
  expect:
    - {
        path: .gemini/agents/generalist.md,
        kind: agent,
        status: shadowed,
        shadowedBy: builtin:generalist,
      }
  spawn:
    request: { agent: generalist, parentMode: yolo }
    expect: { ok: true, allows: [write_file, run_shell_command] }

- id: tie-in-one-folder
  host: gemini-cli
  why: The first file name in byte order wins.
  basis: ran
  files:
    ~/.gemini/agents/a.md: "---\nname: scout\ndescription: First.\n---\nDo the job.\n"
    ~/.gemini/agents/b.md: "---\nname: scout\ndescription: Second.\n---\nDo the job.\n"
  expect:
    - { path: ~/.gemini/agents/a.md, kind: agent, status: active }
    - {
        path: ~/.gemini/agents/b.md,
        kind: agent,
        status: shadowed,
        shadowedBy: ~/.gemini/agents/a.md,
      }

- id: unacknowledged-project-agent
  host: gemini-cli
  why: A project agent is off until the user acknowledges it, and a user agent of that name stands in. Skills need no such step.
  basis: ran
  files:
    .gemini/agents/scout.md: "---\nname: scout\ndescription: Team copy.\ntools: [read_file]\n---\nDo the job.\n"
    ~/.gemini/agents/scout.md: "---\nname: scout\ndescription: My copy.\n---\nDo the job.\n"
    .gemini/skills/s/SKILL.md: "---\nname: s\ndescription: A playbook.\n---\nFollow the steps.\n"
  options: { headless: true, acknowledged: false }
  expect:
    - { path: .gemini/agents/scout.md, kind: agent, status: disabled }
    - { path: ~/.gemini/agents/scout.md, kind: agent, status: active }
    - { path: .gemini/skills/s/SKILL.md, kind: skill, status: active }
  spawn:
    request: { agent: scout, parentMode: yolo }
    expect: { ok: true, allows: [write_file] }

- id: untrusted-headless-stops
  host: gemini-cli
  why: A headless session does not start in an untrusted folder.
  basis: ran
  stopsHost: true
  files:
    .gemini/agents/a.md: "---\nname: a\ndescription: Does one job.\n---\nDo the job.\n"
  options: { trusted: false, headless: true }
  expect:
    - { path: .gemini/agents/a.md, kind: agent, status: skipped }

- id: extension-agents
  host: gemini-cli
  why: Extension agents keep their bare names and lose to user agents.
  basis: ran
  files:
    ~/.gemini/extensions/kit/gemini-extension.json: "{\"name\":\"kit\",\"version\":\"1.0.0\"}\n"
    ~/.gemini/extensions/kit/agents/a.md: "---\nname: lint\ndescription: Kit copy.\n---\nDo the job.\n"
    ~/.gemini/extensions/kit/agents/b.md: "---\nname: tuner\ndescription: Does one job.\n---\nDo the job.\n"
    ~/.gemini/agents/lint.md: "---\nname: lint\ndescription: My copy.\n---\nDo the job.\n"
  options: { headless: true }
  expect:
    - {
        path: ~/.gemini/extensions/kit/agents/a.md,
        kind: agent,
        status: shadowed,
        shadowedBy: ~/.gemini/agents/lint.md,
      }
    - { path: ~/.gemini/extensions/kit/agents/b.md, kind: agent, status: active, name: tuner }
    - { path: ~/.gemini/agents/lint.md, kind: agent, status: active }
  spawn:
    request: { agent: kit:tuner, parentMode: yolo }
    expect: { ok: false }

- id: fence-must-open-the-file
  host: gemini-cli
  why: A blank first line or a missing closing fence means no frontmatter.
  basis: ran
  files:
    .gemini/agents/a.md: "\n---\nname: a\ndescription: Does one job.\n---\nDo the job.\n"
    .gemini/agents/b.md: "---\nname: b\ndescription: Does one job.\n"
    .gemini/skills/s/SKILL.md: "\n---\nname: s\ndescription: A playbook.\n---\nFollow the steps.\n"
  expect:
    - { path: .gemini/agents/a.md, kind: agent, status: skipped }
    - { path: .gemini/agents/b.md, kind: agent, status: skipped }
    - { path: .gemini/skills/s/SKILL.md, kind: skill, status: skipped }

- id: bom-and-crlf-are-fine
  host: gemini-cli
  why: A byte order mark and CRLF endings do no harm.
  basis: ran
  files:
    .gemini/agents/a.md: "\uFEFF---\r\nname: a\r\ndescription: Does one job.\r\n---\r\nDo the job.\r\n"
    .gemini/skills/s/SKILL.md: "\uFEFF---\r\nname: s\r\ndescription: A playbook.\r\n---\r\nFollow the steps.\r\n"
  expect:
    - {
        path: .gemini/agents/a.md,
        kind: agent,
        status: active,
        name: a,
        description: Does one job.,
      }
    - { path: .gemini/skills/s/SKILL.md, kind: skill, status: active, description: A playbook. }

- id: hyphens-inside-a-value
  host: gemini-cli
  why: Only a whole line closes the block.
  basis: ran
  files:
    .gemini/agents/a.md: "---\nname: a\ndescription: Before --- after\ntools: [glob]\n---\nDo the job.\n"
  options: { headless: true }
  expect:
    - {
        path: .gemini/agents/a.md,
        kind: agent,
        status: active,
        description: Before --- after,
        tools: [glob],
      }
  spawn:
    request: { agent: a, parentMode: yolo }
    expect: { ok: true, allows: [glob], denies: [write_file] }

- id: unquoted-colon
  host: gemini-cli
  why: Agents get no repair; skills fall back to the line reader.
  basis: ran
  files:
    .gemini/agents/a.md: "---\nname: a\ndescription: Use for: logs\n---\nDo the job.\n"
    .gemini/skills/s/SKILL.md: "---\nname: s\ndescription: Use for: logs\n---\nFollow the steps.\n"
  expect:
    - { path: .gemini/agents/a.md, kind: agent, status: skipped }
    - { path: .gemini/skills/s/SKILL.md, kind: skill, status: active, description: "Use for: logs" }

- id: block-scalars
  host: gemini-cli
  why: Block scalars work, and the description is not trimmed.
  basis: ran
  files:
    .gemini/agents/a.md: "---\nname: a\ndescription: >\n  One\n  two.\n---\nDo the job.\n"
    .gemini/agents/b.md: "---\nname: b\ndescription: |-\n  One\n  two.\n---\nDo the job.\n"
  expect:
    - { path: .gemini/agents/a.md, kind: agent, status: active, description: "One two.\n" }
    - { path: .gemini/agents/b.md, kind: agent, status: active, description: "One\ntwo." }

- id: repeated-key
  host: gemini-cli
  why: "A repeated key is a YAML error: the agent is skipped, and the skill takes the last value."
  basis: ran
  files:
    .gemini/agents/a.md: "---\nname: a\ndescription: First.\ndescription: Second.\n---\nDo the job.\n"
    .gemini/skills/s/SKILL.md: "---\nname: s\ndescription: First.\ndescription: Second.\n---\nFollow the steps.\n"
  expect:
    - { path: .gemini/agents/a.md, kind: agent, status: skipped }
    - { path: .gemini/skills/s/SKILL.md, kind: skill, status: active, description: Second. }

- id: unindented-continuation
  host: gemini-cli
  why: A flow list or quoted string may continue in column 1.
  basis: ran
  files:
    .gemini/agents/a.md: "---\nname: a\ndescription: Does one job.\ntools: [\nread_file,\nglob\n]\n---\nDo the job.\n"
    .gemini/agents/b.md: "---\nname: b\ndescription: \"One\ntwo.\"\n---\nDo the job.\n"
  options: { headless: true }
  expect:
    - { path: .gemini/agents/a.md, kind: agent, status: active, tools: [read_file, glob] }
    - { path: .gemini/agents/b.md, kind: agent, status: active, description: One two. }
  spawn:
    request: { agent: a, parentMode: yolo }
    expect: { ok: true, allows: [read_file, glob], denies: [replace] }

- id: required-fields
  host: gemini-cli
  why: Both kinds need a name and a description.
  basis: ran
  files:
    .gemini/agents/a.md: "---\ndescription: Nameless.\n---\nx\n"
    .gemini/agents/b.md: "---\nname: b\n---\nx\n"
    .gemini/skills/c/SKILL.md: "---\ndescription: Nameless.\n---\nx\n"
    .gemini/skills/d/SKILL.md: "---\nname: d\n---\nx\n"
  expect:
    - { path: .gemini/agents/a.md, kind: agent, status: skipped }
    - { path: .gemini/agents/b.md, kind: agent, status: skipped }
    - { path: .gemini/skills/c/SKILL.md, kind: skill, status: skipped }
    - { path: .gemini/skills/d/SKILL.md, kind: skill, status: skipped }

- id: agent-name-is-a-slug
  host: gemini-cli
  why: Only lower-case letters, digits, hyphens and underscores.
  basis: ran
  files:
    .gemini/agents/a.md: "---\nname: Scout\ndescription: Does one job.\n---\nDo the job.\n"
    .gemini/agents/b.md: "---\nname: log reader\ndescription: Does one job.\n---\nDo the job.\n"
    .gemini/agents/c.md: "---\nname: v1.2\ndescription: Does one job.\n---\nDo the job.\n"
    .gemini/agents/d.md: "---\nname: _log-reader_2\ndescription: Does one job.\n---\nDo the job.\n"
  expect:
    - { path: .gemini/agents/a.md, kind: agent, status: skipped }
    - { path: .gemini/agents/b.md, kind: agent, status: skipped }
    - { path: .gemini/agents/c.md, kind: agent, status: skipped }
    - { path: .gemini/agents/d.md, kind: agent, status: active, name: _log-reader_2 }

- id: unknown-key-skips-agent
  host: gemini-cli
  why: The agent schema is strict; skills ignore extra keys.
  basis: ran
  files:
    .gemini/agents/a.md: "---\nname: a\ndescription: Does one job.\ncolor: blue\n---\nDo the job.\n"
    .gemini/agents/b.md: "---\nname: b\ndescription: Does one job.\ndisallowedTools: [write_file]\n---\nDo the job.\n"
    .gemini/skills/s/SKILL.md: "---\nname: s\ndescription: A playbook.\ncolor: blue\n---\nFollow the steps.\n"
  expect:
    - { path: .gemini/agents/a.md, kind: agent, status: skipped }
    - { path: .gemini/agents/b.md, kind: agent, status: skipped }
    - { path: .gemini/skills/s/SKILL.md, kind: skill, status: active }

- id: documented-mcp-key-is-rejected
  host: gemini-cli
  why: The docs say mcpServers; only mcp_servers is accepted.
  basis: ran
  files:
    .gemini/agents/a.md: "---\nname: a\ndescription: Does one job.\nmcpServers:\n  own: {command: node, args: [server.js]}\n---\nDo the job.\n"
    .gemini/agents/b.md: "---\nname: b\ndescription: Does one job.\nmcp_servers:\n  own: {command: node, args: [server.js]}\n---\nDo the job.\n"
  expect:
    - { path: .gemini/agents/a.md, kind: agent, status: skipped }
    - { path: .gemini/agents/b.md, kind: agent, status: active }

- id: bad-optional-value-skips
  host: gemini-cli
  why: A wrong value in any field costs the whole agent.
  basis: ran
  files:
    .gemini/agents/a.md: "---\nname: a\ndescription: Does one job.\nmax_turns: 0\n---\nDo the job.\n"
    .gemini/agents/b.md: "---\nname: b\ndescription: Does one job.\ntimeout_mins: 0.5\n---\nDo the job.\n"
    .gemini/agents/c.md: "---\nname: c\ndescription: Does one job.\nmodel:\n---\nDo the job.\n"
    .gemini/agents/d.md: "---\nname: d\ndescription: Does one job.\ntemperature: 9\nmax_turns: 5\ndisplay_name: The D\nkind: local\n---\nDo the job.\n"
  expect:
    - { path: .gemini/agents/a.md, kind: agent, status: skipped }
    - { path: .gemini/agents/b.md, kind: agent, status: skipped }
    - { path: .gemini/agents/c.md, kind: agent, status: skipped }
    - { path: .gemini/agents/d.md, kind: agent, status: active }

- id: tools-must-be-a-list
  host: gemini-cli
  why: A string or a blank value is the wrong type.
  basis: ran
  files:
    .gemini/agents/a.md: "---\nname: a\ndescription: Does one job.\ntools: read_file, glob\n---\nDo the job.\n"
    .gemini/agents/b.md: "---\nname: b\ndescription: Does one job.\ntools:\n---\nDo the job.\n"
  expect:
    - { path: .gemini/agents/a.md, kind: agent, status: skipped }
    - { path: .gemini/agents/b.md, kind: agent, status: skipped }

- id: one-bad-tool-name-skips
  host: gemini-cli
  why: Another host's name, the wrong case or a pattern costs the whole agent.
  basis: ran
  files:
    .gemini/agents/a.md: "---\nname: a\ndescription: Does one job.\ntools: [read_file, Bash]\n---\nDo the job.\n"
    .gemini/agents/b.md: "---\nname: b\ndescription: Does one job.\ntools: [Read_File]\n---\nDo the job.\n"
    .gemini/agents/c.md: "---\nname: c\ndescription: Does one job.\ntools: [\"run_shell_command(git)\"]\n---\nDo the job.\n"
  options: { headless: true }
  expect:
    - { path: .gemini/agents/a.md, kind: agent, status: skipped }
    - { path: .gemini/agents/b.md, kind: agent, status: skipped }
    - { path: .gemini/agents/c.md, kind: agent, status: skipped }
  spawn:
    request: { agent: a, parentMode: yolo }
    expect: { ok: false }

- id: no-tools-key-inherits
  host: gemini-cli
  why: Without a list the child has the pool, but cannot delegate.
  basis: ran
  files:
    .gemini/agents/a.md: "---\nname: a\ndescription: Does one job.\n---\nDo the job.\n"
  options: { headless: true, mcpTools: [mcp_db_run_query, mcp_db_list, mcp_web_get] }
  expect:
    - { path: .gemini/agents/a.md, kind: agent, status: active, tools: null, model: null }
  spawn:
    request: { agent: a, parentMode: yolo }
    expect:
      {
        ok: true,
        model: gemini-3.8-flash,
        allows:
          [
            read_file,
            write_file,
            replace,
            run_shell_command,
            activate_skill,
            mcp_db_list,
            complete_task,
          ],
        denies: [invoke_agent, update_topic],
      }

- id: empty-tools-list
  host: gemini-cli
  why: An empty list leaves only complete_task.
  basis: ran
  files:
    .gemini/agents/a.md: "---\nname: a\ndescription: Does one job.\ntools: []\n---\nDo the job.\n"
  options: { headless: true }
  expect:
    - { path: .gemini/agents/a.md, kind: agent, status: active, tools: [] }
  spawn:
    request: { agent: a, parentMode: yolo }
    expect: { ok: true, allows: [complete_task], denies: [read_file, glob, write_file] }

- id: valid-names-that-grant-nothing
  host: gemini-cli
  why: These names pass validation but give no tool.
  basis: ran
  files:
    .gemini/agents/a.md: "---\nname: a\ndescription: Does one job.\ntools: [read_many_files, invoke_agent, write_todos, glob]\n---\nDo the job.\n"
  options: { headless: true }
  expect:
    - { path: .gemini/agents/a.md, kind: agent, status: active }
  spawn:
    request: { agent: a, parentMode: yolo }
    expect: { ok: true, allows: [glob], denies: [read_many_files, invoke_agent, write_todos] }

- id: legacy-tool-name
  host: gemini-cli
  why: search_file_content grants grep_search.
  basis: ran
  files:
    .gemini/agents/a.md: "---\nname: a\ndescription: Does one job.\ntools: [search_file_content]\n---\nDo the job.\n"
  options: { headless: true }
  expect:
    - { path: .gemini/agents/a.md, kind: agent, status: active }
  spawn:
    request: { agent: a, parentMode: yolo }
    expect: { ok: true, allows: [grep_search], denies: [search_file_content, read_file] }

- id: mcp-server-wildcard
  host: gemini-cli
  why: mcp_<server>_* grants one server.
  basis: ran
  files:
    .gemini/agents/a.md: "---\nname: a\ndescription: Does one job.\ntools: [mcp_db_*]\n---\nDo the job.\n"
  options: { headless: true, mcpTools: [mcp_db_run_query, mcp_db_list, mcp_web_get] }
  spawn:
    request: { agent: a, parentMode: yolo }
    expect: { ok: true, allows: [mcp_db_run_query, mcp_db_list], denies: [mcp_web_get, read_file] }

- id: mcp-name-forms
  host: gemini-cli
  why: Double underscores and a bare server are invalid; an absent server is not.
  basis: ran
  files:
    .gemini/agents/a.md: "---\nname: a\ndescription: Does one job.\ntools: [mcp__db__list]\n---\nDo the job.\n"
    .gemini/agents/b.md: "---\nname: b\ndescription: Does one job.\ntools: [mcp_db]\n---\nDo the job.\n"
    .gemini/agents/c.md: "---\nname: c\ndescription: Does one job.\ntools: [mcp_absent_thing]\n---\nDo the job.\n"
  expect:
    - { path: .gemini/agents/a.md, kind: agent, status: skipped }
    - { path: .gemini/agents/b.md, kind: agent, status: skipped }
    - { path: .gemini/agents/c.md, kind: agent, status: active }

- id: headless-default-removes-tools
  host: gemini-cli
  why: A headless session drops every tool that would need approval, whatever the file lists.
  basis: ran
  files:
    .gemini/agents/a.md: "---\nname: a\ndescription: Does one job.\ntools: [read_file, write_file, run_shell_command, web_fetch, activate_skill, mcp_db_list]\n---\nDo the job.\n"
  options: { headless: true, mcpTools: [mcp_db_run_query, mcp_db_list, mcp_web_get] }
  spawn:
    request: { agent: a, parentMode: default }
    expect:
      {
        ok: true,
        allows: [read_file],
        denies: [write_file, run_shell_command, web_fetch, activate_skill, mcp_db_list],
      }

- id: plan-mode-refuses-custom-agents
  host: gemini-cli
  why: Even a read-only agent is refused in plan mode.
  basis: ran
  files:
    .gemini/agents/a.md: "---\nname: a\ndescription: Does one job.\ntools: [read_file]\n---\nDo the job.\n"
  options: { headless: true }
  expect:
    - { path: .gemini/agents/a.md, kind: agent, status: active }
  spawn:
    request: { agent: a, parentMode: plan }
    expect: { ok: false }

- id: investigator-in-plan-mode
  host: gemini-cli
  why: The built-in investigator runs in plan mode, on its own model.
  basis: ran
  options: { headless: true }
  spawn:
    request: { agent: codebase_investigator, parentMode: plan }
    expect:
      {
        ok: true,
        model: gemini-3-flash-preview,
        allows: [list_directory, read_file, glob, grep_search],
        denies: [write_file, run_shell_command],
      }

- id: excluded-tool-stays-out
  host: gemini-cli
  why: A tool excluded in settings cannot be listed back in.
  basis: ran
  files:
    .gemini/agents/a.md: "---\nname: a\ndescription: Does one job.\ntools: [run_shell_command, glob]\n---\nDo the job.\n"
    .gemini/settings.json: "{\"tools\":{\"exclude\":[\"run_shell_command\"]}}\n"
  options: { headless: true }
  spawn:
    request: { agent: a, parentMode: yolo }
    expect: { ok: true, allows: [glob], denies: [run_shell_command] }

- id: placeholder-in-body-fails-spawn
  host: gemini-cli
  why: An unknown ${word} in the body, even in a code fence, fails every spawn.
  basis: ran
  files:
    .gemini/agents/a.md: "---\nname: a\ndescription: Does one job.\n---\nRun:\n```sh\nls ${HOME}\n```\n"
  options: { headless: true }
  expect:
    - { path: .gemini/agents/a.md, kind: agent, status: active }
  spawn:
    request: { agent: a, parentMode: yolo }
    expect: { ok: false }

- id: empty-body-fails-spawn
  host: gemini-cli
  why: An agent with no body is offered but cannot start.
  basis: ran
  files:
    .gemini/agents/a.md: "---\nname: a\ndescription: Does one job.\n---\n"
  options: { headless: true }
  expect:
    - { path: .gemini/agents/a.md, kind: agent, status: active }
  spawn:
    request: { agent: a, parentMode: yolo }
    expect: { ok: false }

- id: spawn-name-is-exact
  host: gemini-cli
  why: The name in the call is case-sensitive.
  basis: ran
  files:
    .gemini/agents/a.md: "---\nname: scout\ndescription: Does one job.\n---\nDo the job.\n"
  options: { headless: true }
  spawn:
    request: { agent: Scout, parentMode: yolo }
    expect: { ok: false }

- id: foreign-model-is-sent-as-written
  host: gemini-cli
  why: A model is never validated.
  basis: ran
  files:
    .gemini/agents/a.md: "---\nname: a\ndescription: Does one job.\nmodel: sonnet\n---\nDo the job.\n"
  options: { headless: true }
  expect:
    - { path: .gemini/agents/a.md, kind: agent, status: active, model: sonnet }
  spawn:
    request: { agent: a, parentMode: yolo }
    expect: { ok: true, model: sonnet }

- id: model-alias
  host: gemini-cli
  why: An alias is resolved before the request.
  basis: ran
  files:
    .gemini/agents/a.md: "---\nname: a\ndescription: Does one job.\nmodel: flash-lite\n---\nDo the job.\n"
  options: { headless: true }
  spawn:
    request: { agent: a, parentMode: yolo }
    expect: { ok: true, model: gemini-3.5-flash-lite }

- id: inherit-takes-session-model
  host: gemini-cli
  why: inherit gives the session's model; a Gemini 2 session also has write_todos.
  basis: ran
  files:
    .gemini/agents/a.md: "---\nname: a\ndescription: Does one job.\nmodel: inherit\n---\nDo the job.\n"
  options: { headless: true }
  spawn:
    request: { agent: a, parentMode: yolo, sessionModel: gemini-2.5-pro }
    expect: { ok: true, model: gemini-2.5-pro, allows: [write_todos] }

- id: override-sets-model
  host: gemini-cli
  why: A settings override beats the file's model.
  basis: ran
  files:
    .gemini/agents/a.md: "---\nname: a\ndescription: Does one job.\nmodel: gemini-2.5-pro\n---\nDo the job.\n"
    .gemini/settings.json: "{\"agents\":{\"overrides\":{\"a\":{\"modelConfig\":{\"model\":\"gemini-2.5-flash\"}}}}}\n"
  options: { headless: true }
  spawn:
    request: { agent: a, parentMode: yolo }
    expect: { ok: true, model: gemini-2.5-flash }

- id: override-disables-agent
  host: gemini-cli
  why: "enabled: false turns off every file of that name."
  basis: ran
  files:
    .gemini/agents/a.md: "---\nname: a\ndescription: Team copy.\n---\nDo the job.\n"
    ~/.gemini/agents/a.md: "---\nname: a\ndescription: My copy.\n---\nDo the job.\n"
    .gemini/settings.json: "{\"agents\":{\"overrides\":{\"a\":{\"enabled\":false}}}}\n"
  options: { headless: true }
  expect:
    - { path: .gemini/agents/a.md, kind: agent, status: disabled }
    - { path: ~/.gemini/agents/a.md, kind: agent, status: disabled }
  spawn:
    request: { agent: a, parentMode: yolo }
    expect: { ok: false }

- id: skill-precedence
  host: gemini-cli
  why: Project beats user, and .agents beats .gemini within each.
  basis: ran
  files:
    .agents/skills/a/SKILL.md: "---\nname: ship\ndescription: One.\n---\nFollow the steps.\n"
    .gemini/skills/b/SKILL.md: "---\nname: ship\ndescription: Two.\n---\nFollow the steps.\n"
    .gemini/skills/c/SKILL.md: "---\nname: tidy\ndescription: Three.\n---\nFollow the steps.\n"
    ~/.agents/skills/d/SKILL.md: "---\nname: tidy\ndescription: Four.\n---\nFollow the steps.\n"
  expect:
    - { path: .agents/skills/a/SKILL.md, kind: skill, status: active }
    - {
        path: .gemini/skills/b/SKILL.md,
        kind: skill,
        status: shadowed,
        shadowedBy: .agents/skills/a/SKILL.md,
      }
    - { path: .gemini/skills/c/SKILL.md, kind: skill, status: active }
    - {
        path: ~/.agents/skills/d/SKILL.md,
        kind: skill,
        status: shadowed,
        shadowedBy: .gemini/skills/c/SKILL.md,
      }

- id: skill-depth
  host: gemini-cli
  why: SKILL.md counts in the skills folder itself and one folder down, in that spelling only.
  basis: ran
  files:
    .gemini/skills/SKILL.md: "---\nname: root\ndescription: A playbook.\n---\nFollow the steps.\n"
    .gemini/skills/ops/ship/SKILL.md: "---\nname: ship\ndescription: A playbook.\n---\nFollow the steps.\n"
    .gemini/skills/tidy/skill.md: "---\nname: tidy\ndescription: A playbook.\n---\nFollow the steps.\n"
    .gemini/skills/loose.md: "---\nname: loose\ndescription: A playbook.\n---\nFollow the steps.\n"
  expect:
    - { path: .gemini/skills/SKILL.md, kind: skill, status: active, name: root }
    - { path: .gemini/skills/ops/ship/SKILL.md, kind: skill, status: skipped }
    - { path: .gemini/skills/tidy/skill.md, kind: skill, status: skipped }
    - { path: .gemini/skills/loose.md, kind: skill, status: skipped }

- id: skill-name-is-free-text
  host: gemini-cli
  why: The name field is the identity; only path characters are replaced.
  basis: ran
  files:
    .gemini/skills/a/SKILL.md: "---\nname: Ship It\ndescription: A playbook.\n---\nFollow the steps.\n"
    .gemini/skills/b/SKILL.md: "---\nname: team:db/seed\ndescription: A playbook.\n---\nFollow the steps.\n"
  expect:
    - { path: .gemini/skills/a/SKILL.md, kind: skill, status: active, name: Ship It }
    - { path: .gemini/skills/b/SKILL.md, kind: skill, status: active, name: team-db-seed }

- id: skill-fallback-takes-nested-name
  host: gemini-cli
  why: After a YAML error the last name line wins, at any indentation.
  basis: ran
  files:
    .gemini/skills/a/SKILL.md: "---\nname: ship\ndescription: Use for: releases\nmetadata:\n  name: Ada\n---\nFollow the steps.\n"
  expect:
    - {
        path: .gemini/skills/a/SKILL.md,
        kind: skill,
        status: active,
        name: Ada,
        description: "Use for: releases",
      }

- id: skill-values-of-the-wrong-type
  host: gemini-cli
  why: A value that is not a string is taken as written by the line reader.
  basis: ran
  files:
    .gemini/skills/a/SKILL.md: "---\nname: a\ndescription: [one, two]\n---\nFollow the steps.\n"
    .gemini/skills/b/SKILL.md: "---\nname: b\ndescription: \n---\nFollow the steps.\n"
    .gemini/skills/c/SKILL.md: "---\nname: 404\ndescription: A playbook.\n---\nFollow the steps.\n"
  expect:
    - { path: .gemini/skills/a/SKILL.md, kind: skill, status: active, description: "[one, two]" }
    - { path: .gemini/skills/b/SKILL.md, kind: skill, status: active, description: "" }
    - { path: .gemini/skills/c/SKILL.md, kind: skill, status: active, name: "404" }

- id: skill-guards-are-ignored
  host: gemini-cli
  why: disable-model-invocation does nothing here.
  basis: ran
  files:
    .gemini/skills/a/SKILL.md: "---\nname: a\ndescription: A playbook.\ndisable-model-invocation: true\n---\nFollow the steps.\n"
  expect:
    - { path: .gemini/skills/a/SKILL.md, kind: skill, status: active, modelInvocable: true }

- id: skills-disabled-setting
  host: gemini-cli
  why: skills.disabled ignores letter case.
  basis: ran
  files:
    .gemini/skills/a/SKILL.md: "---\nname: ship\ndescription: A playbook.\n---\nFollow the steps.\n"
    .gemini/skills/b/SKILL.md: "---\nname: tidy\ndescription: A playbook.\n---\nFollow the steps.\n"
    ~/.gemini/settings.json: "{\"skills\":{\"disabled\":[\"SHIP\"]}}\n"
  expect:
    - { path: .gemini/skills/a/SKILL.md, kind: skill, status: disabled }
    - { path: .gemini/skills/b/SKILL.md, kind: skill, status: active }

- id: extension-skills
  host: gemini-cli
  why: A skill in an extension loses to a user skill, and may replace a built-in.
  basis: ran
  files:
    ~/.gemini/extensions/kit/gemini-extension.json: "{\"name\":\"kit\",\"version\":\"1.0.0\"}\n"
    ~/.gemini/extensions/kit/skills/a/SKILL.md: "---\nname: ship\ndescription: Kit copy.\n---\nFollow the steps.\n"
    ~/.gemini/skills/a/SKILL.md: "---\nname: ship\ndescription: My copy.\n---\nFollow the steps.\n"
    ~/.gemini/extensions/kit/skills/b/SKILL.md: "---\nname: skill-creator\ndescription: A playbook.\n---\nFollow the steps.\n"
  expect:
    - {
        path: ~/.gemini/extensions/kit/skills/a/SKILL.md,
        kind: skill,
        status: shadowed,
        shadowedBy: ~/.gemini/skills/a/SKILL.md,
      }
    - { path: ~/.gemini/skills/a/SKILL.md, kind: skill, status: active }
    - {
        path: ~/.gemini/extensions/kit/skills/b/SKILL.md,
        kind: skill,
        status: active,
        name: skill-creator,
      }

- id: no-listing-budget
  host: gemini-cli
  why: Every skill is offered, however many there are.
  basis: ran
  generate:
    count: 90
    path: .gemini/skills/s{n}/SKILL.md
    content: "---\nname: s{n}\ndescription: A long playbook. A long playbook. A long playbook. A long playbook. A long playbook. A long playbook. A long playbook. A long playbook. A long playbook. A long playbook. A long playbook. A long playbook.\n---\nFollow the steps.\n"
  counts: { skill: { active: 90 } }
