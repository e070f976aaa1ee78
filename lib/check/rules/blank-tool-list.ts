import { extentOf } from '../../formats/frontmatter/entries';
import { describePowers } from '../../resolve/powers';
import { entryWithRole, isBlank } from '../inspect/context';
import type { Rule } from '../rule';
import { code } from '../wording';

export const blankToolList: Rule = {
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
    const found = `${code(entry.key)} is ${isEmptyList ? 'an empty list' : 'blank'}.`;
    const assessment = open?.access
      ? `the sub-agent ${describePowers(open.access.powers)}`
      : 'nothing is restricted';
    yield {
      range: extentOf(entry),
      severity: open ? 'error' : 'warning',
      message: open
        ? `${found} ${file.host.name} takes that for no list, so ${assessment}.`
        : `${found} ${file.host.name} grants no tools at all, where other hosts grant every one.`,
      remedy: 'List the tools that it needs.',
      evidence: file.host.readerEvidence,
    };
  },
};
