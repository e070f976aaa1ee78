import { extentOf } from '../../formats/frontmatter/entries';
import { lineAround } from '../../formats/lines';
import { specWithRole } from '../../model/field-spec';
import { skillBodyLimitOf } from '../../model/host';
import { formatNumber } from '../../util/wording';
import { entryWithRole } from '../inspect/context';
import type { Rule } from '../rule';
import { code } from '../wording';

export const textCutOff: Rule = {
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
        message: `${host.name} keeps ${formatNumber(spec.cutAt)} characters of a description, so the model never sees ${code(`…${description.slice(spec.cutAt - 1)}`)}.`,
        remedy: 'Shorten it, or put what matters most first.',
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
      message: `${host.name} gives the model the first ${formatNumber(limit.value)} characters of a skill. The ${formatNumber(body.length - limit.value)} from here on are left out.`,
      remedy: 'Move the rest to a file beside it, and tell the model early on to read that.',
      evidence: limit.evidence,
    };
  },
};
