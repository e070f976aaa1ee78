import { isFolder, pathIn } from '../../model/location';
import type { Rule } from '../rule';

interface Facts {
  root: string;
}

export const borrowedSkill: Rule<Facts> = {
  id: 'borrowed-skill',
  title: 'A skill from a folder that other tools share',
  severity: 'note',
  evidence: 'documented',
  explanation:
    'Some hosts also load skills from a folder that is not their own. A skill that was put ' +
    "there for another tool becomes active here too, under this host's reading of its fields.",
  example(sample) {
    const shared = sample.folders('skill').find(({ borrowed }) => borrowed);
    if (!shared) return null;
    const text = sample.text('skill');
    return {
      bad: { [pathIn(shared, 'release-notes')]: text },
      good: { [sample.path('skill')]: text },
    };
  },

  *checkStanding({ kind, status, locationId }, { locations }) {
    const location = locations.find(({ id }) => id === locationId);
    if (
      kind !== 'skill' ||
      status !== 'active' ||
      !location ||
      !isFolder(location) ||
      !location.borrowed
    )
      return;
    // A host that looks there first of all takes the folder as its own.
    const first = locations.find((one) => one.kind === kind && one.scope === location.scope);
    if (first && isFolder(first) && first.borrowed) return;
    yield {
      facts: { root: location.root },
      evidence: location.evidence,
    };
  },

  word: ({ root }, host) => ({
    message: `${host.name} loads this skill from \`${root}/\`, a folder that other tools fill too.`,
    remedy: "If it was meant for another tool alone, keep it in that tool's own folder.",
  }),
};
