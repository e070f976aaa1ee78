import { notInMenu } from '../../model/common';
import { type Declaration, declarationOf } from '../../model/declaration';
import { DEFAULT_TRAITS, type Traits } from './options';

export const DEFAULT_TYPE = 'general-purpose';

const BUILT_IN: Traits = { ...DEFAULT_TRAITS, source: 'built-in' };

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

export const bundledSkills = `batch claude-api code-review dataviz debug deep-research doctor
  fewer-permission-prompts loop plugin-authoring run run-skill-generator simplify update-config
  verify workflow-authoring`
  .split(/\s+/)
  .map((name) => declarationOf(null, { name, traits: BUILT_IN }));

/** A skill cannot take one of these as its `name`. The interactive screen has more. */
export const BUILT_IN_COMMANDS = `agents autocompact clear color compact config context effort fast
  focus goal heapdump init insights list-agents mcp model output-style recap reload-plugins
  reload-skills rename security-review team-onboarding usage`.split(/\s+/);

export const BUNDLED_ALIASES: ReadonlyMap<string, string> = new Map([['review', 'code-review']]);

export function isExploreOrPlan({ name, traits }: Declaration<Traits>): boolean {
  return traits.source === 'built-in' && (name === 'Explore' || name === 'Plan');
}
