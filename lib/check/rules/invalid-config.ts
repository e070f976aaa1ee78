import { CONFIG_FILE } from '../../workspace/config-file';
import { readConfig } from '../config';
import type { Rule } from '../rule';

export const invalidConfig: Rule<null> = {
  id: 'invalid-config',
  title: '`rolecall.json` cannot be used',
  severity: 'error',
  evidence: 'documented',
  explanation:
    '`rolecall.json` names the hosts in use, and says which files and rules are checked. When it ' +
    'cannot be read, every file is checked by every rule.',
  example: () => ({
    bad: { [CONFIG_FILE]: '{ "disable": ["unknown-key"] }\n' },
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
      'This is not valid JSON with only the keys `hosts`, `ignore`, `off`, `severity`, `files` and `$schema`, and known host ids and severities, so none of it applies.',
    remedy:
      'Write it as `{ "hosts": ["id"], "ignore": ["glob"], "severity": { "rule": "note" }, "files": [{ "path": "…", "off": ["rule"] }] }`.',
  }),
};
