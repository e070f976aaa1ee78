# Mistakes that people make, and odd files that are fine. Each kind is to be caught on every host where it matters.
# Some load on Nexrall and bite only on other clients that read the same file; the message says which.

- id: bom-before-fence
  host: nexrall
  why: An invisible byte order mark sits before the opening fence, so hosts that test the first character see no frontmatter.
  files:
    .nexrall/skills/release-notes/SKILL.md: "\uFEFF---\nname: release-notes\ndescription: Drafts release notes from merged changes. Use when preparing a release.\n---\n# Steps\n\n1. Read the relevant files.\n2. Write a short summary of what you found.\n"
  check: { rule: byte-order-mark, path: .nexrall/skills/release-notes/SKILL.md, line: 1 }
  fix: Delete the byte order mark and nothing else.

- id: comment-before-fence
  host: nexrall
  why: A banner above the opening fence turns the whole header, allowlist included, into ordinary text.
  files:
    .nexrall/agents/log-reader.md: "<!-- maintained by the platform team -->\n---\nname: log-reader\ndescription: Finds the cause of errors in log files. Use when a job has failed.\ntools: read_file, search_files, glob\n---\nWork through the task step by step, then report each finding with its file and line.\n"
  check: { rule: text-before-fence, path: .nexrall/agents/log-reader.md, line: 1 }
  fix: Move the comment to just below the closing fence.

- id: fence-never-closed
  host: nexrall
  why: Without a closing fence nothing marks where the fields end and the prompt begins.
  files:
    .nexrall/agents/log-reader.md: "---\nname: log-reader\ndescription: Finds the cause of errors in log files. Use when a job has failed.\ntools: read_file, search_files, glob\n\nWork through the task step by step, then report each finding with its file and line.\n"
  check: { rule: unclosed-fence, path: .nexrall/agents/log-reader.md, line: 1 }
  fix: Insert a --- line after line 4, the last field.

- id: zero-width-space-in-key
  host: nexrall
  why: A pasted zero-width space makes a key that looks like tools into a different key, so no allowlist applies.
  files:
    .nexrall/agents/log-reader.md: "---\nname: log-reader\ndescription: Finds the cause of errors in log files. Use when a job has failed.\ntools\u200B: read_file, glob\n---\nWork through the task step by step, then report each finding with its file and line.\n"
  check: { rule: invisible-character, path: .nexrall/agents/log-reader.md, line: 4 }
  fix: Delete U+200B from the key.

- id: colon-in-description
  host: nexrall
  why: A colon followed by a space in an unquoted value is invalid YAML, which lenient hosts accept and strict hosts refuse.
  files:
    .nexrall/skills/csv-check/SKILL.md: "---\nname: csv-check\ndescription: Checks CSV files in data\\new. Use when: a user says \"the import failed\".\n---\n# Steps\n\n1. Read the relevant files.\n2. Write a short summary of what you found.\n"
  check: { rule: unquoted-value, path: .nexrall/skills/csv-check/SKILL.md, line: 3 }
  fix: Wrap the value in single quotes, so that its backslash and double quotes keep their meaning.

- id: hash-cuts-description
  host: nexrall
  why: "A space followed by # starts a YAML comment, so the half of the description that says when to use the skill disappears without an error."
  files:
    .nexrall/skills/outage-note/SKILL.md: "---\nname: outage-note\ndescription: Drafts a post for the #outages channel. Use when a service is down.\n---\n# Steps\n\n1. Read the relevant files.\n2. Write a short summary of what you found.\n"
  check: { rule: comment-cuts-value, path: .nexrall/skills/outage-note/SKILL.md, line: 3 }
  fix: "Wrap the whole rest of the line, including the part after #, in quotes."

- id: hint-two-bracket-groups
  host: nexrall
  why: Two bracket groups in an unquoted value are invalid YAML and take every other field down with them on strict hosts.
  files:
    .nexrall/skills/compare-tags/SKILL.md: "---\nname: compare-tags\ndescription: Lists the changes between two tags. Use when asked what changed.\nargument-hint: [old] [new]\n---\n# Steps\n\n1. Read the relevant files.\n2. Write a short summary of what you found.\n"
  check: { rule: unquoted-value, path: .nexrall/skills/compare-tags/SKILL.md, line: 4 }
  fix: 'Rewrite the line as argument-hint: "[old] [new]".'

- id: hint-parses-as-list
  host: nexrall
  why: One bracket group is valid YAML but yields a list, and some hosts drop a skill whose hint is not a string.
  files:
    .nexrall/skills/explain-tag/SKILL.md: "---\nname: explain-tag\ndescription: Explains what one tag contains. Use when asked about a release.\nargument-hint: [tag]\n---\n# Steps\n\n1. Read the relevant files.\n2. Write a short summary of what you found.\n"
  check: { rule: wrong-type, path: .nexrall/skills/explain-tag/SKILL.md, line: 4 }
  fix: 'Rewrite the line as argument-hint: "[tag]".'

- id: text-after-closing-quote
  host: nexrall
  why: A value that opens with a quoted phrase ends at the closing quote, so the words after it are invalid YAML.
  files:
    .nexrall/skills/flaky-tests/SKILL.md: "---\nname: flaky-tests\ndescription: \"Flaky\" test triage. Use when a test fails only some of the time.\n---\n# Steps\n\n1. Read the relevant files.\n2. Write a short summary of what you found.\n"
  check: { rule: unquoted-value, path: .nexrall/skills/flaky-tests/SKILL.md, line: 3 }
  fix: Wrap the whole value in single quotes and keep the inner double quotes.

- id: backslash-in-double-quotes
  host: nexrall
  why: Inside double quotes the \t and \n of a Windows path silently become a tab and a line break.
  files:
    .nexrall/skills/clear-cache/SKILL.md: "---\nname: clear-cache\ndescription: \"Lists stale files in C:\\temp\\nightly. Use when the disk is full.\"\n---\n# Steps\n\n1. Read the relevant files.\n2. Write a short summary of what you found.\n"
  check: { rule: backslash-escape, path: .nexrall/skills/clear-cache/SKILL.md, line: 3 }
  fix: Change the double quotes to single quotes.

- id: tab-indentation
  host: nexrall
  why: YAML forbids a tab as indentation, although it looks the same as spaces in most editors.
  files:
    .nexrall/skills/release-notes/SKILL.md: "---\nname: release-notes\ndescription: Drafts release notes from merged changes. Use when preparing a release.\nmetadata:\n\tteam: docs\n---\n# Steps\n\n1. Read the relevant files.\n2. Write a short summary of what you found.\n"
  check: { rule: tab-indentation, path: .nexrall/skills/release-notes/SKILL.md, line: 5 }
  fix: Replace the leading tab with two spaces.

- id: smart-quotes-around-tools
  host: nexrall
  why: Curly quotes are not YAML quotes, so they become part of each tool name and no name matches.
  files:
    .nexrall/agents/log-reader.md: "---\nname: log-reader\ndescription: Finds the cause of errors in log files. Use when a job has failed.\ntools: \u201Cread_file\u201D, \u201Cglob\u201D\n---\nWork through the task step by step, then report each finding with its file and line.\n"
  check: { rule: list-form, path: .nexrall/agents/log-reader.md, line: 4 }
  fix: "Rewrite the line as tools: read_file, glob."

- id: wrapped-line-not-indented
  host: nexrall
  why: A description wrapped onto an unindented line is invalid YAML, and a line parser keeps only its first half.
  files:
    .nexrall/agents/log-reader.md: "---\nname: log-reader\ndescription: Finds the cause of errors in log files.\nUse when a job has failed.\ntools: read_file, search_files, glob\n---\nWork through the task step by step, then report each finding with its file and line.\n"
  check: { rule: unindented-continuation, path: .nexrall/agents/log-reader.md, line: 4 }
  fix: Join line 4 onto the description with one space.

- id: no-space-after-colon
  host: nexrall
  why: Without a space after the colon the line is not a YAML field, so a host may lose the allowlist or the whole header.
  files:
    .nexrall/agents/log-reader.md: "---\nname: log-reader\ndescription: Finds the cause of errors in log files. Use when a job has failed.\ntools:read_file, glob\n---\nWork through the task step by step, then report each finding with its file and line.\n"
  check: { rule: missing-space, path: .nexrall/agents/log-reader.md, line: 4 }
  fix: Insert one space after the colon.

- id: duplicate-tools-key
  host: nexrall
  why: With two tools keys some parsers fail and others keep the last, which here adds write access.
  files:
    .nexrall/agents/log-reader.md: "---\nname: log-reader\ndescription: Finds the cause of errors in log files. Use when a job has failed.\ntools: read_file\ntools: read_file, write_file\n---\nWork through the task step by step, then report each finding with its file and line.\n"
  check: { rule: duplicate-key, path: .nexrall/agents/log-reader.md, line: 5 }

- id: boolean-written-as-yes
  host: nexrall
  why: The word yes is true in YAML 1.1 but a string in YAML 1.2, so the guard on a side-effecting skill holds on only some hosts.
  files:
    .nexrall/skills/ship-site/SKILL.md: "---\nname: ship-site\ndescription: Publishes the site to production. Use when the user asks to ship.\ndisable-model-invocation: yes\n---\n# Steps\n\n1. Read the relevant files.\n2. Write a short summary of what you found.\n"
  check: { rule: ambiguous-boolean, path: .nexrall/skills/ship-site/SKILL.md, line: 4 }
  fix: Replace yes with true.

- id: switch-spelled-with-underscores
  host: nexrall
  why: The underscore spelling is not the documented key, so the model can still start a skill that was meant to be manual.
  files:
    .nexrall/skills/ship-site/SKILL.md: "---\nname: ship-site\ndescription: Publishes the site to production. Use when the user asks to ship.\ndisable_model_invocation: true\n---\n# Steps\n\n1. Read the relevant files.\n2. Write a short summary of what you found.\n"
  check: { rule: misspelled-key, path: .nexrall/skills/ship-site/SKILL.md, line: 4 }
  fix: Rename the key to disable-model-invocation.

- id: nobody-can-invoke
  host: nexrall
  why: The two switches together hide the skill from both the model and the user.
  files:
    .nexrall/skills/ship-site/SKILL.md: "---\nname: ship-site\ndescription: Publishes the site to production. Use when the user asks to ship.\ndisable-model-invocation: true\nuser-invocable: false\n---\n# Steps\n\n1. Read the relevant files.\n2. Write a short summary of what you found.\n"
  check: { rule: nobody-can-invoke, path: .nexrall/skills/ship-site/SKILL.md, line: 5 }

- id: skill-key-on-agent
  host: nexrall
  why: The allowed-tools key belongs to skills, so this sub-agent has no allowlist and gets every tool.
  files:
    .nexrall/agents/log-reader.md: "---\nname: log-reader\ndescription: Finds the cause of errors in log files. Use when a job has failed.\nallowed-tools: read_file, glob\n---\nWork through the task step by step, then report each finding with its file and line.\n"
  check: { rule: misspelled-key, path: .nexrall/agents/log-reader.md, line: 4 }
  fix: Rename the key to tools and keep its value.

- id: tools-left-blank
  host: nexrall
  why: A blank tools value reads as no tools to its author, but a host can treat it as omitted and grant them all.
  files:
    .nexrall/agents/log-reader.md: "---\nname: log-reader\ndescription: Finds the cause of errors in log files. Use when a job has failed.\ntools:\n---\nWork through the task step by step, then report each finding with its file and line.\n"
  check: { rule: blank-tool-list, path: .nexrall/agents/log-reader.md, line: 4 }

- id: tool-names-from-another-host
  host: nexrall
  why: These are Claude Code's tool names, and Nexrall calls the same tools something else.
  files:
    .nexrall/agents/log-reader.md: "---\nname: log-reader\ndescription: Finds the cause of errors in log files. Use when a job has failed.\ntools: Read, Grep, Glob\n---\nWork through the task step by step, then report each finding with its file and line.\n"
  check: { rule: unknown-tool, path: .nexrall/agents/log-reader.md, line: 4 }
  fix: "Rewrite the line as tools: read_file, search_files, glob."

- id: tool-name-typo
  host: nexrall
  why: One missing letter leaves the sub-agent without the search tool that its author meant to grant.
  files:
    .nexrall/agents/log-reader.md: "---\nname: log-reader\ndescription: Finds the cause of errors in log files. Use when a job has failed.\ntools: read_file, search_file\n---\nWork through the task step by step, then report each finding with its file and line.\n"
  check: { rule: unknown-tool, path: .nexrall/agents/log-reader.md, line: 4 }
  fix: Replace search_file with search_files.

- id: read-only-in-words-only
  host: nexrall
  why: The description promises read-only work, but with no tools field the sub-agent can write and run commands.
  files:
    .nexrall/agents/licence-checker.md: "---\nname: licence-checker\ndescription: Read-only check of dependency licences. Use before adding a package.\n---\nNever modify files. List each dependency with its licence and mark the doubtful ones.\n"
  check: { rule: broken-read-only-promise, path: .nexrall/agents/licence-checker.md, line: 3 }
  fix: "Add the line tools: read_file, search_files, glob after the description."

- id: built-in-replaced-with-wider-tools
  host: nexrall
  why: Naming a file's sub-agent reviewer replaces the built-in of that name, and this one has every tool because it sets no allowlist.
  files:
    .nexrall/agents/reviewer.md: "---\nname: reviewer\ndescription: Checks a change against the house style. Use before merging.\n---\nWork through the task step by step, then report each finding with its file and line.\n"
  check: { rule: wider-override, path: .nexrall/agents/reviewer.md, line: 2 }

- id: model-alias-from-another-host
  host: nexrall
  why: The value sonnet is a Claude Code alias, and neither a model id nor one of Nexrall's four documented tier aliases.
  files:
    .nexrall/agents/log-reader.md: "---\nname: log-reader\ndescription: Finds the cause of errors in log files. Use when a job has failed.\ntools: read_file, search_files, glob\nmodel: sonnet\n---\nWork through the task step by step, then report each finding with its file and line.\n"
  check: { rule: unknown-model, path: .nexrall/agents/log-reader.md, line: 5 }

- id: description-missing
  host: nexrall
  why: With no description the model has nothing to choose the skill by, and several hosts skip it altogether.
  files:
    .nexrall/skills/release-notes/SKILL.md: "---\nname: release-notes\n---\n# Steps\n\n1. Read the relevant files.\n2. Write a short summary of what you found.\n"
  check: { rule: missing-description, path: .nexrall/skills/release-notes/SKILL.md, line: 1 }

- id: description-over-1024
  host: nexrall
  why: The description passes the Agent Skills limit of 1,024 characters, so other clients refuse the skill or cut off its closing exclusion.
  files:
    .nexrall/skills/log-summary/SKILL.md: "---\nname: log-summary\ndescription: Summarises build logs, test logs and deployment logs, groups repeated errors, and names the first step that failed. Summarises build logs, test logs and deployment logs, groups repeated errors, and names the first step that failed. Summarises build logs, test logs and deployment logs, groups repeated errors, and names the first step that failed. Summarises build logs, test logs and deployment logs, groups repeated errors, and names the first step that failed. Summarises build logs, test logs and deployment logs, groups repeated errors, and names the first step that failed. Summarises build logs, test logs and deployment logs, groups repeated errors, and names the first step that failed. Summarises build logs, test logs and deployment logs, groups repeated errors, and names the first step that failed. Summarises build logs, test logs and deployment logs, groups repeated errors, and names the first step that failed. Summarises build logs, test logs and deployment logs, groups repeated errors, and names the first step that failed. Do not use it on billing data.\n---\n# Steps\n\n1. Read the relevant files.\n2. Write a short summary of what you found.\n"
  check: { rule: value-too-long, path: .nexrall/skills/log-summary/SKILL.md, line: 3 }

- id: name-differs-from-folder
  host: nexrall
  why: Nexrall loads a skill whose name differs from its folder with a warning, and stricter clients drop it.
  files:
    .nexrall/skills/release-notes/SKILL.md: "---\nname: changelog-writer\ndescription: Drafts release notes from merged changes. Use when preparing a release.\n---\n# Steps\n\n1. Read the relevant files.\n2. Write a short summary of what you found.\n"
  check: { rule: name-differs-from-folder, path: .nexrall/skills/release-notes/SKILL.md, line: 2 }
  fix: Set name to release-notes, and say that the slash command changes with it.

- id: name-not-lowercase-hyphens
  host: nexrall
  why: Capitals and underscores break the skill name rule even when the folder matches.
  files:
    .nexrall/skills/Release_Notes/SKILL.md: "---\nname: Release_Notes\ndescription: Drafts release notes from merged changes. Use when preparing a release.\n---\n# Steps\n\n1. Read the relevant files.\n2. Write a short summary of what you found.\n"
  check: { rule: skill-name-format, path: .nexrall/skills/Release_Notes/SKILL.md, line: 2 }
  fix: Set name to release-notes and rename the folder to match, as one undoable step.

- id: clean-crlf
  host: nexrall
  why: Windows line endings are legal, and no carriage return may leak into the name or the last tool.
  files:
    .nexrall/agents/log-reader.md: "---\r\nname: log-reader\r\ndescription: Finds the cause of errors in log files. Use when a job has failed.\r\ntools: read_file, search_files, glob\r\n---\r\nWork through the task step by step, then report each finding with its file and line.\r\n"
  check: { clean: true }

- id: clean-quoted-punctuation
  host: nexrall
  why: Colons, hashes and brackets are ordinary text inside quotes.
  files:
    .nexrall/skills/outage-note/SKILL.md: "---\nname: outage-note\ndescription: \"Drafts a post for #outages. Use when: a page marked [urgent] arrives.\"\n---\n# Steps\n\n1. Read the relevant files.\n2. Write a short summary of what you found.\n"
  check: { clean: true }

- id: clean-unquoted-punctuation
  host: nexrall
  why: A colon with no space after it, a hash with no space before it, and quotes in mid-sentence need no quoting.
  files:
    .nexrall/skills/nightly-build/SKILL.md: "---\nname: nightly-build\ndescription: Explains the team's 02:30 C# build (see https://example.com/ci#nightly). Use when asked \u201Cwhy is it red?\u201D or \"what broke?\"\n---\n# Steps\n\n1. Read the relevant files.\n2. Write a short summary of what you found.\n"
  check: { clean: true }

- id: clean-folded-description
  host: nexrall
  why: A folded block is standard YAML for a long description, and a colon or hash inside it is just text.
  files:
    .nexrall/skills/release-notes/SKILL.md: "---\nname: release-notes\ndescription: >-\n  Drafts release notes from merged changes.\n  Use when: a release is due or ticket #12 asks for one.\n---\n# Steps\n\n1. Read the relevant files.\n2. Write a short summary of what you found.\n"
  check: { clean: true }

- id: clean-tools-as-block-list
  host: nexrall
  why: A YAML list names the same tools as the comma-separated form.
  files:
    .nexrall/agents/log-reader.md: "---\nname: log-reader\ndescription: Finds the cause of errors in log files. Use when a job has failed.\ntools:\n  - read_file\n  - glob\n---\nWork through the task step by step, then report each finding with its file and line.\n"
  check: { clean: true }

- id: clean-fences-in-body
  host: nexrall
  why: Only the first pair of fences is frontmatter, so a rule or a broken sample header in the body means nothing.
  files:
    .nexrall/skills/header-help/SKILL.md: "---\nname: header-help\ndescription: Explains common header mistakes. Use when a definition will not load.\n---\n# Mistakes\n\nCompare the user's header with the sample.\n\n---\n\n```yaml\n---\nname: Bad Name\ndescription: oops: broken\n---\n```\n"
  check: { clean: true }

- id: clean-metadata-reuses-field-names
  host: nexrall
  why: Keys under metadata never merge with top-level fields, so these are neither duplicates nor overrides.
  files:
    .nexrall/skills/release-notes/SKILL.md: "---\nname: release-notes\ndescription: Drafts release notes from merged changes. Use when preparing a release.\nmetadata:\n  name: Release Notes Helper\n  description: Catalogue entry\n  version: \"1.10\"\n---\n# Steps\n\n1. Read the relevant files.\n2. Write a short summary of what you found.\n"
  check: { clean: true }

- id: clean-long-in-bytes-only
  host: nexrall
  why: The limit counts characters, and this Japanese description is over 1,024 bytes but under 400 characters, with no English trigger phrase.
  files:
    .nexrall/skills/release-notes-ja/SKILL.md: "---\nname: release-notes-ja\ndescription: \u5909\u66F4\u5C65\u6B74\u3092\u8AAD\u307F\u3001\u5229\u7528\u8005\u5411\u3051\u306E\u30EA\u30EA\u30FC\u30B9\u30CE\u30FC\u30C8\u3092\u4F5C\u6210\u3057\u307E\u3059\u3002\u65B0\u3057\u3044\u7248\u3092\u516C\u958B\u3059\u308B\u524D\u306B\u4F7F\u7528\u3057\u3066\u304F\u3060\u3055\u3044\u3002\u5909\u66F4\u5C65\u6B74\u3092\u8AAD\u307F\u3001\u5229\u7528\u8005\u5411\u3051\u306E\u30EA\u30EA\u30FC\u30B9\u30CE\u30FC\u30C8\u3092\u4F5C\u6210\u3057\u307E\u3059\u3002\u65B0\u3057\u3044\u7248\u3092\u516C\u958B\u3059\u308B\u524D\u306B\u4F7F\u7528\u3057\u3066\u304F\u3060\u3055\u3044\u3002\u5909\u66F4\u5C65\u6B74\u3092\u8AAD\u307F\u3001\u5229\u7528\u8005\u5411\u3051\u306E\u30EA\u30EA\u30FC\u30B9\u30CE\u30FC\u30C8\u3092\u4F5C\u6210\u3057\u307E\u3059\u3002\u65B0\u3057\u3044\u7248\u3092\u516C\u958B\u3059\u308B\u524D\u306B\u4F7F\u7528\u3057\u3066\u304F\u3060\u3055\u3044\u3002\u5909\u66F4\u5C65\u6B74\u3092\u8AAD\u307F\u3001\u5229\u7528\u8005\u5411\u3051\u306E\u30EA\u30EA\u30FC\u30B9\u30CE\u30FC\u30C8\u3092\u4F5C\u6210\u3057\u307E\u3059\u3002\u65B0\u3057\u3044\u7248\u3092\u516C\u958B\u3059\u308B\u524D\u306B\u4F7F\u7528\u3057\u3066\u304F\u3060\u3055\u3044\u3002\u5909\u66F4\u5C65\u6B74\u3092\u8AAD\u307F\u3001\u5229\u7528\u8005\u5411\u3051\u306E\u30EA\u30EA\u30FC\u30B9\u30CE\u30FC\u30C8\u3092\u4F5C\u6210\u3057\u307E\u3059\u3002\u65B0\u3057\u3044\u7248\u3092\u516C\u958B\u3059\u308B\u524D\u306B\u4F7F\u7528\u3057\u3066\u304F\u3060\u3055\u3044\u3002\u5909\u66F4\u5C65\u6B74\u3092\u8AAD\u307F\u3001\u5229\u7528\u8005\u5411\u3051\u306E\u30EA\u30EA\u30FC\u30B9\u30CE\u30FC\u30C8\u3092\u4F5C\u6210\u3057\u307E\u3059\u3002\u65B0\u3057\u3044\u7248\u3092\u516C\u958B\u3059\u308B\u524D\u306B\u4F7F\u7528\u3057\u3066\u304F\u3060\u3055\u3044\u3002\u5909\u66F4\u5C65\u6B74\u3092\u8AAD\u307F\u3001\u5229\u7528\u8005\u5411\u3051\u306E\u30EA\u30EA\u30FC\u30B9\u30CE\u30FC\u30C8\u3092\u4F5C\u6210\u3057\u307E\u3059\u3002\u65B0\u3057\u3044\u7248\u3092\u516C\u958B\u3059\u308B\u524D\u306B\u4F7F\u7528\u3057\u3066\u304F\u3060\u3055\u3044\u3002\u5909\u66F4\u5C65\u6B74\u3092\u8AAD\u307F\u3001\u5229\u7528\u8005\u5411\u3051\u306E\u30EA\u30EA\u30FC\u30B9\u30CE\u30FC\u30C8\u3092\u4F5C\u6210\u3057\u307E\u3059\u3002\u65B0\u3057\u3044\u7248\u3092\u516C\u958B\u3059\u308B\u524D\u306B\u4F7F\u7528\u3057\u3066\u304F\u3060\u3055\u3044\u3002\n---\n# Steps\n\n1. Read the relevant files.\n2. Write a short summary of what you found.\n"
  check: { clean: true }

- id: clean-optional-skill-fields
  host: nexrall
  why: Every field here is documented for Nexrall, including allowed-tools, which earns only a note that it is not enforced.
  files:
    .nexrall/skills/ship-site/SKILL.md: "---\nname: ship-site\ndescription: Publishes the site to production. Use when the user asks to ship.\nlicense: MIT\ncompatibility: Needs git and network access\nallowed-tools: read_file glob\nmodel: claude-opus-5\ndisable-model-invocation: true\nuser-invocable: true\n---\n# Steps\n\n1. Read the relevant files.\n2. Write a short summary of what you found.\n"
  check: { clean: true }

- id: clean-angle-brackets-in-body
  host: nexrall
  why: Generic types and placeholders in the prompt are not unclosed tags.
  files:
    .nexrall/agents/type-explainer.md: "---\nname: type-explainer\ndescription: Explains type errors in plain words. Use when the compiler rejects a change.\ntools: read_file, search_files, glob\n---\nExplain why a list<string> is not a Map<string, int>. Cite each place as <file>:<line>.\n"
  check: { clean: true }

- id: clean-no-allowlist-legacy-tier
  host: nexrall
  why: Leaving out tools is the documented way to grant them all to a sub-agent that edits code, and the legacy tier aliases still resolve.
  files:
    .nexrall/agents/bug-fixer.md: "---\nname: bug-fixer\ndescription: Fixes a reported bug and runs the tests. Use when a failure can be reproduced.\nmodel: turbo\n---\nReproduce the failure, edit the code until it passes, then run the whole test suite.\n"
  check: { clean: true }
