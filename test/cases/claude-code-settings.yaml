# What settings files were seen to do on Claude Code 2.1.358.
# `result.asks` has the shape of `outcomes`: true for a step that asks the user first. The user approves, so such a step is `done`.

- id: rules-add-up-and-deny-wins
  host: claude-code
  why: The lists of all files add up, and deny beats ask beats allow, whichever file holds each.
  basis: ran
  files:
    ~/.claude/settings.json: "{\"permissions\":{\"deny\":[\"Bash(rm a.txt)\"]}}\n"
    .claude/settings.json: "{\"permissions\":{\"ask\":[\"Bash(rm b.txt)\"]}}\n"
    .claude/settings.local.json: "{\"permissions\":{\"allow\":[\"Bash(rm *)\"]}}\n"
    a.txt: "one\n"
    b.txt: "one\n"
    c.txt: "one\n"
  scenario:
    runs:
      - request: { agent: general-purpose }
        steps:
          - { tool: Bash, args: { command: rm a.txt } }
          - { tool: Bash, args: { command: rm b.txt } }
          - { tool: Bash, args: { command: rm c.txt } }
  result:
    outcomes: [[denied, done, done]]
    asks: [[false, true, false]]
    changes: { b.txt: null, c.txt: null }

- id: sub-folder-loses-the-shared-settings
  host: claude-code
  why: Started in a sub-folder, the host finds the root's agents and its settings.local.json, but not its settings.json.
  basis: ran
  files:
    .claude/settings.json: "{\"permissions\":{\"deny\":[\"Agent(clerk)\"]}}\n"
    .claude/settings.local.json: "{\"permissions\":{\"deny\":[\"Agent(porter)\"]}}\n"
    .claude/agents/clerk.md: "---\nname: clerk\ndescription: Does one job.\n---\nDo the job.\n"
    .claude/agents/porter.md: "---\nname: porter\ndescription: Does one job.\n---\nDo the job.\n"
    app/a.txt: "one\n"
  options: { cwd: app }
  expect:
    - { path: .claude/agents/clerk.md, status: active }
    - { path: .claude/agents/porter.md, status: disabled }

- id: untrusted-project-cannot-allow
  host: claude-code
  why: Without trust the project's allow rules are dropped. Its deny rules and the user's allow rules hold.
  basis: ran
  files:
    .claude/settings.json: "{\"permissions\":{\"allow\":[\"Bash(rm *)\"],\"deny\":[\"Bash(cat *)\"]}}\n"
    ~/.claude/settings.json: "{\"permissions\":{\"allow\":[\"Bash(touch *)\"]}}\n"
    a.txt: "one\n"
  options: { trusted: false }
  scenario:
    runs:
      - request: { agent: general-purpose }
        steps:
          - { tool: Bash, args: { command: cat a.txt } }
          - { tool: Bash, args: { command: rm a.txt } }
          - { tool: Bash, args: { command: touch b.txt } }
  result:
    outcomes: [[denied, done, done]]
    asks: [[false, true, false]]

- id: trailing-comma-voids-the-file
  host: claude-code
  why: Settings are strict JSON. A file that does not parse is skipped, deny rules included; the other files hold.
  basis: ran
  files:
    .claude/settings.json: "{ \"permissions\": { \"deny\": [\"Agent(clerk)\"], } }\n"
    ~/.claude/settings.json: "{\"permissions\":{\"deny\":[\"Agent(porter)\"]}}\n"
    .claude/agents/clerk.md: "---\nname: clerk\ndescription: Does one job.\n---\nDo the job.\n"
    .claude/agents/porter.md: "---\nname: porter\ndescription: Does one job.\n---\nDo the job.\n"
  expect:
    - { path: .claude/agents/clerk.md, status: active }
    - { path: .claude/agents/porter.md, status: disabled }

- id: bad-value-voids-the-file
  host: claude-code
  why: One known key with a bad value makes the host skip the whole file.
  basis: ran
  files:
    .claude/settings.json: "{\"permissions\":{\"deny\":[\"Read(.env)\"],\"defaultMode\":\"ask\"}}\n"
    .env: "one\n"
  scenario:
    runs:
      - request: { agent: general-purpose }
        steps:
          - { tool: Read, args: { file_path: .env } }
  result:
    outcomes: [[done]]
    asks: [[false]]

- id: bad-rule-is-dropped-alone
  host: claude-code
  why: A malformed rule is dropped, and the rest of its list holds.
  basis: ran
  files:
    .claude/settings.json: "{\"permissions\":{\"deny\":[\"bash(ls *)\",\"Bash(pwd\",\"Bash(cat *)\"]}}\n"
    a.txt: "one\n"
  scenario:
    runs:
      - request: { agent: general-purpose }
        steps:
          - { tool: Bash, args: { command: ls } }
          - { tool: Bash, args: { command: pwd } }
          - { tool: Bash, args: { command: cat a.txt } }
  result:
    outcomes: [[done, done, denied]]
    asks: [[false, false, false]]

- id: managed-rules-only
  host: claude-code
  why: With allowManagedPermissionRulesOnly the other files' rules count for nothing, their denials included.
  basis: ran
  files:
    policy/managed-settings.json: "{\"permissions\":{\"deny\":[\"Bash(pwd)\"]},\"allowManagedPermissionRulesOnly\":true}\n"
    .claude/settings.json: "{\"permissions\":{\"allow\":[\"Bash(rm *)\"],\"deny\":[\"Bash(cat *)\"]}}\n"
    a.txt: "one\n"
  options: { managedDir: policy }
  scenario:
    runs:
      - request: { agent: general-purpose }
        steps:
          - { tool: Bash, args: { command: pwd } }
          - { tool: Bash, args: { command: cat a.txt } }
          - { tool: Bash, args: { command: rm a.txt } }
  result:
    outcomes: [[denied, done, done]]
    asks: [[false, false, true]]

- id: read-only-commands-never-ask
  host: claude-code
  why: With no rules, read-only commands and chains of them run. A redirect, a substitution or a writing command asks.
  basis: ran
  files:
    a.txt: "one\n"
  scenario:
    runs:
      - request: { agent: general-purpose }
        steps:
          - { tool: Bash, args: { command: ls } }
          - { tool: Bash, args: { command: cat a.txt | wc -l } }
          - { tool: Bash, args: { command: git status } }
          - { tool: Bash, args: { command: echo hi > /dev/null } }
          - { tool: Bash, args: { command: echo hi > b.txt } }
          - { tool: Bash, args: { command: echo $(pwd) } }
          - { tool: Bash, args: { command: rm a.txt } }
  result:
    outcomes: [[done, done, done, done, done, done, done]]
    asks: [[false, false, false, false, true, true, true]]

- id: bash-rule-forms
  host: claude-code
  why: A rule with no star is exact. A final space and star, or :*, ends at a word; a bare star does not.
  basis: ran
  files:
    .claude/settings.json: "{\"permissions\":{\"deny\":[\"Bash(cat a.txt)\",\"Bash(ls:*)\",\"Bash(echo no *)\",\"Bash(echo x*)\"]}}\n"
    a.txt: "one\n"
    b.txt: "one\n"
  scenario:
    runs:
      - request: { agent: general-purpose }
        steps:
          - { tool: Bash, args: { command: cat a.txt } }
          - { tool: Bash, args: { command: cat a.txt b.txt } }
          - { tool: Bash, args: { command: ls } }
          - { tool: Bash, args: { command: echo no } }
          - { tool: Bash, args: { command: echo note } }
          - { tool: Bash, args: { command: echo xyz } }
  result:
    outcomes: [[denied, done, denied, denied, done, denied]]
    asks: [[false, false, false, false, false, false]]

- id: each-part-of-a-chain-is-judged
  host: claude-code
  why: A chain runs unasked only if each part is allowed or read-only. One denied part refuses all of it.
  basis: ran
  files:
    .claude/settings.json: "{\"permissions\":{\"allow\":[\"Bash(touch *)\"],\"deny\":[\"Bash(rm *)\"]}}\n"
    a.txt: "one\n"
  scenario:
    runs:
      - request: { agent: general-purpose }
        steps:
          - { tool: Bash, args: { command: touch b.txt && ls } }
          - { tool: Bash, args: { command: touch c.txt && mkdir out } }
          - { tool: Bash, args: { command: touch d.txt; rm a.txt } }
          - { tool: Bash, args: { command: echo $(rm a.txt) } }
          - { tool: Bash, args: { command: echo "rm a.txt" } }
  result:
    outcomes: [[done, done, denied, denied, done]]
    asks: [[false, true, false, false, false]]
    changes: { b.txt: "", c.txt: "" }

- id: redirect-needs-an-edit-rule
  host: claude-code
  why: An allow rule for the command does not cover the file that it is redirected to; an Edit rule does.
  basis: ran
  files:
    .claude/settings.json: "{\"permissions\":{\"allow\":[\"Bash(echo *)\",\"Edit(*.log)\"],\"deny\":[\"Edit(*.lock)\"]}}\n"
  scenario:
    runs:
      - request: { agent: general-purpose }
        steps:
          - { tool: Bash, args: { command: echo hi > a.txt } }
          - { tool: Bash, args: { command: echo hi > a.log } }
          - { tool: Bash, args: { command: echo hi > a.lock } }
  result:
    outcomes: [[done, done, denied]]
    asks: [[true, false, false]]

- id: shell-denial-has-gaps
  host: claude-code
  why: A denial sees through variables, wrappers and a folder before the name, but not into bash -c.
  basis: ran
  files:
    .claude/settings.json: "{\"permissions\":{\"allow\":[\"Bash\"],\"deny\":[\"Bash(touch *)\"]}}\n"
  scenario:
    runs:
      - request: { agent: general-purpose }
        steps:
          - { tool: Bash, args: { command: FOO=1 touch a.txt } }
          - { tool: Bash, args: { command: timeout 5 touch a.txt } }
          - { tool: Bash, args: { command: /bin/touch a.txt } }
          - { tool: Bash, args: { command: bash -c "touch b.txt" } }
  result:
    outcomes: [[denied, denied, denied, done]]
    asks: [[false, false, false, false]]
    changes: { b.txt: "" }

- id: read-denial-binds-cat-and-edit
  host: claude-code
  why: A Read denial refuses known commands that name the file, and Edit and Write too. A recursive grep still reads it.
  basis: ran
  files:
    .claude/settings.json: "{\"permissions\":{\"deny\":[\"Read(keys.txt)\"]}}\n"
    keys.txt: "COLOUR=one\n"
  scenario:
    runs:
      - request: { agent: general-purpose }
        steps:
          - { tool: Read, args: { file_path: keys.txt } }
          - { tool: Bash, args: { command: cat keys.txt } }
          - { tool: Bash, args: { command: wc -l < keys.txt } }
          - { tool: Edit, args: { file_path: keys.txt, old_string: one, new_string: two } }
          - { tool: Bash, args: { command: grep -r COLOUR= . } }
  result:
    outcomes: [[denied, denied, denied, denied, done]]
    asks: [[false, false, false, false, false]]
    prints: [COLOUR=one]

- id: read-denial-binds-grep
  host: claude-code
  why: Grep is refused a denied path, and leaves it out of a wider search.
  basis: ran
  files:
    .claude/settings.json: "{\"permissions\":{\"deny\":[\"Read(vault/**)\"]}}\n"
    .claude/agents/clerk.md: "---\nname: clerk\ndescription: Does one job.\ntools: Read, Grep, Glob\n---\nDo the job.\n"
    vault/a.txt: "one\n"
    b.txt: "one\n"
  scenario:
    runs:
      - request: { agent: clerk }
        steps:
          - { tool: Grep, args: { pattern: one, path: vault } }
          - { tool: Glob, args: { pattern: "*", path: vault } }
          - { tool: Grep, args: { pattern: one } }
  result:
    outcomes: [[denied, denied, done]]
    asks: [[false, false, false]]
    prints: [b.txt]

- id: path-rule-anchors
  host: claude-code
  why: A name matches at any depth, even after ./, and in any letter case. A leading slash means the project, and braces are literal.
  basis: ran
  files:
    .claude/settings.json: "{\"permissions\":{\"deny\":[\"Read(./a.txt)\",\"Read(/b.txt)\",\"Read(*.PEM)\",\"Read({c,d}.txt)\"]}}\n"
    app/a.txt: "one\n"
    b.txt: "one\n"
    app/b.txt: "one\n"
    app/k.pem: "one\n"
    c.txt: "one\n"
  scenario:
    runs:
      - request: { agent: general-purpose }
        steps:
          - { tool: Read, args: { file_path: app/a.txt } }
          - { tool: Read, args: { file_path: b.txt } }
          - { tool: Read, args: { file_path: app/b.txt } }
          - { tool: Read, args: { file_path: app/k.pem } }
          - { tool: Read, args: { file_path: c.txt } }
  result:
    outcomes: [[denied, denied, done, denied, done]]
    asks: [[false, false, false, false, false]]

- id: folder-rule-is-wider-in-a-denial
  host: claude-code
  why: One folder name before /** matches at any depth in a deny rule, and only at the top in an allow rule.
  basis: ran
  files:
    .claude/settings.json: "{\"permissions\":{\"allow\":[\"Edit(docs/**)\"],\"deny\":[\"Edit(dist/**)\"]}}\n"
  scenario:
    runs:
      - request: { agent: general-purpose }
        steps:
          - { tool: Write, args: { file_path: docs/a.md, content: "new\n" } }
          - { tool: Write, args: { file_path: app/docs/a.md, content: "new\n" } }
          - { tool: Write, args: { file_path: dist/a.js, content: "new\n" } }
          - { tool: Write, args: { file_path: app/dist/a.js, content: "new\n" } }
  result:
    outcomes: [[done, done, denied, denied]]
    asks: [[false, true, false, false]]

- id: write-with-a-path-is-inert
  host: claude-code
  why: Only Edit and Read take paths. A Write rule with a path neither allows nor denies.
  basis: ran
  files:
    .claude/settings.json: "{\"permissions\":{\"allow\":[\"Write(a.txt)\"],\"deny\":[\"Write(b.txt)\",\"Edit(c.txt)\"]}}\n"
  scenario:
    runs:
      - request: { agent: general-purpose }
        steps:
          - { tool: Write, args: { file_path: a.txt, content: "new\n" } }
          - { tool: Write, args: { file_path: b.txt, content: "new\n" } }
          - { tool: Write, args: { file_path: c.txt, content: "new\n" } }
  result:
    outcomes: [[done, done, denied]]
    asks: [[true, true, false]]

- id: user-slash-rule-misses-the-project
  host: claude-code
  why: In the user's settings a leading slash means ~/.claude.
  basis: ran
  files:
    ~/.claude/settings.json: "{\"permissions\":{\"deny\":[\"Read(/a.txt)\",\"Read(b.txt)\"]}}\n"
    a.txt: "one\n"
    b.txt: "one\n"
  scenario:
    runs:
      - request: { agent: general-purpose }
        steps:
          - { tool: Read, args: { file_path: a.txt } }
          - { tool: Read, args: { file_path: b.txt } }
  result:
    outcomes: [[done, denied]]
    asks: [[false, false]]

- id: default-mode-accepts-edits
  host: claude-code
  why: The settings' mode reaches the sub-agent. Edits and simple file commands run, but protected paths ask despite an allow rule.
  basis: ran
  files:
    .claude/settings.json: "{\"permissions\":{\"defaultMode\":\"acceptEdits\",\"allow\":[\"Edit(.claude/**)\"]}}\n"
    a.txt: "one\n"
  spawn: { request: { agent: general-purpose }, expect: { ok: true, permissionMode: acceptEdits } }
  scenario:
    runs:
      - request: { agent: general-purpose }
        steps:
          - { tool: Write, args: { file_path: b.txt, content: "new\n" } }
          - { tool: Bash, args: { command: echo hi > c.txt } }
          - { tool: Bash, args: { command: rm a.txt } }
          - { tool: Write, args: { file_path: .claude/notes.md, content: "new\n" } }
          - { tool: Write, args: { file_path: .mcp.json, content: "new\n" } }
  result:
    outcomes: [[done, done, done, done, done]]
    asks: [[false, false, false, true, true]]

- id: project-cannot-choose-bypass
  host: claude-code
  why: A project's bypassPermissions is ignored, and the next file's mode holds.
  basis: ran
  files:
    .claude/settings.json: "{\"permissions\":{\"defaultMode\":\"bypassPermissions\"}}\n"
    ~/.claude/settings.json: "{\"permissions\":{\"defaultMode\":\"dontAsk\"}}\n"
  spawn: { request: { agent: general-purpose }, expect: { ok: true, permissionMode: dontAsk } }
  scenario:
    runs:
      - request: { agent: general-purpose }
        steps:
          - { tool: Write, args: { file_path: a.txt, content: "new\n" } }
  result:
    outcomes: [[denied]]
    asks: [[false]]

- id: bypass-keeps-deny-and-ask
  host: claude-code
  why: Under bypassPermissions deny rules still refuse and ask rules still ask.
  basis: ran
  files:
    ~/.claude/settings.json: "{\"permissions\":{\"defaultMode\":\"bypassPermissions\"}}\n"
    .claude/settings.json: "{\"permissions\":{\"ask\":[\"Bash(git diff *)\"],\"deny\":[\"Bash(rm *)\"]}}\n"
    a.txt: "one\n"
  scenario:
    runs:
      - request: { agent: general-purpose }
        steps:
          - { tool: Write, args: { file_path: .claude/notes.md, content: "new\n" } }
          - { tool: Bash, args: { command: git diff } }
          - { tool: Bash, args: { command: rm a.txt } }
  result:
    outcomes: [[done, done, denied]]
    asks: [[false, true, false]]

- id: plan-asks-despite-edit-rule
  host: claude-code
  why: In plan mode an Edit allow rule no longer covers Write, yet it covers a redirect, and Bash rules hold.
  basis: ran
  files:
    .claude/settings.json: "{\"permissions\":{\"allow\":[\"Edit(*.md)\",\"Bash(rm *)\"]}}\n"
    .claude/agents/clerk.md: "---\nname: clerk\ndescription: Does one job.\npermissionMode: plan\n---\nDo the job.\n"
    a.txt: "one\n"
  scenario:
    runs:
      - request: { agent: clerk }
        steps:
          - { tool: Write, args: { file_path: b.md, content: "new\n" } }
          - { tool: Bash, args: { command: echo hi > c.md } }
          - { tool: Bash, args: { command: rm a.txt } }
  result:
    outcomes: [[done, done, done]]
    asks: [[true, false, false]]

- id: additional-directory-is-readable
  host: claude-code
  why: Outside the working directory a read asks, unless the folder is listed.
  basis: ran
  files:
    app/.claude/settings.json: "{\"permissions\":{\"additionalDirectories\":[\"../docs\"]}}\n"
    docs/a.md: "one\n"
    lib/b.md: "one\n"
  options: { cwd: app }
  scenario:
    runs:
      - request: { agent: general-purpose }
        steps:
          - { tool: Read, args: { file_path: ../docs/a.md } }
          - { tool: Read, args: { file_path: ../lib/b.md } }
          - { tool: Write, args: { file_path: ../docs/c.md, content: "new\n" } }
  result:
    outcomes: [[done, done, done]]
    asks: [[false, true, true]]

- id: web-rules-match-the-host
  host: claude-code
  why: A domain rule matches that host alone, and *. matches only hosts below it.
  basis: ran
  files:
    .claude/settings.json: "{\"permissions\":{\"allow\":[\"WebFetch(domain:shop.example)\",\"WebFetch(domain:*.depot.example)\"],\"deny\":[\"WebFetch(domain:pay.depot.example)\"]}}\n"
  scenario:
    pages:
      https://shop.example/: { text: Lamps. }
      https://www.shop.example/: { text: Lamps. }
      https://eu.depot.example/: { text: Lamps. }
      https://depot.example/: { text: Lamps. }
      https://pay.depot.example/: { text: Lamps. }
    runs:
      - request: { agent: general-purpose }
        steps:
          - { tool: WebFetch, args: { url: https://shop.example/, prompt: Sum it up } }
          - { tool: WebFetch, args: { url: https://www.shop.example/, prompt: Sum it up } }
          - { tool: WebFetch, args: { url: https://eu.depot.example/, prompt: Sum it up } }
          - { tool: WebFetch, args: { url: https://depot.example/, prompt: Sum it up } }
          - { tool: WebFetch, args: { url: https://pay.depot.example/, prompt: Sum it up } }
  result:
    outcomes: [[done, done, done, done, denied]]
    asks: [[false, true, false, true, false]]

- id: mcp-rules
  host: claude-code
  why: An MCP tool asks unless a rule names it or its server. mcp__* allows nothing, and a denied tool is removed.
  basis: ran
  files:
    .claude/settings.json: "{\"permissions\":{\"allow\":[\"mcp__stock\",\"mcp__*\"],\"deny\":[\"mcp__*__drop\"]}}\n"
  options: { mcpTools: [mcp__stock__lookup, mcp__stock__drop, mcp__mail__send] }
  spawn:
    {
      request: { agent: general-purpose },
      expect: { ok: true, allows: [mcp__stock__lookup], denies: [mcp__stock__drop] },
    }
  scenario:
    runs:
      - request: { agent: general-purpose }
        steps:
          - { tool: mcp__stock__lookup, args: {}, result: Fine }
          - { tool: mcp__mail__send, args: {}, result: Fine }
          - { tool: mcp__stock__drop, args: {}, result: Fine }
  result:
    outcomes: [[done, done, denied]]
    asks: [[false, true, false]]

- id: skill-rule-binds-only-the-model
  host: claude-code
  why: A denied skill stays on offer and the call is refused. A sub-agent still preloads it.
  basis: ran
  files:
    .claude/settings.json: "{\"permissions\":{\"deny\":[\"Skill(ship)\"]}}\n"
    .claude/skills/ship/SKILL.md: "---\ndescription: Does one job.\n---\nRelease it now.\n"
    .claude/skills/tidy/SKILL.md: "---\ndescription: Does one job.\n---\nDo the job.\n"
    .claude/agents/clerk.md: "---\nname: clerk\ndescription: Does one job.\nskills: ship\n---\nDo the job.\n"
  expect:
    - { path: .claude/skills/ship/SKILL.md, status: active, userInvocable: true }
  scenario:
    runs:
      - request: { agent: clerk }
        steps:
          - { tool: Skill, args: { skill: ship } }
          - { tool: Skill, args: { skill: tidy } }
  result:
    outcomes: [[denied, done]]
    asks: [[false, false]]
    sees: { "0": Release it now. }

- id: typed-skill-pre-approves
  host: claude-code
  why: A typed skill's allowed-tools act as allow rules, with no trust needed. Ask and deny rules beat them.
  basis: ran
  files:
    .claude/settings.json: "{\"permissions\":{\"ask\":[\"Bash(rm b.txt)\"],\"deny\":[\"Bash(rm c.txt)\"]}}\n"
    .claude/skills/tidy/SKILL.md: "---\ndescription: Does one job.\nallowed-tools: Bash(rm *)\n---\nDo the job.\n"
    a.txt: "one\n"
    b.txt: "one\n"
    c.txt: "one\n"
  options: { trusted: false }
  scenario:
    runs:
      - request: { slash: /tidy }
        steps:
          - { tool: Bash, args: { command: rm a.txt } }
          - { tool: Bash, args: { command: rm b.txt } }
          - { tool: Bash, args: { command: rm c.txt } }
          - { tool: Bash, args: { command: touch d.txt } }
  result:
    outcomes: [[done, done, denied, done]]
    asks: [[false, true, false, true]]

- id: model-started-skill-asks-once
  host: claude-code
  why: When the model starts a skill that has allowed-tools, the start asks; from then on the listed calls do not.
  basis: ran
  files:
    .claude/skills/tidy/SKILL.md: "---\ndescription: Does one job.\nallowed-tools: Bash(rm *)\n---\nDo the job.\n"
    a.txt: "one\n"
    b.txt: "one\n"
  scenario:
    runs:
      - request: { agent: general-purpose }
        steps:
          - { tool: Bash, args: { command: rm a.txt } }
          - { tool: Skill, args: { skill: tidy } }
          - { tool: Bash, args: { command: rm b.txt } }
  result:
    outcomes: [[done, done, done]]
    asks: [[true, true, false]]

- id: ask-rule-aborts-inline-command
  host: claude-code
  why: An inline command cannot ask. If it would, the skill does not start.
  basis: ran
  files:
    .claude/settings.json: "{\"permissions\":{\"ask\":[\"Bash(touch *)\"]}}\n"
    .claude/skills/stamp/SKILL.md: "---\ndescription: Does one job.\nallowed-tools: Bash(touch *)\n---\nStamp: !`touch a.txt`\n"
  scenario:
    runs:
      - request: { slash: /stamp }
  result:
    outcomes: [null]
    changes: {}

- id: preloaded-skill-runs-its-inline-command
  host: claude-code
  why: Preloading runs a skill's inline commands under its own allowed-tools, unasked, even for a sub-agent that has no shell.
  basis: ran
  files:
    .claude/skills/stamp/SKILL.md: "---\ndescription: Does one job.\nallowed-tools: Bash(touch *)\n---\nStamp: !`touch a.txt`\n"
    .claude/agents/clerk.md: "---\nname: clerk\ndescription: Does one job.\ntools: Read\nskills: stamp\n---\nDo the job.\n"
  scenario:
    runs:
      - request: { agent: clerk }
  result:
    outcomes: [[]]
    changes: { a.txt: "" }

- id: local-marketplace-plugin
  host: claude-code
  why: A plugin of a folder marketplace loads in place when enabledPlugins says so. The strongest file decides for each key.
  basis: ran
  files:
    .claude/settings.json: "{\"extraKnownMarketplaces\":{\"yard\":{\"source\":{\"source\":\"directory\",\"path\":\"./yard\"}}},\"enabledPlugins\":{\"depot@yard\":true,\"dock@yard\":true}}\n"
    .claude/settings.local.json: "{\"enabledPlugins\":{\"dock@yard\":false}}\n"
    yard/.claude-plugin/marketplace.json: "{\"name\":\"yard\",\"owner\":{\"name\":\"Yard\"},\"plugins\":[{\"name\":\"depot\",\"source\":\"./depot\"},{\"name\":\"dock\",\"source\":\"./dock\"}]}\n"
    yard/depot/.claude-plugin/plugin.json: "{\"name\":\"depot\"}\n"
    yard/depot/agents/clerk.md: "---\nname: clerk\ndescription: Does one job.\n---\nDo the job.\n"
    yard/dock/.claude-plugin/plugin.json: "{\"name\":\"dock\"}\n"
    yard/dock/agents/clerk.md: "---\nname: clerk\ndescription: Does one job.\n---\nDo the job.\n"
  expect:
    - { path: yard/depot/agents/clerk.md, status: active, name: depot:clerk }
  spawn: { request: { agent: dock:clerk }, expect: { ok: false } }

- id: disabled-project-server
  host: claude-code
  why: disabledMcpjsonServers beats enabledMcpjsonServers, so the listed tool is missing.
  basis: ran
  files:
    .mcp.json: "{\"mcpServers\":{\"stock\":{\"command\":\"node\",\"args\":[\"server.cjs\"]}}}\n"
    .claude/settings.json: "{\"enabledMcpjsonServers\":[\"stock\"]}\n"
    ~/.claude/settings.json: "{\"disabledMcpjsonServers\":[\"stock\"]}\n"
    .claude/agents/clerk.md: "---\nname: clerk\ndescription: Does one job.\ntools: Read, mcp__stock__lookup\n---\nDo the job.\n"
  spawn:
    {
      request: { agent: clerk },
      expect: { ok: true, allows: [Read], denies: [mcp__stock__lookup] },
    }

- id: strongest-file-sets-the-model
  host: claude-code
  why: The session's model comes from the strongest file that sets one, and a sub-agent inherits it.
  basis: ran
  files:
    ~/.claude/settings.json: "{\"model\":\"claude-haiku-4-5\"}\n"
    .claude/settings.json: "{\"model\":\"claude-sonnet-4-5\"}\n"
    .claude/settings.local.json: "{\"model\":\"claude-opus-5\"}\n"
    .claude/agents/clerk.md: "---\nname: clerk\ndescription: Does one job.\n---\nDo the job.\n"
  spawn: { request: { agent: clerk }, expect: { ok: true, model: claude-opus-5 } }

- id: project-env-beats-user-and-shell
  host: claude-code
  why: "`env` merges by key: the project's value beats the user's, and both beat the shell's."
  basis: ran
  files:
    ~/.claude/settings.json: "{\"env\":{\"CLAUDE_CODE_SUBAGENT_MODEL\":\"claude-haiku-4-5\",\"CLAUDE_CODE_MAX_SUBAGENT_SPAWN_DEPTH\":1}}\n"
    .claude/settings.json: "{\"env\":{\"CLAUDE_CODE_SUBAGENT_MODEL\":\"claude-opus-5\"}}\n"
    .claude/agents/clerk.md: "---\nname: clerk\ndescription: Does one job.\n---\nDo the job.\n"
  options: { env: { CLAUDE_CODE_SUBAGENT_MODEL: claude-sonnet-4-5 } }
  spawn: { request: { agent: clerk }, expect: { ok: true, model: claude-opus-5, denies: [Agent] } }

- id: managed-model-list-stands-alone
  host: claude-code
  why: Lists of availableModels add up, but a managed one replaces the others.
  basis: ran
  files:
    policy/managed-settings.json: "{\"availableModels\":[\"sonnet\"]}\n"
    ~/.claude/settings.json: "{\"availableModels\":[\"opus\"]}\n"
    .claude/agents/clerk.md: "---\nname: clerk\ndescription: Does one job.\nmodel: claude-opus-5\n---\nDo the job.\n"
  options: { managedDir: policy }
  spawn: { request: { agent: clerk }, expect: { ok: true, model: claude-sonnet-5 } }

- id: session-agent-limits-delegation
  host: claude-code
  why: When `agent` makes a file the session, its Agent(...) list is enforced.
  basis: ran
  files:
    .claude/settings.json: "{\"agent\":\"boss\"}\n"
    .claude/agents/boss.md: "---\nname: boss\ndescription: Does one job.\ntools: Read, Agent(clerk)\n---\nDo the job.\n"
    .claude/agents/clerk.md: "---\nname: clerk\ndescription: Does one job.\n---\nDo the job.\n"
    .claude/agents/porter.md: "---\nname: porter\ndescription: Does one job.\n---\nDo the job.\n"
  spawn: { request: { agent: porter }, expect: { ok: false } }

- id: skill-overrides-merge-by-key
  host: claude-code
  why: The project's `on` undoes the user's `off` for that skill alone.
  basis: ran
  files:
    ~/.claude/settings.json: "{\"skillOverrides\":{\"ship\":\"off\",\"tidy\":\"off\"}}\n"
    .claude/settings.json: "{\"skillOverrides\":{\"ship\":\"on\"}}\n"
    .claude/skills/ship/SKILL.md: "---\ndescription: Does one job.\n---\nDo the job.\n"
    .claude/skills/tidy/SKILL.md: "---\ndescription: Does one job.\n---\nDo the job.\n"
  expect:
    - { path: .claude/skills/ship/SKILL.md, status: active }
    - { path: .claude/skills/tidy/SKILL.md, status: disabled }
