import { extentOf } from '../../formats/frontmatter/entries';
import { specFor } from '../../model/field-spec';
import type { Host } from '../../model/host';
import { formatNumber } from '../../util/wording';
import { isCommand, refusalOver } from '../inspect/context';
import type { Rule } from '../rule';

interface Facts {
  key: string;
  length: number;
  most: number;
}

const LONGEST: ReadonlyMap<string, number> = new Map([
  ['description', 1024],
  ['compatibility', 500],
]);

function describeCut(host: Host, key: string, length: number): string {
  const cutAt = specFor(host.fields.skill, key)?.cutAt;
  if (cutAt === undefined) return `${host.name} is not known to cut it.`;
  const verb = length > cutAt ? 'cuts it' : 'keeps it whole, and would cut it';
  return `${host.name} ${verb} at ${formatNumber(cutAt)}.`;
}

export const valueTooLong: Rule<Facts> = {
  id: 'value-too-long',
  title: 'A value longer than the Agent Skills format allows',
  severity: 'warning',
  evidence: 'documented',
  explanation:
    'A `description` may have 1,024 characters and a `compatibility` 500, counted in code ' +
    'points. Strict clients refuse a skill with more, and others cut off the end, which is ' +
    'where exclusions tend to be.',
  example: (sample) =>
    sample.lines(
      'skill',
      `description: ${'Drafts the notes for one more kind of release. '.repeat(22).trim()}`,
    ),

  *checkMeaning(file) {
    if (file.kind !== 'skill' || isCommand(file)) return;
    for (const entry of file.outline.entries) {
      const { key, value } = entry;
      const most = LONGEST.get(key);
      if (!most || typeof value !== 'string' || value.length <= most) continue;
      const { length } = [...value];
      if (length <= most || refusalOver(file, key)) continue;
      yield {
        range: extentOf(entry),
        facts: { key, length, most },
        onlyElsewhere: true,
      };
    }
  },

  word: ({ key, length, most }, host) => ({
    message: `\`${key}\` has ${formatNumber(length)} characters, and the Agent Skills format allows ${formatNumber(most)}. Strict clients refuse the skill. ${describeCut(host, key, length)}`,
    remedy: 'Shorten it, and move the detail to the body.',
  }),
};
