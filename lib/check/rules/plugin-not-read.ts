import { type FaultFacts, reporting } from '../inspect/faults';
import type { Rule } from '../rule';

export const pluginNotRead: Rule<FaultFacts> = {
  ...reporting('plugin-not-read', 'note'),
  title: 'A plugin that Rolecall passes over',
  severity: 'note',
  evidence: 'documented',
  explanation:
    'The settings turn on a plugin whose files are not in the workspace. It can add sub-agents, ' +
    'skills, hooks and servers, and no result here takes those into account.',
  example: (sample) =>
    sample.settings(
      'settings',
      '{ "enabledPlugins": { "logs@team": true } }',
      '{ "enabledPlugins": { "logs@team": false } }',
    ),
};
