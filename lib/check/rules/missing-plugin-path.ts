import { type FaultFacts, reporting } from '../inspect/faults';
import type { Rule } from '../rule';

export const missingPluginPath: Rule<FaultFacts> = {
  ...reporting('missing-plugin-path'),
  title: 'A path in a manifest that leads nowhere',
  severity: 'error',
  evidence: 'ran',
  explanation:
    "A plugin's paths start at its own folder, also when a marketplace lists them. What is not " +
    'found there is left out, and the rest of the plugin loads without a word.',
  example: (sample) =>
    sample.plugin(
      '{ "name": "logs", "agents": ["./log-reader.md", "./agents/log-reader.md"] }',
      '{ "name": "logs", "agents": ["./agents/log-reader.md"] }',
    ),
};
