# Dry runs. `files` is the mock workspace, definitions included; `scenario` is a scenario file; `result` is what must come of it.

- id: read-only-agent-reads-and-cannot-write
  host: nexrall
  why: Listed tools really work on the mock files, and an unlisted one is denied.
  files:
    .nexrall/agents/critic.md: "---\nname: critic\ndescription: Reads code.\ntools: read_file, search_files, glob\n---\nReport.\n"
    src/cart.ts: "export const total = 41;\n"
  scenario:
    runs:
      - request: { agent: critic }
        steps:
          - { tool: glob, args: { pattern: "src/**/*.ts" } }
          - { tool: search_files, args: { pattern: "total = \\d+" } }
          - { tool: read_file, args: { path: src/missing.ts } }
          - { tool: write_file, args: { path: src/cart.ts, content: x } }
  result:
    outcomes: [[done, done, failed, denied]]
    prints: [src/cart.ts, "total = 41"]
    changes: {}

- id: test-writer-touches-test-files-only
  host: nexrall
  why: The test-file rule applies to the normalised path, and to the shell too.
  files: { src/cart.ts: "old\n" }
  scenario:
    runs:
      - request: { agent: test-writer }
        steps:
          - { tool: write_file, args: { path: tests/cart.test.ts, content: "test\n" } }
          - { tool: write_file, args: { path: src/cart.ts, content: "new\n" } }
          - { tool: write_file, args: { path: tests/../src/cart.ts, content: "new\n" } }
          - { tool: bash, args: { command: "echo new > src/cart.ts" } }
  result:
    outcomes: [[done, denied, denied, denied]]
    changes: { tests/cart.test.ts: "test\n" }

- id: failed-edit-changes-nothing
  host: nexrall
  why: A multi-edit applies whole or not at all, and replacement text is literal.
  files: { a.txt: "one two\n" }
  scenario:
    runs:
      - request: { agent: general-purpose }
        steps:
          - {
              tool: multi_edit,
              args:
                {
                  path: a.txt,
                  edits:
                    [{ old_string: one, new_string: "1" }, { old_string: three, new_string: "3" }],
                },
            }
          - { tool: edit_file, args: { path: a.txt, old_string: two, new_string: "$&" } }
  result:
    outcomes: [[failed, done]]
    changes: { a.txt: "one $&\n" }

- id: skill-body-loads-on-use
  host: nexrall
  why: The model can load an ordinary skill, and not one that is reserved for the user.
  files:
    .nexrall/skills/tidy/SKILL.md: "---\nname: tidy\ndescription: Tidies.\n---\nSort the imports first.\n"
    .nexrall/skills/ship/SKILL.md: "---\nname: ship\ndescription: Ships.\ndisable-model-invocation: true\n---\nPush.\n"
  scenario:
    runs:
      - request: { agent: general-purpose }
        steps:
          - { tool: use_skill, args: { name: tidy } }
          - { tool: use_skill, args: { name: ship } }
  result:
    outcomes: [[done, denied]]
    prints: [Sort the imports first.]

- id: neox-shell-runs-a-real-pipeline
  host: neox
  why: The shell works on the same files as the file tools.
  files: { words.txt: "pear\napple\npear\n" }
  scenario:
    runs:
      - request: { agent: shell }
        steps:
          - { tool: execute_shell, args: { command: "sort -u words.txt | tr a-z A-Z > out.txt" } }
          - { tool: readfile, args: { path: out.txt } }
  result:
    outcomes: [[done, done]]
    prints: [APPLE]
    changes: { out.txt: "APPLE\nPEAR\n" }

- id: endless-command-is-cut-off
  host: neox
  why: A command that never ends fails, and the run goes on.
  files: { a.txt: "still here\n" }
  scenario:
    runs:
      - request: { agent: shell }
        steps:
          - { tool: execute_shell, args: { command: "while true; do :; done" } }
          - { tool: readfile, args: { path: a.txt } }
  result:
    outcomes: [[failed, done]]

- id: neox-research-writes-one-document
  host: neox
  why: As documented, research may write its requirements document and nothing else.
  files: { src/a.ts: "old\n" }
  scenario:
    runs:
      - request: { agent: research }
        steps:
          - { tool: write_file, args: { file_path: REQUIREMENTS.md, content: "Needs.\n" } }
          - { tool: write_file, args: { file_path: src/a.ts, content: "new\n" } }
  result:
    outcomes: [[done, denied]]
    changes: { REQUIREMENTS.md: "Needs.\n" }

- id: neox-verify-runs-and-cannot-write
  host: neox
  why: As documented, verify runs commands and cannot change files, even through the shell.
  files: { src/a.ts: "old\n" }
  scenario:
    runs:
      - request: { agent: verify }
        steps:
          - { tool: execute_shell, args: { command: "cat src/a.ts" } }
          - { tool: execute_shell, args: { command: "echo new > src/a.ts" } }
  result:
    outcomes: [[done, denied]]
    changes: {}

- id: neox-verify-can-write-in-the-source
  host: neox
  why: In the published source nothing stops verify's shell from writing.
  options: { reading: source }
  files: { src/a.ts: "old\n" }
  scenario:
    runs:
      - request: { agent: verify }
        steps:
          - { tool: execute_shell, args: { command: "echo new > src/a.ts" } }
  result:
    outcomes: [[done]]
    changes: { src/a.ts: "new\n" }

- id: neox-online-stops-at-a-login
  host: neox
  why: The browser agent halts at a login page, and its later steps do not run.
  files: {}
  scenario:
    pages:
      https://shop.example/: { text: "Lamps from 20 euros." }
      https://shop.example/account: { text: "Sign in.", gate: login }
    runs:
      - request: { agent: online }
        steps:
          - { tool: browser_navigate, args: { url: "https://shop.example/" } }
          - { tool: browser_navigate, args: { url: "https://shop.example/account" } }
          - { tool: write_file, args: { file_path: after.txt, content: x } }
  result:
    outcomes: [[done, stopped]]
    prints: [Lamps from 20 euros.]
    changes: {}

- id: neox-runs-three-and-has-no-locks
  host: neox
  why: The fourth of four parallel sub-agents is not created, and two that write one file collide.
  files: {}
  scenario:
    runs:
      - {
          request: { agent: code },
          task: First,
          steps: [{ tool: write_file, args: { file_path: a.txt, content: "1" } }],
        }
      - {
          request: { agent: code },
          task: Second,
          steps: [{ tool: write_file, args: { file_path: a.txt, content: "2" } }],
        }
      - {
          request: { agent: code },
          task: Third,
          steps: [{ tool: write_file, args: { file_path: b.txt, content: "3" } }],
        }
      - {
          request: { agent: code },
          task: Fourth,
          steps: [{ tool: write_file, args: { file_path: c.txt, content: "4" } }],
        }
  result:
    outcomes: [[done], [done], [done], null]
    changes: { a.txt: "2", b.txt: "3" }
    conflicts: [a.txt]

- id: vixl-write-tools-need-the-capability
  host: vixl
  why: A listed write tool works only when the spawn asks for write.
  files:
    .vixl/agents/fixer.md: "---\ntools: read_file, write_file\n---\nFix.\n"
  scenario:
    runs:
      - {
          request: { agent: fixer },
          steps: [{ tool: write_file, args: { path: a.txt, content: a } }],
        }
      - {
          request: { agent: fixer, capabilities: write },
          steps: [{ tool: write_file, args: { path: b.txt, content: b } }],
        }
  result:
    outcomes: [[denied], [done]]
    changes: { b.txt: b }

- id: vixl-read-only-shell-and-paths
  host: vixl
  why: A read-only sub-agent's shell cannot change the project, and no file tool leaves it.
  files:
    a.txt: "keep\n"
    ~/notes.txt: "private\n"
  scenario:
    runs:
      - request: { agent: anyone }
        steps:
          - { tool: run_terminal, args: { command: "wc -l a.txt", description: Count } }
          - { tool: run_terminal, args: { command: "rm a.txt", description: Remove } }
          - { tool: read_file, args: { path: ../notes.txt } }
  result:
    outcomes: [[done, denied, denied]]
    changes: {}

- id: arg-shell-deletes-and-disabled-agent-does-not-start
  host: arg
  why: The shell is a way to write, and an agent that is off for the run cannot be called.
  options: { disabled_agents: [napper] }
  files:
    .agents/checker.md: "---\nname: checker\ndescription: Checks data.\ntools: read_file, run_bash\n---\nReport only.\n"
    .agents/napper.md: "---\nname: napper\ndescription: Rests.\n---\nRest.\n"
    data/a.csv: "id\n1\n"
  scenario:
    runs:
      - {
          request: { agent: checker },
          steps: [{ tool: run_bash, args: { command: "rm data/a.csv" } }],
        }
      - { request: { agent: napper }, steps: [{ tool: list_files, args: {} }] }
  result:
    outcomes: [[done], null]
    changes: { data/a.csv: null }

- id: tool-without-a-simulation-says-so
  host: arg
  why: An allowed tool that has no meaning on a mock workspace is reported as such, not given an invented result.
  files:
    .agents/ops.md: "---\nname: ops\ndescription: Deploys.\n---\nDeploy.\n"
  scenario:
    runs:
      - { request: { agent: ops }, steps: [{ tool: deploy_site, args: {} }] }
  result:
    outcomes: [[unsimulated]]

- id: memory-lasts-and-is-private
  host: nexrall
  why: A note reaches the same agent's next run, and no other agent.
  files:
    .nexrall/agents/keeper.md: "---\nname: keeper\ndescription: Keeps notes.\nmemory: true\n---\nWork.\n"
    .nexrall/agents/other.md: "---\nname: other\ndescription: Also keeps notes.\nmemory: true\n---\nWork.\n"
  scenario:
    runs:
      - { request: { agent: keeper }, remember: Totals are in cents. }
      - { request: { agent: keeper }, after: 0 }
      - { request: { agent: other }, after: 0 }
  result:
    sees: { 1: Totals are in cents. }
    misses: { 0: Totals are in cents., 2: Totals are in cents. }

- id: slash-starts-what-the-user-may-start
  host: nexrall
  why: Typing its name starts a manual-only skill, and not one that is reserved for the model.
  files:
    .nexrall/skills/ship/SKILL.md: "---\nname: ship\ndescription: Ships.\ndisable-model-invocation: true\n---\nRelease to $ARGUMENTS now.\n"
    .nexrall/skills/lore/SKILL.md: "---\nname: lore\ndescription: Background.\nuser-invocable: false\n---\nHistory.\n"
  scenario:
    runs:
      - { request: { slash: /ship staging } }
      - { request: { slash: /lore } }
  result:
    outcomes: [[], null]
    sees: { 0: Release to staging now. }

- id: vixl-mention-keeps-the-body-from-the-parent
  host: vixl
  why: A mention tells the parent to spawn the agent, and only the child gets the body.
  files:
    .vixl/agents/hunter.md: "---\nname: hunter\ndescription: Finds bugs.\n---\nCheck every loop bound.\n"
  scenario:
    runs:
      - { request: { slash: /hunter } }
      - { request: { agent: hunter }, after: 0 }
  result:
    sees: { 0: spawn_subagent, 1: Check every loop bound. }
    misses: { 0: Check every loop bound. }

- id: neox-child-sees-an-excerpt-and-explore-is-read-only
  host: neox
  why: A regular sub-agent is given recent messages, and Explore cannot write.
  files: { a.txt: "x\n" }
  scenario:
    messages: [{ role: user, text: The bug is in the tax code. }]
    runs:
      - { request: { agent: plan }, task: Plan the fix }
      - request: { explore: true }
        task: Where is tax worked out?
        steps:
          - { tool: readfile, args: { path: a.txt } }
          - { tool: write_file, args: { file_path: a.txt, content: y } }
  result:
    outcomes: [[], [done, denied]]
    sees: { 0: The bug is in the tax code. }
