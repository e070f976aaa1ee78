import { type FaultFacts, reporting } from '../inspect/faults';
import type { Rule } from '../rule';

export const invalidManifest: Rule<FaultFacts> = {
  ...reporting('invalid-manifest'),
  title: 'A manifest that the host refuses',
  severity: 'error',
  evidence: 'ran',
  explanation:
    'One refused value in a manifest costs the whole plugin: its sub-agents, its skills and its ' +
    'hooks. The usual ones are a folder under `agents`, and a path that does not start with `./`.',
  example: (sample) =>
    sample.plugin('{ "name": "logs", "agents": "./agents" }', '{ "name": "logs" }'),
};
