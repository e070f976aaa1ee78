import slugify from 'slugify';
import type { Lookup } from '../../model/call';
import type { Declaration } from '../../model/declaration';
import { ruling } from '../../model/evidence';
import type { Request, Traits } from './options';

const LABEL_LENGTH = 64;

/** Lower-case ASCII words joined by hyphens; `untitled` when nothing is left. */
function callSlugOf(name: string): string {
  const isSlugAlready = /^[a-z\d]+(-[a-z\d]+)*$/.test(name);
  return isSlugAlready ? name : slugify(name, { lower: true, strict: true }) || 'untitled';
}

function labelOf(agentName: string): string {
  const words = agentName.replace(/[^\w.-]+/g, '-');
  return /[^-](.*[^-])?/.exec(words)?.[0].slice(0, LABEL_LENGTH) ?? 'subagent';
}

/** A call matches an agent's id or name by slug. Equal text always has an equal slug. */
export function callKeysOf({ name, traits }: Declaration<Traits>): string[] {
  return [callSlugOf(traits.id), callSlugOf(name)];
}

export function lookUp<Agent extends Declaration<Traits>>(
  catalog: readonly Agent[],
  { agent: agentName = '' }: Request,
): Lookup<Agent> {
  const wanted = agentName.trim().toLowerCase();
  const slug = callSlugOf(wanted);
  const agent = wanted ? catalog.find((entry) => callKeysOf(entry).includes(slug)) : undefined;
  const result = agent
    ? ruling(
        'source',
        `\`${agent.name}\` is the first in the catalog, personal files first, whose file name or \`name\` has that slug.`,
      )
    : ruling(
        'documented',
        'Nothing matches, so a generic sub-agent starts with no prompt, model or tool list of its own.',
      );
  const slugged = ruling('source', `The name is trimmed and lower-cased; its slug is \`${slug}\`.`);
  return {
    agent: agent ?? null,
    label: labelOf(agentName),
    steps: wanted ? [slugged, result] : [result],
    starts: true,
  };
}
