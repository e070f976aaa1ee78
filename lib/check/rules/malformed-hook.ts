import { type FaultFacts, reporting } from '../inspect/faults';
import type { Rule } from '../rule';

export const malformedHook: Rule<FaultFacts> = {
  ...reporting('malformed-hook'),
  title: 'A hook of the wrong shape',
  severity: 'error',
  evidence: 'ran',
  explanation:
    'An event holds a list of entries, and each entry a list of hooks. A hook of any other shape ' +
    'never runs. When it is one that guards tool calls, the host drops the whole sub-agent, ' +
    'settings file or plugin that holds it.',
  example: (sample) =>
    sample.lines(
      'agent',
      'hooks:\n  PreToolUse:\n    - command: ./guard.sh',
      'hooks:\n  PreToolUse:\n    - hooks:\n        - { type: command, command: ./guard.sh }',
    ),
};
