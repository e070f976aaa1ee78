import type { Entry } from '../../formats/frontmatter/entries';
import { informationalSkillFields } from '../../model/common';
import { KIND_LABELS, type Kind } from '../../model/declaration';
import { skeletonOf } from '../../util/similar';
import { code, codeList } from '../../util/wording';
import { fixOf } from '../finding';
import { refusalOver } from '../inspect/context';
import { intendedRole } from '../inspect/known-keys';
import type { Rule } from '../rule';

interface Facts {
  keys: string[];
  kind: Kind;
  isRefused: boolean;
}

/** Keys that describe a file to people and catalogues. No author expects a host to act on them. */
const DESCRIPTIVE = new Set([
  ...informationalSkillFields('documented').map(({ key }) => key),
  ...`author authors maintainer maintainers owner credits origin source homepage repo repository url
  website version date created updated lastupdated dateadded category categories tags keywords
  title displayname emoji icon language`.split(/\s+/),
]);

export const unknownKey: Rule<Facts> = {
  id: 'unknown-key',
  title: 'A key that the host does not know',
  severity: 'error',
  evidence: 'documented',
  explanation:
    'The key is not one that this host reads, and is not a near miss of one. On most hosts it ' +
    'does nothing, which is worth one note for the file, unless it only describes the file, as ' +
    '`author` and `version` do. A strict host skips the whole file over any of them.',
  example: (sample) => sample.lines('agent', 'sandboxed: true'),

  *checkMeaning(file) {
    const { kind, text, format, unknown } = file;
    const idle = unknown.filter(
      ({ key }) => !refusalOver(file, key) && !DESCRIPTIVE.has(skeletonOf(key)),
    );
    // Another rule may speak of such a key instead, and must not silence the note on the others.
    const isTold = ({ key }: Entry): boolean => intendedRole(key, kind) !== undefined;
    for (const group of [
      ...idle.filter(isTold).map((entry) => [entry]),
      idle.filter((entry) => !isTold(entry)),
    ]) {
      const facts = { keys: group.map(({ key }) => key), kind, isRefused: false };
      if (group[0]) yield { range: group[0].keyRange, severity: 'note', facts, yieldsTo: 'line' };
    }

    for (const entry of unknown) {
      const { key, keyRange } = entry;
      const refusal = refusalOver(file, key);
      if (!refusal) continue;
      const facts = { keys: [key], kind, isRefused: true };
      yield {
        range: keyRange,
        facts,
        evidence: refusal.evidence,
        fix: fixOf(`Delete ${key}`, format.remove(text, entry)),
        caution: `With this fix the file can load, without what ${code(key)} was meant to do.`,
      };
    }
  },

  word({ keys, kind, isRefused }, host) {
    const what = `${codeList(keys, 'or')} on a ${KIND_LABELS[kind]}`;
    return isRefused
      ? {
          message: `${host.name} does not know ${what}, and skips the file over it.`,
          remedy: 'Remove it.',
        }
      : {
          message: `${host.name} does not read ${what}.`,
          remedy: 'Remove what no other tool needs.',
        };
  },
};
