import { describeReason, type Reason } from '../../model/reason';
import { folderOf } from '../../workspace/paths';
import type { Rule } from '../rule';

export const linkAsText: Rule<Reason> = {
  id: 'link-as-text',
  title: 'A symbolic link that was checked out as a text file',
  severity: 'error',
  evidence: 'ran',
  explanation:
    'Git without symbolic links, the default on Windows, writes a link as a small file that ' +
    'holds its target. No host follows that, so all that the link led to is missing.',
  example: (sample) => ({
    bad: { [folderOf(sample.path('skill'))]: '../../library/release-notes' },
    good: { [sample.path('skill')]: sample.text('skill') },
  }),
  *checkStanding({ reason }) {
    if (reason.cause === 'link-as-text') yield { facts: reason };
  },
  word: (reason) => ({
    message: `${describeReason(reason)} Nothing that it leads to is loaded.`,
    remedy: 'Run `git config core.symlinks true` and check it out again, or keep a copy here.',
  }),
};
