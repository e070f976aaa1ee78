import { extentOf } from '../../formats/frontmatter/entries';
import { lineAround } from '../../formats/lines';
import { specWithRole } from '../../model/field-spec';
import { skillBodyLimitOf } from '../../model/host';
import { code, formatNumber } from '../../util/wording';
import { entryWithRole } from '../inspect/context';
import type { Rule } from '../rule';

type Facts =
  | { part: 'description'; limit: number; lostText: string }
  | { part: 'body'; limit: number; lostLength: number };

export const textCutOff: Rule<Facts> = {
  id: 'text-cut-off',
  title: 'Text that the host cuts off',
  severity: 'warning',
  evidence: 'source',
  explanation:
    "Some hosts keep only the start of a skill's description, or hand the model only the " +
    'start of its body. What follows is in the file and never reaches the model.',
  example(sample) {
    const { fields } = sample.host;
    const skillBodyLimit = skillBodyLimitOf(sample.host);
    const cutAt = specWithRole(fields.skill, 'description')?.cutAt;
    const sentence = 'Check each merged change against its ticket. ';
    const past = (limit: number): string => sentence.repeat(limit / sentence.length + 2).trim();
    if (skillBodyLimit)
      return sample.pair('skill', `${sample.text('skill')}${past(skillBodyLimit.value)}\n`);
    return cutAt ? sample.lines('skill', `description: ${past(cutAt)}`) : null;
  },

  *checkMeaning(file) {
    const { host, kind, text } = file;
    if (kind !== 'skill') return;
    const spec = specWithRole(host.fields.skill, 'description');
    const entry = entryWithRole(file, 'description');
    const description = typeof entry?.value === 'string' ? entry.value.trim() : '';
    if (entry && spec?.cutAt && description.length > spec.cutAt) {
      yield {
        range: extentOf(entry),
        facts: {
          part: 'description',
          limit: spec.cutAt,
          lostText: description.slice(spec.cutAt - 1),
        },
        evidence: spec.evidence,
        yieldsTo: 'line',
      };
    }
    const { body } = file.intended[0].declaration;
    const limit = skillBodyLimitOf(host);
    if (!limit || body.length <= limit.value) return;
    const cut = Math.max(0, text.trimEnd().length - body.length + limit.value);
    yield {
      range: { start: cut, end: Math.max(cut, lineAround(text, cut).end) },
      facts: { part: 'body', limit: limit.value, lostLength: body.length - limit.value },
      evidence: limit.evidence,
    };
  },

  word(facts, host) {
    const limit = formatNumber(facts.limit);
    if (facts.part === 'description') {
      return {
        message: `${host.name} keeps ${limit} characters of a description, so the model never sees ${code(`…${facts.lostText}`)}.`,
        remedy: 'Shorten it, or put what matters most first.',
      };
    }
    return {
      message: `${host.name} gives the model the first ${limit} characters of a skill. The ${formatNumber(facts.lostLength)} from here on are left out.`,
      remedy: 'Move the rest to a file beside it, and tell the model early on to read that.',
    };
  },
};
