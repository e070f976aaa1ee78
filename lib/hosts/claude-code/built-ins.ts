import { notInMenu } from '../../model/common';
import { type Declaration, declarationOf } from '../../model/declaration';
import { DEFAULT_SETTINGS, type Settings } from './options';

const BUILT_IN: Settings = { ...DEFAULT_SETTINGS, origin: 'built-in' };

const RESEARCHER: Settings = {
  ...BUILT_IN,
  deniedTools: ['Agent', 'Artifact', 'ExitPlanMode', 'Edit', 'Write', 'NotebookEdit'],
  omitsInstructions: true,
};

function agent(
  name: string,
  description: string,
  parts: Partial<Declaration<Settings>> = {},
): Declaration<Settings> {
  const hiddenFromUser = notInMenu('documented');
  return declarationOf(null, { name, description, settings: BUILT_IN, hiddenFromUser, ...parts });
}

export const builtInAgents = [
  agent('general-purpose', 'Takes any job of several steps. It is the default type.'),
  agent('claude', 'Takes whatever fits no other sub-agent.'),
  agent('Explore', 'Finds things in the code.', { settings: RESEARCHER }),
  agent('Plan', 'Does the research for plan mode.', { settings: RESEARCHER }),
  agent('statusline-setup', 'Configures the status line.', {
    model: 'sonnet',
    tools: ['Read', 'Edit'],
  }),
  agent('claude-code-guide', 'Answers questions about the product.', {
    model: 'haiku',
    tools: ['Glob', 'Grep', 'Read', 'WebFetch', 'WebSearch'],
  }),
];

export const bundledSkills = `batch claude-api code-review dataviz debug design-sync doctor
  fewer-permission-prompts loop run run-skill-generator simplify verify`
  .split(/\s+/)
  .map((name) => declarationOf(null, { name, settings: BUILT_IN }));

export const BUNDLED_ALIASES: ReadonlyMap<string, string> = new Map([['review', 'code-review']]);

export function isExploreOrPlan({ name, settings }: Declaration<Settings>): boolean {
  return settings.origin === 'built-in' && (name === 'Explore' || name === 'Plan');
}
