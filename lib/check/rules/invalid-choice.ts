import * as z from 'zod';
import { replace } from '../../formats/edits';
import { closestName } from '../../util/similar';
import { code, codeList } from '../../util/wording';
import { fixOf } from '../finding';
import { isBlank } from '../inspect/context';
import type { Rule } from '../rule';

interface Facts {
  key: string;
  written: string;
  intended: string | null;
  choices: readonly string[];
  whenAbsent: string;
}

export const invalidChoice: Rule<Facts> = {
  id: 'invalid-choice',
  title: 'A value that is not one of the choices',
  severity: 'error',
  evidence: 'ran',
  formats: 'any',
  explanation:
    'A field with a fixed set of values takes them letter for letter. Anything else is ' +
    'dropped or, for a `base`, replaced by a type with more tools.',
  example(sample) {
    const spec = sample.host.fields.agent.find(({ schema }) => schema instanceof z.ZodEnum);
    const choice = spec?.narrowest ?? spec?.choices?.at(-2);
    return spec && choice
      ? sample.lines('agent', `${spec.key}: ${choice.toUpperCase()}`, `${spec.key}: ${choice}`)
      : null;
  },

  *checkForm({ text, format, known }) {
    for (const { entry, spec } of known) {
      if (!(spec.schema instanceof z.ZodEnum) || entry.fault !== null || isBlank(entry)) continue;
      if (spec.schema.safeParse(entry.value).success) continue;
      const choices = spec.choices ?? [];
      const intended = typeof entry.value === 'string' ? closestName(entry.value, choices) : null;
      const correction = intended ?? spec.narrowest;
      const edit = correction
        ? replace(entry.valueRange, format.print(correction))
        : format.remove(text, entry);
      yield {
        range: entry.valueRange,
        facts: {
          key: entry.key,
          written: entry.source.text,
          intended,
          choices,
          whenAbsent: spec.whenAbsent,
        },
        fix: intended ? fixOf(`Write ${intended}`, edit) : null,
        repair: [edit],
        whenHarmless: spec.role === 'display' ? 'note' : 'warning',
      };
    }
  },

  word: ({ key, written, intended, choices, whenAbsent }) => ({
    message: `${code(written)} is not a value that ${code(key)} takes.`,
    remedy: intended ? `Write \`${intended}\`.` : `Use ${codeList(choices, 'or', choices.length)}.`,
    harmless: `It is dropped, which leaves ${whenAbsent}.`,
  }),
};
