import type { Host } from '../../model/host';
import { type Effect, namesOf, type Tool } from '../../model/tool';
import { code, codeList, sentenceCase, table, withEvidence } from './markdown';

const EFFECTS: readonly Effect[] = [
  'read',
  'write',
  'shell',
  'network',
  'browser',
  'spawn',
  'server',
  'other',
];

/** A group of tools that is longer than this is named, and not listed. */
const MOST_LISTED = 5;

function byEffect({ tools }: Host): [Effect, Tool[]][] {
  return EFFECTS.map((effect): [Effect, Tool[]] => [
    effect,
    tools.filter((tool) => tool.effect === effect),
  ]).filter(([, group]) => group.length > 0);
}

export function toolsTable(host: Host): string {
  const rows = byEffect(host).map(([effect, group]) => {
    const lists = [...new Set(group.map(({ evidence }) => evidence))].map((evidence) => {
      const names = group
        .filter((tool) => tool.evidence === evidence)
        .map(({ name, only }) => `${code(name)}${only ? ` (only ${only})` : ''}`);
      return withEvidence(names.join(', '), evidence);
    });
    return [sentenceCase(effect), lists.join('; ')];
  });
  return table(['Effect', 'Tools'], rows);
}

/** "every read tool but `x`; `y`, `z`" */
export function describeTools(host: Host, names: readonly string[]): string {
  const phrases = byEffect(host).flatMap(([effect, group]) => {
    const held = namesOf(group).filter((name) => names.includes(name));
    const lacking = namesOf(group).filter((name) => !names.includes(name));
    if (held.length <= Math.max(MOST_LISTED, 2 * lacking.length)) {
      return held.length > 0 ? codeList(held) : [];
    }
    return `every ${effect} tool${lacking.length > 0 ? ` but ${codeList(lacking)}` : ''}`;
  });
  return sentenceCase(phrases.join('; '));
}
