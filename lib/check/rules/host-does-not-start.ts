import { type FaultFacts, reporting } from '../inspect/faults';
import type { Rule } from '../rule';

export const hostDoesNotStart: Rule<FaultFacts> = {
  ...reporting('host-does-not-start'),
  title: 'A settings file that stops the host',
  severity: 'error',
  evidence: 'ran',
  explanation:
    'Some hosts refuse to start while a settings file does not parse, or holds a value of the ' +
    'wrong type. In a project, that stops the tool for everyone who opens it.',
  example(sample) {
    const good = sample.host.settingsFiles.find(({ role }) => role === 'settings')?.template.trim();
    return good ? sample.settings('settings', good.replace('"', ''), good) : null;
  },
};
