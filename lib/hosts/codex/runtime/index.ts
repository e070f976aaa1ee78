import { ruling } from '../../../model/evidence';
import type { Listed, Passage, Runtime } from '../../../model/runtime';
import { pathsChangedBy } from '../../../model/runtime/action';
import {
  asWritten,
  instructionPassages,
  listing,
  MAIN_PROMPT,
  standIn,
  taskPassage,
} from '../../../model/runtime/passages';
import {
  ARG,
  FREE_TEXT_PATCH,
  optionalText,
  simulated,
  toolSpecs,
  unsimulated,
} from '../../../model/runtime/tool-spec';
import { textAt } from '../../../workspace/files';
import { sessionModelOf } from '../models';
import { DEFAULT_TRAITS, type Options, type Request, type Traits } from '../options';
import { policyAt } from '../policy';

const tools = toolSpecs({
  exec_command: simulated(
    { cmd: ARG.command, workdir: ARG.folder.optional() },
    ({ cmd, workdir }) => ({
      operation: 'shell',
      command: cmd,
      cwd: workdir,
    }),
  ),
  write_stdin: simulated({ session_id: ARG.shellId, chars: optionalText }, ({ session_id }) => ({
    operation: 'shell-output',
    id: session_id,
  })),
  apply_patch: FREE_TEXT_PATCH,
  view_image: unsimulated({ path: ARG.file }),
  web_search: unsimulated({ query: ARG.query }),
  spawn_agent: simulated(
    {
      task_name: ARG.summary,
      message: ARG.task,
      agent_type: ARG.agent.optional(),
      model: optionalText,
      reasoning_effort: optionalText,
    },
    ({ agent_type, message, model, reasoning_effort }) => ({
      operation: 'spawn',
      request: { agent: agent_type, model, effort: reasoning_effort },
      task: message,
    }),
  ),
});

const CODEX_PROMPT = standIn(
  "Codex's own prompt",
  'You are a coding agent. Read files through the shell.',
);
const NO_HISTORY = ruling(
  'ran',
  "This is a call with `fork_turns: none`. By default a sub-agent also gets its parent's conversation.",
);
const AMBIGUOUS = ruling('ran', 'Two skills have this name, so typing it does nothing.');
const UNTYPABLE = ruling(
  'ran',
  'A name with a space or a dot cannot be typed after `$`. The picker still reaches it.',
);

/** There is no tool for skills. The model is given their paths, and reads them through the shell. */
function skillList(skills: readonly Listed<Traits>[], traits: Traits): Passage {
  const { seesSkills, seesBundledSkills, hiddenSkills } = traits;
  const isHidden = ({ name, path, filePath }: Listed<Traits>): boolean =>
    (filePath === null && !seesBundledSkills) ||
    hiddenSkills.some((entry) => entry === name || entry.endsWith(path));
  const shown = skills
    .filter((skill) => seesSkills && !isHidden(skill))
    .map((skill) => ({ ...skill, listedAs: `${skill.listedAs} (file: ${skill.path})`.trim() }));
  return listing('Available skills', shown);
}

export const runtime: Runtime<Options, Request, Traits> = {
  tools,
  pathLimits: { confinement: null },
  admit: ({ request }, running) => ({
    request: { ...request, running: request.running + running.length },
  }),
  inherited: ({ parentMode, depth }, { isMainAgent, model }) => ({
    parentMode,
    sessionModel: model ?? undefined,
    depth: isMainAgent ? 1 : depth + 1,
  }),
  usesOf: async (tool, action) =>
    action.operation === 'patch'
      ? pathsChangedBy(action).map((path) => ({ tool, effect: 'write', path }))
      : null,

  brief: ({ agent, task }, scene) => ({
    context: [
      CODEX_PROMPT,
      { label: 'Developer instructions', text: agent?.body ?? '' },
      skillList(scene.skills, agent?.traits ?? DEFAULT_TRAITS),
      ...instructionPassages(scene.instructions()),
      taskPassage(task),
    ],
    remarks: [NO_HISTORY],
  }),

  mainAgent(request, scene) {
    const call = { agent: null, request, options: scene.options };
    const model = sessionModelOf(call);
    return {
      model,
      policy: policyAt(call, model, 0),
      context: [
        MAIN_PROMPT,
        listing('Available subagents', scene.agents),
        skillList(scene.skills, DEFAULT_TRAITS),
        ...instructionPassages(scene.instructions()),
      ],
    };
  },

  invoke(call, { skills, files }) {
    const name = call.name.replace(/^\$/, '');
    const [skill, twin] = skills.filter((one) => one.name === name);
    if (twin) return { refusal: AMBIGUOUS, exists: true };
    if (skill && name.includes('.')) return { refusal: UNTYPABLE, exists: true };
    // The whole file is inserted, with its header.
    return asWritten(skill && { ...skill, body: textAt(files, skill.filePath ?? '') ?? '' }, {
      ...call,
      name,
    });
  },
};
