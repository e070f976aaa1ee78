import type { ReadingId } from '../../model/call';
import { skillBodyLimitOf } from '../../model/host';
import type { InstructionFile } from '../../model/instructions';
import type { HostOutput } from '../../model/outputs';
import { estimateTokens } from '../../util/tokens';
import { type Resolution, underOtherReading } from '../resolve';
import { type List, type ListItem, listingOf, menuOf } from './lists';

export interface TokenShare {
  label: string;
  /** An estimate. */
  tokens: number;
  isUpFront: boolean;
}

/** What the user and the main agent have before them when a chat opens. */
export interface Opening {
  reading: ReadingId | null;
  menu: List;
  instructions: InstructionFile[];
  agents: List;
  skills: List;
  shares: TokenShare[];
  outputs: HostOutput[];
}

function share(label: string, texts: readonly string[], isUpFront: boolean): TokenShare {
  return { label, isUpFront, tokens: texts.reduce((sum, text) => sum + estimateTokens(text), 0) };
}

export function lineOf({ name, text }: ListItem): string {
  return `${name} ${text}`;
}

function linesOf({ items }: List): string[] {
  return items.map(lineOf);
}

export function openingUnder(resolution: Resolution): Opening {
  const { catalog, situation } = resolution;
  const { host, options, files } = situation;
  const instructions = host.instructions(files, options);
  const [agents, skills] = [listingOf(resolution, 'agent'), listingOf(resolution, 'skill')];
  const skillBodies = catalog.skill.map(({ body }) => body.slice(0, skillBodyLimitOf(host)?.value));
  return {
    reading: options.reading ?? null,
    menu: menuOf(resolution),
    instructions,
    agents,
    skills,
    shares: [
      share(
        'Instruction files',
        instructions.map(({ text }) => text),
        true,
      ),
      share('Sub-agent list', linesOf(agents), true),
      share('Skill list', linesOf(skills), true),
      share('Skill bodies', skillBodies, false),
      share(
        'Sub-agent prompts',
        catalog.agent.map(({ body }) => body),
        false,
      ),
    ],
    outputs: host.outputs?.({ catalog, files, options }) ?? [],
  };
}

export type ListName = 'menu' | 'agents' | 'skills';

export interface Openings {
  opening: Opening;
  /** The lists that the other reading fills differently. */
  other: { reading: ReadingId | null; lists: Partial<Record<ListName, List>> } | null;
}

export function openingsOf(resolution: Resolution): Openings {
  const opening = openingUnder(resolution);
  const otherResolution = underOtherReading(resolution);
  if (!otherResolution) return { opening, other: null };
  const other = openingUnder(otherResolution);
  const differing = (['menu', 'agents', 'skills'] as const).filter(
    (name) => linesOf(opening[name]).sort().join('\n') !== linesOf(other[name]).sort().join('\n'),
  );
  const lists = Object.fromEntries(differing.map((name) => [name, other[name]]));
  return { opening, other: { reading: other.reading, lists } };
}
