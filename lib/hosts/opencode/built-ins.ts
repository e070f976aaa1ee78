import { notInMenu } from '../../model/common';
import { type Declaration, declarationOf } from '../../model/declaration';
import { ruling } from '../../model/evidence';
import type { Traits } from './options';
import { mapOf, type PermissionMap } from './permission-map';

export const PRIMARY_ONLY = ruling(
  'ran',
  "A primary agent is not in the model's list, though a call that names it works.",
  'mode',
);

/** What holds before any other rule. */
export const DEFAULT_RULES = mapOf({
  '*': 'allow',
  external_directory: 'ask',
  question: 'deny',
  read: { '*': 'allow', '*.env': 'ask', '*.env.*': 'ask', '*.env.example': 'allow' },
});

const NOTHING = mapOf({ '*': 'deny' });

/** A built-in's own rules come before the settings' and those of a file with its name. */
export const BUILT_IN_RULES: ReadonlyMap<string, PermissionMap> = new Map([
  ['build', mapOf({ question: 'allow' })],
  [
    'plan',
    mapOf({
      question: 'allow',
      task: { general: 'deny' },
      edit: { '*': 'deny', '.opencode/plans/*.md': 'allow' },
    }),
  ],
  ['general', mapOf({ todowrite: 'deny' })],
  [
    'explore',
    mapOf({
      '*': 'deny',
      grep: 'allow',
      glob: 'allow',
      bash: 'allow',
      webfetch: 'allow',
      websearch: 'allow',
      read: 'allow',
      external_directory: 'ask',
    }),
  ],
  ['title', NOTHING],
  ['summary', NOTHING],
  ['compaction', NOTHING],
]);

function agent(name: string, mode: string, description: string): Declaration<Traits> {
  return declarationOf(null, {
    name,
    description,
    traits: { description, mode, permission: [] },
    hiddenFromUser: notInMenu('documented'),
    hiddenFromModel: mode === 'primary' ? PRIMARY_ONLY : null,
  });
}

export const builtInAgents = [
  agent('general', 'subagent', 'Takes any job of several steps.'),
  agent('explore', 'subagent', 'Finds things in the code. It has a shell.'),
  agent('build', 'primary', 'The usual main agent.'),
  agent('plan', 'primary', 'The main agent for planning. It may not edit, and has a shell.'),
  agent('title', 'primary', 'Names a session.'),
  agent('summary', 'primary', 'Sums up a session.'),
  agent('compaction', 'primary', 'Shortens a long conversation.'),
];

export const builtInSkills = [
  declarationOf<Traits>(null, {
    name: 'customize-opencode',
    description: 'Helps to configure OpenCode.',
    traits: { permission: [] },
  }),
];

export const BUILT_IN_COMMANDS = ['init', 'review'];
