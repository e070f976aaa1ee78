import type { ReadingId } from '../model/call';
import type { Definition } from '../model/definition';
import type { Ruling } from '../model/evidence';
import { listInWords } from '../util/wording';
import { type Access, accessOf } from './assessment';
import {
  describeHeld,
  describePower,
  describePowers,
  describeRest,
  type Powers,
  powersGained,
  powersHeld,
} from './powers';
import { definitionAt, type Resolution, underOtherReading } from './resolve';

/** How a host loads one file, under one reading. */
export interface Load {
  reading: ReadingId | null;
  definition: Definition;
  /** The answer in one sentence. Text in backticks is code. */
  headline: string;
  /** For a sub-agent that the host can read, even when another one wins. */
  access: Access | null;
  /** Why the host does not start; null when it does. */
  failure: Ruling | null;
  /** Each power in a usual call or, where that lacks it, in the widest. */
  levels: Powers['levels'] | null;
}

export interface LoadReport extends Load {
  /** The other reading, only where it gives this file another outcome. */
  otherReading: Load | null;
}

function describeSkill({ userInvocable, modelInvocable, dormancy }: Definition): string {
  if (dormancy) return 'it waits for a file that matches its `paths`';
  if (userInvocable && modelInvocable) return 'you and the model can both start it';
  if (userInvocable) return 'only you can start it';
  return modelInvocable ? 'only the model can start it' : 'it is listed for nobody';
}

function describeAgent({ situation }: Resolution, access: Access, usual: Powers): string {
  if (access.blocked) return 'every call to it fails';
  const more = powersGained(usual, access.powers);
  if (more.length === 0) return describePowers(usual);
  const gains = listInWords(more.map((power) => describePower(power, access.powers)));
  const wider = `can also ${gains} when ${situation.host.widestCall?.when}`;
  const rest = usual.levels.shell === 'unknown' ? describeRest(usual) : '';
  return [describeHeld(usual), wider, rest].filter(Boolean).join('; ');
}

function headlineOf(resolution: Resolution, definition: Definition, ability: string): string {
  const { status, name, shadowedBy } = definition;
  const host = resolution.situation.host.name;
  if (resolution.failure) return `${host} does not start`;
  if (definition.headerState === 'code')
    return `${host} runs this header as a program, so what it defines is unknown`;
  if (status === 'skipped') return `${host} skips this file`;
  if (status === 'disabled') return `\`${name}\` is turned off`;
  if (definition.reason.cause === 'merged') return `\`${name}\` is merged under \`${shadowedBy}\``;
  if (status === 'shadowed') return `\`${name}\` is not used: \`${shadowedBy}\` wins`;
  return `Loads as \`${name}\`: ${ability}`;
}

function levelsOf(usual: Powers, widest: Powers): Powers['levels'] {
  const held = powersHeld(usual).map((power) => [power, usual.levels[power]]);
  return { ...widest.levels, ...Object.fromEntries(held) };
}

export function loadOf(resolution: Resolution, definition: Definition): Load {
  const { situation } = resolution;
  const isReadAgent = definition.kind === 'agent' && definition.status !== 'skipped';
  const access = isReadAgent ? accessOf(situation, definition) : null;
  const usual = access && accessOf(situation, definition, 'usual').powers;
  const ability =
    access && usual ? describeAgent(resolution, access, usual) : describeSkill(definition);
  const headline = headlineOf(resolution, definition, ability);
  const levels = access && usual && levelsOf(usual, access.powers);
  return {
    reading: situation.options.reading ?? null,
    definition,
    headline,
    access,
    levels,
    failure: resolution.failure,
  };
}

/** Leaves out a built-in type's guard on writes, which differs for every file alike. */
function fingerprint({ definition, access }: Load): string {
  const { status, shadowedBy, name, description, model, userInvocable } = definition;
  const tools = access?.grant.tools ?? definition.tools;
  if (status === 'skipped') return status;
  return JSON.stringify([status, shadowedBy, name, description, model, userInvocable, tools]);
}

/** How the host loads the file at `path`; null when it takes that file for no definition. */
export function loadReport(resolution: Resolution, path: string): LoadReport | null {
  const definition = definitionAt(resolution, path);
  if (!definition) return null;
  const load = loadOf(resolution, definition);
  const other = underOtherReading(resolution);
  const counterpart = other && definitionAt(other, path);
  const otherLoad = other && counterpart ? loadOf(other, counterpart) : null;
  const differs = otherLoad !== null && fingerprint(otherLoad) !== fingerprint(load);
  return { ...load, otherReading: differs ? otherLoad : null };
}
