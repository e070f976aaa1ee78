import * as z from 'zod';
import { KIND_LABELS, type Kind } from '../../model/declaration';
import { namesakesOf } from '../../resolve/resolve';
import { code } from '../../util/wording';
import { nameRangeOf } from '../inspect/name-range';
import type { Rule } from '../rule';

interface Facts {
  name: string;
  kind: Kind;
  otherKind: Kind;
  ruling: string;
}

export const disabledInWrongList: Rule<Facts> = {
  id: 'disabled-in-wrong-list',
  title: 'Turned off in the list for the other kind',
  severity: 'warning',
  evidence: 'documented',
  explanation:
    'Each list of disabled names acts on its own kind. A skill that is named among the ' +
    'disabled sub-agents, or the reverse, stays on.',
  example(sample) {
    const { options } = sample.host;
    const keys = options instanceof z.ZodObject ? Object.keys(options.shape) : [];
    const [skills, agents] = [/^disabled.?skills/i, /^disabled.?agents/i].map((pattern) =>
      keys.find((key) => pattern.test(key)),
    );
    if (!skills || !agents) return null;
    const files = { [sample.path('skill')]: sample.text('skill') };
    const names = ['release-notes'];
    return {
      bad: files,
      good: files,
      options: { [agents]: names },
      goodOptions: { [skills]: names },
    };
  },

  *checkStanding(definition, resolution) {
    const { host, options } = resolution.situation;
    const { kind, status, name } = definition;
    const otherKind = kind === 'agent' ? 'skill' : 'agent';
    const ruling = status === 'active' ? host.disables?.(otherKind, definition, options) : null;
    if (!ruling || namesakesOf({ ...definition, kind: otherKind }, resolution).length > 0) return;
    yield {
      range: nameRangeOf(definition),
      facts: { name, kind, otherKind, ruling: ruling.text },
    };
  },

  word: ({ name, kind, otherKind, ruling }) => ({
    message: `${code(name)} is a ${KIND_LABELS[kind]} and stays on, because it is turned off as a ${KIND_LABELS[otherKind]}. ${ruling}`,
    remedy: `Turn it off as a ${KIND_LABELS[kind]}.`,
  }),
};
