import { type FaultFacts, reporting } from '../inspect/faults';
import type { Rule } from '../rule';

export const skippedSettings: Rule<FaultFacts> = {
  ...reporting('skipped-settings'),
  title: 'A settings file that the host skips whole',
  severity: 'error',
  evidence: 'ran',
  explanation:
    'Settings are strict JSON. One comment, one trailing comma or one value of the wrong type ' +
    'makes the host skip the whole file, so that every denial in it stops holding. A session ' +
    'with no screen says nothing of it.',
  example: (sample) =>
    sample.settings(
      'settings',
      '{ "permissions": { "deny": ["Read(.env)",] } }',
      '{ "permissions": { "deny": ["Read(.env)"] } }',
    ),
};
