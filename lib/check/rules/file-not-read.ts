import { type Cause, describeReason, type Reason } from '../../model/reason';
import type { Rule } from '../rule';

const REMEDIES: Partial<Record<Cause, string>> = {
  'not-read': 'Make it an ordinary text file, or a folder, that you can open.',
  link: 'Delete the link, or replace it by a copy with a name of its own.',
  'not-listed': 'List it in the manifest, or delete it.',
  'hidden-by-skill': 'Move it to another folder, or move that skill among the skills.',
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

  *checkStanding({ reason, evidence, headerState }) {
    // A file with no header beside a skill, or left out of a manifest, is most likely meant to be.
    const isMaterial =
      headerState === 'missing' && /^(not-listed|hidden-by-skill)$/.test(reason.cause);
    if (reason.cause in REMEDIES && !isMaterial) yield { facts: reason, evidence };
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
