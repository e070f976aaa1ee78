import type { Cause, Reason } from '../../model/reason';
import { describeReason } from '../../model/reason';
import type { Rule } from '../rule';

const REMEDIES: Partial<Record<Cause, string>> = {
  'not-read': 'Make it an ordinary text file, or a folder, that you can open.',
  link: 'Put a copy of the file here in place of the link.',
  'taken-down': 'Correct that file.',
};

export const fileNotRead: Rule<Reason> = {
  id: 'file-not-read',
  title: 'A file that is never opened',
  severity: 'error',
  evidence: 'source',
  explanation:
    'The file is in the right place and does not load: it is a link that the host does not ' +
    "follow or that leads nowhere, it or its folder cannot be opened, it is over Rolecall's size limit, or " +
    'another file crashed the listing.',
  example(sample) {
    const good = { [sample.path('skill')]: sample.text('skill') };
    const neighbour = sample.text('skill', 'name: drafts', 'description: "');
    return { bad: { ...good, [sample.path('skill', 'drafts')]: neighbour }, good };
  },

  *checkStanding({ reason, evidence }) {
    if (reason.cause in REMEDIES) yield { facts: reason, evidence };
  },

  word(reason) {
    const verdict =
      reason.cause === 'not-read' ? 'This was not checked.' : 'This file does not load.';
    return {
      message: `${verdict} ${describeReason(reason)}`,
      remedy: REMEDIES[reason.cause] ?? '',
    };
  },
};
