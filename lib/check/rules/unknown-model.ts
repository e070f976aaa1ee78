import { replace } from '../../formats/edits';
import { closestName } from '../../util/similar';
import { code } from '../../util/wording';
import { fixOf } from '../finding';
import { entryWithRole } from '../inspect/context';
import type { Rule } from '../rule';
import { aboutLookAlike } from '../wording';

interface Facts {
  model: string;
  ruling: string;
  intended: string | null;
}

export const unknownModel: Rule<Facts> = {
  id: 'unknown-model',
  title: 'A model that the host cannot use',
  severity: 'error',
  evidence: 'documented',
  explanation:
    'Every host writes a model differently: a bare id, `provider/model`, `provider::model` or ' +
    'an alias of its own. The file loads with a wrong one, and then the call fails or quietly ' +
    'runs on another model.',
  example: (sample) =>
    sample.lines('agent', 'model: smart', `model: ${sample.host.models.examples[0]}`),

  *checkMeaning(file) {
    const { models } = file.host;
    const entry = entryWithRole(file, 'model');
    const [{ declaration, access }] = file.intended;
    const fault = declaration.model === null ? null : models.faultOf(declaration.model);
    if (!entry || !fault || declaration.model === null || typeof entry.value !== 'string') return;
    const words = [
      ...models.aliases.map(({ name }) => name),
      ...(models.inherit ? [models.inherit] : []),
    ];
    const intended = closestName(declaration.model, words);
    yield {
      range: entry.valueRange,
      severity: access?.blocked?.key === entry.key ? 'error' : 'warning',
      facts: { model: declaration.model, ruling: fault.text, intended },
      evidence: fault.evidence,
      fix: intended
        ? fixOf(`Write ${intended}`, replace(entry.valueRange, file.format.print(intended)))
        : null,
    };
  },

  word: ({ model, ruling, intended }, host) => ({
    message: `${code(model)} is not a model reference that works here.${aboutLookAlike(model)} ${ruling}`,
    remedy: intended
      ? `Write \`${intended}\`.`
      : `Write ${host.models.format}, such as \`${host.models.examples[0]}\`; or remove the line.`,
  }),
};
