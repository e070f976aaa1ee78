import { ruling } from '../../model/evidence';
import type { Catalog, HostOutput } from '../../model/outputs';
import { isInHome } from '../../workspace/paths';

const ABOUT = ruling(
  'assumed',
  'This call lists what a run would load. The shape of its answer is not published.',
);

/** The answer to `GET …/skills-and-agents`. Paths start at the workspace root, written `/`. */
export function listingOf({ skill, agent }: Catalog): object {
  const entryOf = ({ name, description, path }: Catalog['skill'][number]): object => ({
    name,
    description,
    path: isInHome(path) ? path : `/${path}`,
  });
  return {
    skills: skill.map(entryOf),
    agents: agent.map((entry) => ({ ...entryOf(entry), model: entry.model, tools: entry.tools })),
  };
}

export function listingOutput(catalog: Catalog): HostOutput {
  const text = JSON.stringify(listingOf(catalog), null, 2);
  return { title: 'The skills-and-agents response', about: ABOUT, text };
}
