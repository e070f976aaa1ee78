import { textOf } from '../../../formats/values';
import { folderPrefix } from '../../../model/common';
import type { Declaration } from '../../../model/declaration';
import { ruling } from '../../../model/evidence';
import type { Briefing, Child, Invoked, Passage, Scene } from '../../../model/runtime';
import {
  catalog,
  conversation,
  instructionPassages,
  listing,
  MAIN_PROMPT,
  promptOf,
  standIn,
  taskPassage,
} from '../../../model/runtime/passages';
import { textAt } from '../../../workspace/files';
import { isExploreOrPlan } from '../built-ins';
import { HOOKS_NOT_RUN, hasGuard } from '../hooks';
import { type Options, type Request, settingsOf, type Traits } from '../options';
import { preloads } from '../preloads';
import { sessionAgentIn } from '../spawn';
import { loaded } from './invoke';

type ClaudeScene = Scene<Options, Traits>;

const MEMORY_LINES = 200;
const MEMORY_LENGTH = 25_000;
const MEMORY_FOLDERS = {
  user: '~/.claude/agent-memory',
  project: '.claude/agent-memory',
  local: '.claude/agent-memory-local',
};

function environmentOf({ cwd }: ClaudeScene): Passage {
  return standIn('Environment', `Working directory: ${cwd}`);
}

export function mainContext(scene: ClaudeScene): Passage[] {
  const agent = sessionAgentIn(scene.agents, scene.options);
  return [
    agent ? promptOf(agent, agent.filePath === null) : MAIN_PROMPT,
    environmentOf(scene),
    ...instructionPassages(scene.instructions()),
    ...catalog(scene),
  ];
}

function instructionsFor(agent: Declaration<Traits>, scene: ClaudeScene): Passage[] {
  if (isExploreOrPlan(agent)) return [];
  const { managedDir } = scene.options;
  const isManaged = scene.agents.some(
    (entry) => entry === agent && entry.locationId?.startsWith('managed'),
  );
  const managedFile =
    managedDir === undefined || isManaged ? null : `${folderPrefix(managedDir)}CLAUDE.md`;
  const files = scene
    .instructions()
    .filter(({ path }) => !agent.traits.omitsInstructions || path === managedFile);
  return [...instructionPassages(files), { label: 'Git status', text: scene.gitStatus() }];
}

function preloadsOf(
  agent: Declaration<Traits>,
  request: Request,
  { skills, options }: ClaudeScene,
): Invoked[] {
  return preloads(agent, skills).flatMap(({ skill, bar }) =>
    skill && !bar ? loaded(skill, '', request, options) : [],
  );
}

function memoryOf(
  agent: Declaration<Traits>,
  notes: readonly string[],
  scene: ClaudeScene,
): Passage[] {
  const { memory } = agent.traits;
  if (memory === null) return [];
  const path = `${MEMORY_FOLDERS[memory]}/${agent.name}/MEMORY.md`;
  const saved = textAt(scene.files, path)?.trimEnd();
  const lines = [saved, ...notes].filter(Boolean).join('\n').split('\n', MEMORY_LINES);
  return [{ label: path, text: lines.join('\n').slice(0, MEMORY_LENGTH) }];
}

export function brief(child: Child<Options, Request, Traits>, scene: ClaudeScene): Briefing {
  const { agent, isBuiltIn, request, grant, task, notes } = child;
  const guards = agent?.traits.source === 'file' && hasGuard(agent.fields) ? [HOOKS_NOT_RUN] : [];
  const remarks = [...new Set([...settingsOf(scene.options).remarks, ...guards])];
  const isIsolated = (request.isolation ?? textOf(agent?.fields ?? [], 'isolation')) === 'worktree';
  if (!agent) {
    const history = conversation('The whole conversation', scene.messages);
    return {
      context: [...mainContext(scene), history, taskPassage(task)],
      remarks,
      isIsolated,
    };
  }
  const { maxTurns, memory } = agent.traits;
  const outOfTurns = ruling('ran', `\`maxTurns\` ends it after ${maxTurns} turns.`, 'maxTurns');
  return {
    context: [
      promptOf(agent, isBuiltIn),
      environmentOf(scene),
      ...instructionsFor(agent, scene),
      ...memoryOf(agent, notes, scene),
      listing('Available skills', grant.tools.includes('Skill') ? scene.skills : []),
      taskPassage(task),
    ],
    turnLimit: maxTurns === null ? undefined : { turns: maxTurns, ruling: outOfTurns },
    preloads: preloadsOf(agent, request, scene),
    keepsNotes: memory !== null,
    remarks,
    isIsolated,
  };
}
