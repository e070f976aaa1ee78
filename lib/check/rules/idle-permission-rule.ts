import { type FaultFacts, reporting } from '../inspect/faults';
import type { Rule } from '../rule';

export const idlePermissionRule: Rule<FaultFacts> = {
  ...reporting('idle-permission-rule'),
  title: 'A permission rule that matches nothing',
  severity: 'error',
  evidence: 'ran',
  explanation:
    'A rule with a misspelt tool, an open parenthesis or a pattern that its tool does not take ' +
    'is dropped or never matches. `Write(dist/**)` looks like a denial and stops no write.',
  example: (sample) =>
    sample.key('agent', 'permission-map')
      ? sample.restricted('permission:\n  write: deny')
      : sample.settings(
          'settings',
          '{ "permissions": { "deny": ["Write(dist/**)"] } }',
          '{ "permissions": { "deny": ["Edit(dist/**)"] } }',
        ),
};
