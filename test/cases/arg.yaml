# Loading, precedence and spawning on arg.

- id: agent-fields-are-read
  host: arg
  why: A sub-agent's four fields are taken from its frontmatter.
  basis: docs
  files:
    .agents/link-checker.md: "---\nname: link-checker\ndescription: Finds dead links.\nmodel: anthropic/claude-haiku-4.5\ntools: list_files, read_file, grep\n---\nDo the job.\n"
  expect:
    - path: .agents/link-checker.md
      kind: agent
      status: active
      name: link-checker
      description: Finds dead links.
      model: anthropic/claude-haiku-4.5
      tools: [list_files, read_file, grep]

- id: allowlist-limits-the-child
  host: arg
  why: A sub-agent can call the tools that it lists and no other file or shell tool.
  basis: docs
  files:
    .agents/skimmer.md: "---\nname: skimmer\ndescription: Skims notes.\ntools: read_file, grep\n---\nDo the job.\n"
  expect:
    - { path: .agents/skimmer.md, kind: agent, status: active }
  spawn:
    request: { agent: skimmer }
    expect:
      ok: true
      allows: [read_file, grep]
      denies: [list_files, write_file, edit_file, run_bash]

- id: omitted-tools-grants-everything
  host: arg
  why: Without a tools line the sub-agent can write and use the shell, whatever its prompt says.
  basis: docs
  files:
    .agents/observer.md: "---\nname: observer\ndescription: Only looks.\n---\nNever change a file.\n"
  expect:
    - { path: .agents/observer.md, kind: agent, status: active, tools: null }
  spawn:
    request: { agent: observer }
    expect:
      ok: true
      allows: [read_file, write_file, run_bash]

- id: omitted-tools-follows-the-parent
  host: arg
  why: Without a tools line the sub-agent has what its parent has and no more.
  basis: docs
  files:
    .agents/deputy.md: "---\nname: deputy\ndescription: Takes odd jobs.\n---\nDo the job.\n"
  expect:
    - { path: .agents/deputy.md, kind: agent, status: active, tools: null }
  spawn:
    request:
      agent: deputy
      parentTools: [read_file, write_file, run_agent]
    expect:
      ok: true
      allows: [read_file, write_file]
      denies: [run_bash]

- id: omitted-model-inherits
  host: arg
  why: Without a model the sub-agent runs on the run's model.
  basis: docs
  files:
    .agents/sorter.md: "---\nname: sorter\ndescription: Sorts rows.\n---\nDo the job.\n"
  expect:
    - { path: .agents/sorter.md, kind: agent, status: active, model: null }
  spawn:
    request: { agent: sorter, sessionModel: openai/gpt-5.4 }
    expect: { ok: true, model: openai/gpt-5.4 }

- id: slug-overrides-run-model
  host: arg
  why: A full model slug takes the place of the run's model.
  basis: docs
  files:
    .agents/tagger.md: "---\nname: tagger\ndescription: Tags notes.\nmodel: anthropic/claude-haiku-4.5\n---\nDo the job.\n"
  expect:
    - { path: .agents/tagger.md, kind: agent, status: active, model: anthropic/claude-haiku-4.5 }
  spawn:
    request: { agent: tagger, sessionModel: openai/gpt-5.4 }
    expect: { ok: true, model: anthropic/claude-haiku-4.5 }

- id: inherit-keyword
  host: arg
  why: The word inherit selects the run's model.
  basis: docs
  files:
    .agents/echo.md: "---\nname: echo\ndescription: Restates a text.\nmodel: inherit\n---\nDo the job.\n"
  expect:
    - { path: .agents/echo.md, kind: agent, status: active }
  spawn:
    request: { agent: echo, sessionModel: openai/gpt-5.4 }
    expect: { ok: true, model: openai/gpt-5.4 }

- id: model-alias-is-accepted
  host: arg
  why: A short model alias is valid and is kept as written.
  basis: docs
  files:
    .agents/judge.md: "---\nname: judge\ndescription: Settles hard questions.\nmodel: opus\n---\nDo the job.\n"
  expect:
    - { path: .agents/judge.md, kind: agent, status: active, model: opus }
  spawn:
    request: { agent: judge }
    expect: { ok: true }

- id: name-field-identifies-agent
  host: arg
  why: The main agent calls a sub-agent by its name field, not its file name.
  basis: docs
  files:
    .agents/v2.md: "---\nname: invoice-reader\ndescription: Reads invoices.\n---\nDo the job.\n"
  expect:
    - { path: .agents/v2.md, kind: agent, status: active, name: invoice-reader }
  spawn:
    request: { agent: invoice-reader }
    expect: { ok: true }

- id: agent-without-name-is-skipped
  host: arg
  why: A sub-agent with no name is dropped; the file name does not stand in.
  basis: docs
  files:
    .agents/counter.md: "---\ndescription: Counts rows.\n---\nDo the job.\n"
  expect:
    - { path: .agents/counter.md, kind: agent, status: skipped }
  spawn:
    request: { agent: counter }
    expect: { ok: false }

- id: agent-without-description-is-skipped
  host: arg
  why: A sub-agent with no description is dropped.
  basis: docs
  files:
    .agents/counter.md: "---\nname: counter\ntools: read_file\n---\nDo the job.\n"
  expect:
    - { path: .agents/counter.md, kind: agent, status: skipped }
  spawn:
    request: { agent: counter }
    expect: { ok: false }

- id: agent-without-frontmatter-is-skipped
  host: arg
  why: A file with no frontmatter lacks both required fields.
  basis: docs
  files:
    .agents/plain.md: "# Plain\n\nCount the rows.\n"
  expect:
    - { path: .agents/plain.md, kind: agent, status: skipped }

- id: skill-fields-are-read
  host: arg
  why: A skill's name and description come from the frontmatter of its SKILL.md.
  basis: docs
  files:
    .skills/weekly-digest/SKILL.md: "---\nname: weekly-digest\ndescription: Use when asked about the week.\n---\nDo the job.\n"
  expect:
    - {
        path: .skills/weekly-digest/SKILL.md,
        kind: skill,
        status: active,
        name: weekly-digest,
        description: Use when asked about the week.,
        tools: null,
      }

- id: skill-tools-are-parsed
  host: arg
  why: A skill may carry a comma-separated tool allowlist.
  basis: docs
  files:
    .skills/resize/SKILL.md: "---\nname: resize\ndescription: Use to shrink images.\ntools: run_bash, list_files\n---\nDo the job.\n"
  expect:
    - path: .skills/resize/SKILL.md
      kind: skill
      status: active
      tools: [run_bash, list_files]

- id: skill-name-need-not-be-kebab-case
  host: arg
  why: Kebab-case is only advice for a skill's name.
  basis: docs
  files:
    .skills/Tax_Notes/SKILL.md: "---\nname: Tax_Notes\ndescription: Use for tax questions.\n---\nDo the job.\n"
  expect:
    - { path: .skills/Tax_Notes/SKILL.md, kind: skill, status: active, name: Tax_Notes }

- id: skill-without-name-is-skipped
  host: arg
  why: A skill with no name is dropped; the folder name does not stand in.
  basis: docs
  files:
    .skills/dedupe/SKILL.md: "---\ndescription: Use on repeated rows.\n---\nDo the job.\n"
  expect:
    - { path: .skills/dedupe/SKILL.md, kind: skill, status: skipped }

- id: skill-without-description-is-skipped
  host: arg
  why: A skill with no description is dropped, and its neighbour still loads.
  basis: docs
  files:
    .skills/dedupe/SKILL.md: "---\nname: dedupe\n---\nDo the job.\n"
    .skills/merge/SKILL.md: "---\nname: merge\ndescription: Use to join tables.\n---\nDo the job.\n"
  expect:
    - { path: .skills/dedupe/SKILL.md, kind: skill, status: skipped }
    - { path: .skills/merge/SKILL.md, kind: skill, status: active }

- id: loose-file-is-not-a-skill
  host: arg
  why: Only a SKILL.md inside a folder of .skills makes a skill.
  basis: docs
  files:
    .skills/loose.md: "---\nname: loose\ndescription: No folder.\n---\nDo the job.\n"
    .skills/other/notes.md: "---\nname: other\ndescription: Wrong file name.\n---\nDo the job.\n"
    .skills/real/SKILL.md: "---\nname: real\ndescription: In place.\n---\nDo the job.\n"
  expect:
    - { path: .skills/real/SKILL.md, kind: skill, status: active }
  counts:
    skill: { active: 1 }

- id: cross-client-folder-gives-no-skill
  host: arg
  why: arg looks for skills in .skills, not in .agents/skills.
  basis: docs
  files:
    .agents/skills/shared/SKILL.md: "---\nname: shared\ndescription: For other tools.\n---\nDo the job.\n"
    .skills/real/SKILL.md: "---\nname: real\ndescription: In place.\n---\nDo the job.\n"
  expect:
    - { path: .skills/real/SKILL.md, kind: skill, status: active }
  counts:
    skill: { active: 1 }

- id: claude-folder-is-not-read
  host: arg
  why: A sub-agent left in .claude/agents is not available.
  basis: docs
  files:
    .claude/agents/stray.md: "---\nname: stray\ndescription: Not imported.\n---\nDo the job.\n"
    .agents/real.md: "---\nname: real\ndescription: In place.\n---\nDo the job.\n"
  expect:
    - { path: .agents/real.md, kind: agent, status: active }
  counts:
    agent: { active: 1 }
  spawn:
    request: { agent: stray }
    expect: { ok: false }

- id: instructions-and-prompts-are-not-definitions
  host: arg
  why: Project instructions and saved prompts add no skill and no sub-agent.
  basis: docs
  files:
    CLAUDE.md: "Keep drafts in /drafts.\n"
    .prompts/recap.md: "---\ndescription: A recap.\n---\nRecap {{topic}}.\n"
    .agents/real.md: "---\nname: real\ndescription: In place.\n---\nDo the job.\n"
    .skills/howto/SKILL.md: "---\nname: howto\ndescription: In place.\n---\nDo the job.\n"
  expect:
    - { path: .agents/real.md, kind: agent, status: active }
    - { path: .skills/howto/SKILL.md, kind: skill, status: active }
  counts:
    agent: { active: 1 }
    skill: { active: 1 }

- id: skill-is-not-delegable
  host: arg
  why: A skill cannot be called as a sub-agent.
  basis: docs
  files:
    .skills/outline/SKILL.md: "---\nname: outline\ndescription: Use to outline a text.\n---\nDo the job.\n"
  expect:
    - { path: .skills/outline/SKILL.md, kind: skill, status: active }
  spawn:
    request: { agent: outline }
    expect: { ok: false }

- id: fifty-agents-all-load
  host: arg
  why: Fifty sub-agents are within the limit.
  basis: docs
  files: {}
  generate:
    count: 50
    path: .agents/a{n}.md
    content: "---\nname: a{n}\ndescription: Sub-agent {n}.\n---\nDo the job.\n"
  expect: []
  counts:
    agent: { active: 50 }

- id: fifty-one-agents-lose-one
  host: arg
  why: Of 51 sub-agents only 50 load.
  basis: docs
  files: {}
  generate:
    count: 51
    path: .agents/a{n}.md
    content: "---\nname: a{n}\ndescription: Sub-agent {n}.\n---\nDo the job.\n"
  expect: []
  counts:
    agent: { active: 50, skipped: 1 }

- id: fifty-one-skills-lose-one
  host: arg
  why: Of 51 skills only 50 load.
  basis: docs
  files: {}
  generate:
    count: 51
    path: .skills/s{n}/SKILL.md
    content: "---\nname: s{n}\ndescription: Skill {n}.\n---\nDo the job.\n"
  expect: []
  counts:
    skill: { active: 50, skipped: 1 }

- id: limits-are-separate
  host: arg
  why: Fifty skills all load and leave the sub-agent limit untouched.
  basis: docs
  files:
    .agents/extra.md: "---\nname: extra\ndescription: One more.\n---\nDo the job.\n"
  generate:
    count: 50
    path: .skills/s{n}/SKILL.md
    content: "---\nname: s{n}\ndescription: Skill {n}.\n---\nDo the job.\n"
  expect:
    - { path: .agents/extra.md, kind: agent, status: active }
  counts:
    skill: { active: 50 }
    agent: { active: 1 }

- id: disabled-skill
  host: arg
  why: A skill named in disabled_skills is off for the run, and others stay on.
  basis: docs
  files:
    .skills/translate/SKILL.md: "---\nname: translate\ndescription: Use to translate.\n---\nDo the job.\n"
    .skills/shorten/SKILL.md: "---\nname: shorten\ndescription: Use to shorten.\n---\nDo the job.\n"
  options:
    disabled_skills: [translate]
  expect:
    - { path: .skills/translate/SKILL.md, kind: skill, status: disabled }
    - { path: .skills/shorten/SKILL.md, kind: skill, status: active }

- id: disabled-agent
  host: arg
  why: A sub-agent named in disabled_agents cannot be called in that run.
  basis: docs
  files:
    .agents/mailer.md: "---\nname: mailer\ndescription: Drafts mail.\n---\nDo the job.\n"
    .agents/filer.md: "---\nname: filer\ndescription: Files mail.\n---\nDo the job.\n"
  options:
    disabled_agents: [mailer]
  expect:
    - { path: .agents/mailer.md, kind: agent, status: disabled }
    - { path: .agents/filer.md, kind: agent, status: active }
  spawn:
    request: { agent: mailer }
    expect: { ok: false }

- id: disable-lists-act-on-their-own-kind
  host: arg
  why: Turning off a skill leaves the sub-agent of the same name on.
  basis: docs
  files:
    .skills/audit/SKILL.md: "---\nname: audit\ndescription: How we audit.\n---\nDo the job.\n"
    .agents/audit.md: "---\nname: audit\ndescription: Runs an audit.\n---\nDo the job.\n"
  options:
    disabled_skills: [audit]
  expect:
    - { path: .skills/audit/SKILL.md, kind: skill, status: disabled }
    - { path: .agents/audit.md, kind: agent, status: active }
  spawn:
    request: { agent: audit }
    expect: { ok: true }

- id: no-home-scope
  host: arg
  why: In an ordinary run only the workspace's own files count.
  basis: docs
  files:
    ~/.skills/tone/SKILL.md: "---\nname: tone\ndescription: Elsewhere.\n---\nDo the job.\n"
    .skills/tone/SKILL.md: "---\nname: tone\ndescription: Here.\n---\nDo the job.\n"
    ~/.agents/faraway.md: "---\nname: faraway\ndescription: Elsewhere.\n---\nDo the job.\n"
  expect:
    - { path: .skills/tone/SKILL.md, kind: skill, status: active, description: Here. }
  counts:
    skill: { active: 1 }
  spawn:
    request: { agent: faraway }
    expect: { ok: false }

- id: assistant-workspace-adds-skills
  host: arg
  why: In a chat that gets the assistant workspace, its skills join those of the chat's workspace.
  basis: docs
  files:
    ~/.skills/my-style/SKILL.md: "---\nname: my-style\ndescription: How I write.\n---\nDo the job.\n"
    .skills/team-style/SKILL.md: "---\nname: team-style\ndescription: How we write.\n---\nDo the job.\n"
  options: { assistantWorkspace: true }
  expect:
    - { path: ~/.skills/my-style/SKILL.md, kind: skill, status: active }
    - { path: .skills/team-style/SKILL.md, kind: skill, status: active }

- id: assistant-skill-wins-a-clash
  host: arg
  why: The assistant workspace's skill shadows the chat workspace's skill of that name.
  basis: docs
  files:
    ~/.skills/tone/SKILL.md: "---\nname: tone\ndescription: Mine.\n---\nDo the job.\n"
    .skills/tone/SKILL.md: "---\nname: tone\ndescription: The team's.\n---\nDo the job.\n"
  options: { assistantWorkspace: true }
  expect:
    - { path: ~/.skills/tone/SKILL.md, kind: skill, status: active }
    - {
        path: .skills/tone/SKILL.md,
        kind: skill,
        status: shadowed,
        shadowedBy: ~/.skills/tone/SKILL.md,
      }
