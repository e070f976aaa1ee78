import { CONFIG_FILE } from '../../workspace/config-file';
import { readConfig } from '../config';
import type { Rule } from '../rule';

export const invalidConfig: Rule<null> = {
  id: 'invalid-config',
  title: '`rolecall.json` cannot be used',
  severity: 'error',
  evidence: 'documented',
  explanation:
    '`rolecall.json` names the hosts in use, and turns rules off for the workspace with `off` or for single files with ' +
    '`files`. When it cannot be read, every rule stays on.',
  example: () => ({
    bad: { [CONFIG_FILE]: '{ "ignore": ["unknown-key"] }\n' },
    good: { [CONFIG_FILE]: '{ "off": ["unknown-key"] }\n' },
  }),

  *checkWorkspace({ situation }) {
    if (readConfig(situation.files)) return;
    yield {
      facts: null,
      path: CONFIG_FILE,
    };
  },

  word: () => ({
    message:
      'This is not valid JSON with only the keys `hosts`, `off`, `files` and `$schema`, and known host ids, so none of it applies.',
    remedy:
      'Write it as `{ "hosts": ["id"], "off": ["rule"], "files": [{ "path": "…", "off": ["rule"] }] }`.',
  }),
};
