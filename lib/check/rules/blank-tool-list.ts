import { extentOf } from '../../formats/frontmatter/entries';
import { describePowers, type Powers } from '../../resolve/powers';
import { code } from '../../util/wording';
import { entryWithRole, isBlank } from '../inspect/context';
import type { Rule } from '../rule';

interface Facts {
  key: string;
  isEmptyList: boolean;
  /** Set when the host takes it for no list. A skill has no powers. */
  unrestricted: { powers?: Powers } | undefined;
}

export const blankToolList: Rule<Facts> = {
  id: 'blank-tool-list',
  title: 'A tool list with nothing in it',
  severity: 'error',
  evidence: 'assumed',
  explanation:
    'A blank or empty list reads as "no tools" to its author. Several hosts take it for no ' +
    'list at all, and grant everything.',
  example: (sample) => sample.restricted(`${sample.key('agent', 'tools')}:`),

  *checkMeaning(file) {
    const entry = entryWithRole(file, 'tools');
    const isEmptyList = Array.isArray(entry?.value) && entry.value.length === 0;
    if (!entry || !(isBlank(entry) || isEmptyList)) return;
    const open = file.intended.find(({ declaration }) => declaration.tools === null);
    if (!open && isEmptyList) return;
    yield {
      range: extentOf(entry),
      severity: open ? 'error' : 'warning',
      facts: { key: entry.key, isEmptyList, unrestricted: open && { powers: open.access?.powers } },
      evidence: file.host.readerEvidence,
    };
  },

  word({ key, isEmptyList, unrestricted }, host) {
    const found = `${code(key)} is ${isEmptyList ? 'an empty list' : 'blank'}.`;
    const effect = unrestricted?.powers
      ? `the sub-agent ${describePowers(unrestricted.powers)}`
      : 'nothing is restricted';
    return {
      message: unrestricted
        ? `${found} ${host.name} takes that for no list, so ${effect}.`
        : `${found} ${host.name} grants no tools at all, where other hosts grant every one.`,
      remedy: 'List the tools that it needs.',
    };
  },
};
