import { notInMenu } from '../../model/common';
import { type Declaration, declarationOf } from '../../model/declaration';
import { DEFAULT_TRAITS, type Traits } from './options';

const BUILT_IN: Traits = { ...DEFAULT_TRAITS, origin: 'built-in' };

const RESEARCHER: Traits = {
  ...BUILT_IN,
  deniedTools: ['Agent', 'Artifact', 'ExitPlanMode', 'Edit', 'Write', 'NotebookEdit'],
  omitsInstructions: true,
};

function agent(
  name: string,
  description: string,
  parts: Partial<Declaration<Traits>> = {},
): Declaration<Traits> {
  const hiddenFromUser = notInMenu('documented');
  return declarationOf(null, { name, description, traits: BUILT_IN, hiddenFromUser, ...parts });
}

export const builtInAgents = [
  agent('general-purpose', 'Takes any job of several steps. It is the default type.'),
  agent('claude', 'Takes whatever fits no other sub-agent.'),
  agent('Explore', 'Finds things in the code.', { traits: RESEARCHER }),
  agent('Plan', 'Does the research for plan mode.', { traits: RESEARCHER }),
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
  .map((name) => declarationOf(null, { name, traits: BUILT_IN }));

export const BUNDLED_ALIASES: ReadonlyMap<string, string> = new Map([['review', 'code-review']]);

export function isExploreOrPlan({ name, traits }: Declaration<Traits>): boolean {
  return traits.origin === 'built-in' && (name === 'Explore' || name === 'Plan');
}
