import { type CommandLine, loadCommandParser } from '../../../model/command-line';
import { ruling } from '../../../model/evidence';
import type { Use } from '../../../model/policy';
import type { Listed, Passage, Runtime, Scene } from '../../../model/runtime';
import { type Action, pathsChangedBy } from '../../../model/runtime/action';
import {
  asWritten,
  instructionPassages,
  listing,
  MAIN_PROMPT,
  promptOf,
  standIn,
  taskPassage,
  templateOf,
} from '../../../model/runtime/passages';
import { absolutePath, isWithin, PROJECT_ROOT, parentOf } from '../../../model/runtime/places';
import { chooseModel } from '../models';
import type { Options, Request, Traits } from '../options';
import { decidingRule, type Rule } from '../permission-map';
import { policyFrom, rulesOf, usesOfCommandLine } from '../policy';
import { INLINE_COMMAND } from '../read';
import { tools } from './tools';

const STOCK_PROMPT = standIn(
  'System prompt',
  "OpenCode's own prompt, which an agent with an empty one gets.",
);

/** The commands whose arguments OpenCode takes for paths. */
const PATH_COMMANDS = ['cd', 'pushd', 'rm', 'cp', 'mv', 'mkdir', 'touch', 'chmod', 'chown', 'cat'];

/** A path outside the project must pass `external_directory` too. */
function leaving(path: string, cwd: string): Use[] {
  const absolute = absolutePath(path, cwd);
  if (isWithin(PROJECT_ROOT, absolute)) return [];
  return [{ tool: 'external_directory', text: `${parentOf(absolute)}/*` }];
}

function usesOfPaths(use: Use, paths: readonly string[], cwd: string): Use[] {
  return paths.flatMap((path) => [{ ...use, path }, ...leaving(path, cwd)]);
}

/** It sees no path in a flag, in a redirection or in a word that the shell fills in. */
function usesOfShell(line: CommandLine, cwd: string): Use[] {
  const paths = line.commands
    .filter(({ words }) => PATH_COMMANDS.includes(words[0]?.text ?? ''))
    .flatMap(({ words }) => words.slice(1))
    .filter(({ written }) => !/^-|[$`]/.test(written));
  return [...paths.flatMap(({ text }) => leaving(text, cwd)), ...usesOfCommandLine(line)];
}

async function usesOf(
  tool: string,
  action: Action,
  { cwd }: Scene<Options, Traits>,
): Promise<Use[] | null> {
  switch (action.operation) {
    case 'read':
      return usesOfPaths({ tool, effect: 'read' }, action.paths, cwd);
    case 'glob':
    case 'search':
      return usesOfPaths({ tool, effect: 'read', text: action.pattern }, [action.path ?? '.'], cwd);
    case 'write':
    case 'edit':
    case 'patch':
      return usesOfPaths({ tool, effect: 'write' }, pathsChangedBy(action), cwd);
    case 'shell':
      return usesOfShell((await loadCommandParser())(action.command), cwd);
    case 'load-skill':
      return [{ tool, text: action.name }];
    case 'spawn':
      return [{ tool, text: action.request.agent }];
    default:
      return null;
  }
}

function skillsFor(rules: readonly Rule[], { skills }: Scene<Options, Traits>): Passage {
  const isOffered = ({ name, lacksDescription }: Listed<Traits>): boolean =>
    !lacksDescription && decidingRule(rules, 'skill', name)?.decision !== 'deny';
  return listing(
    'Available skills',
    skills.filter(isOffered).map((skill) => ({ ...skill, hiddenFromModel: null })),
  );
}

export const runtime: Runtime<Options, Request, Traits> = {
  tools,
  pathLimits: { confinement: null },
  inherited: ({ parent, depth }, { isMainAgent, label, model }) => ({
    sessionModel: model ?? undefined,
    ...(isMainAgent ? { parent } : { parent: label, depth: depth + 1 }),
  }),
  usesOf,

  brief({ agent, isBuiltIn, task }, scene) {
    const { prompt, steps } = agent?.traits ?? {};
    const usual = isBuiltIn ? promptOf(agent, true) : STOCK_PROMPT;
    return {
      context: [
        prompt ? { label: 'System prompt', text: prompt } : usual,
        ...instructionPassages(scene.instructions()),
        skillsFor(rulesOf(agent, scene.options), scene),
        taskPassage(task),
      ],
      remarks: steps
        ? [
            ruling(
              'ran',
              `From step ${steps} on it is told to stop. Its tools still work.`,
              'steps',
            ),
          ]
        : [],
    };
  },

  mainAgent(request, scene) {
    const { options } = scene;
    const agent = scene.agents.find(({ name }) => name === request.parent) ?? null;
    const { model } = chooseModel({ agent, request, options });
    const rules = rulesOf(agent, options);
    return {
      model,
      policy: policyFrom(rules, options, model ?? '', []),
      context: [
        MAIN_PROMPT,
        listing('Available subagents', scene.agents),
        skillsFor(rules, scene),
        ...instructionPassages(scene.instructions()),
      ],
    };
  },

  // The gate has judged the model's call by its own rules. Only the command fills in and runs anything.
  invoke(call, { skills }) {
    const skill = skills.find(({ name }) => name === call.name);
    const plain = asWritten(skill && { ...skill, hiddenFromModel: null }, call);
    if (!skill || call.by === 'model' || 'refusal' in plain || plain.template === null)
      return plain;
    const hasPlaceholder = skill.body.includes('$ARGUMENTS');
    const template = templateOf(skill.body, INLINE_COMMAND, (text) =>
      text.replaceAll('$ARGUMENTS', () => call.args),
    );
    return {
      ...plain,
      template: hasPlaceholder || !call.args ? template : [...template, `\n\n${call.args}`],
    };
  },
};
