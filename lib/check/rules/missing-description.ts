import { specWithRole } from '../../model/field-spec';
import { entryWithRole, isCommand } from '../inspect/context';
import type { Rule } from '../rule';

interface Facts {
  whenAbsent: string;
}

export const missingDescription: Rule<Facts> = {
  id: 'missing-description',
  title: 'There is no description',
  severity: 'warning',
  evidence: 'documented',
  explanation:
    'The description is all that the model sees of a definition until it is used. Without one ' +
    'it has nothing to choose by, and stricter hosts skip the file.',
  example: (sample) => sample.broken('skill', /description: .*\n/, ''),

  *checkMeaning(file) {
    const { host, kind, outline } = file;
    const spec = specWithRole(host.fields[kind], 'description');
    const isUnread = !outline.block || (outline.fault && outline.fault.kind !== 'syntax');
    if (isUnread || !spec || spec.required || entryWithRole(file, 'description')) return;
    yield {
      severity: isCommand(file) ? 'note' : 'warning',
      facts: { whenAbsent: spec.whenAbsent },
      evidence: spec.evidence,
      unlessInherited: spec.key,
    };
  },

  word: ({ whenAbsent }, host) => ({
    message: `There is no \`description\`. ${host.name} uses ${whenAbsent}, which gives the model little to choose it by.`,
    remedy: 'Add a `description` that says what it does and when to use it.',
  }),
};
