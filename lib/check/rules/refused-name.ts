import { applyEdits } from '../../formats/edits';
import type { TextEdit } from '../../formats/format';
import { isFolder } from '../../model/location';
import { situationOf } from '../../resolve/situation';
import { asciiOf, slugOf } from '../../util/slug';
import { textFile } from '../../workspace/files';
import { fixOf } from '../finding';
import { entryWithKey, type MeaningContext } from '../inspect/context';
import type { Rule } from '../rule';

interface Facts {
  ruling: string;
  isSkipped: boolean;
  sourceLoads: boolean;
}

/** Whether the host takes the name once the edit is made. */
function isAccepted({ host, text, source, readers }: MeaningContext, edit: TextEdit): boolean {
  const content = textFile(applyEdits(text, [edit]));
  const { refusal } = host.read({ ...source, content }, readers[0].options);
  return !refusal?.cause.endsWith('-name');
}

export const refusedName: Rule<Facts> = {
  id: 'refused-name',
  title: 'A name that the host refuses',
  severity: 'error',
  evidence: 'documented',
  explanation:
    "Hosts keep some names for their own types and modes, and some limit a name's length or " +
    'characters. A file with such a name is dropped, and a call for it reaches the built-in.',
  example(sample) {
    const { host, options, files } = situationOf(sample.host.id, {}, new Map());
    const [first] = host.configure(options, files).locations;
    const builtIn = first && !isFolder(first) ? first.definitions[0]?.name : undefined;
    const fallback = host.toolSyntax ? 'team:log-reader' : 'plan';
    return sample.lines('agent', `name: ${builtIn ?? fallback}`);
  },

  *checkMeaning(file) {
    const [own, other] = file.intended.map(({ declaration }) => declaration.refusal);
    const refusal = [own, other].find((entry) => entry?.cause.endsWith('-name'));
    if (!refusal) return;
    const entry = entryWithKey(file, refusal.key);
    const slug = slugOf(asciiOf(String(entry?.value ?? '')), { fallback: file.kind });
    const respelling = entry && file.format.set(file.text, entry, file.format.print(slug));
    yield {
      range: entry?.valueRange,
      fix: respelling && isAccepted(file, respelling) ? fixOf(`Name it ${slug}`, respelling) : null,
      severity: refusal === own ? 'error' : 'warning',
      facts: { ruling: refusal.text, isSkipped: refusal === own, sourceLoads: other === null },
      evidence: refusal.evidence,
    };
  },

  word({ ruling, isSkipped, sourceLoads }, host) {
    const effect = isSkipped
      ? `${host.name} skips the file${sourceLoads ? ' as documented, although its published source loads it' : ''}.`
      : `As documented ${host.name} skips the file, although its published source loads it.`;
    return {
      message: `${ruling} ${effect}`,
      remedy: 'Give it another name.',
    };
  },
};
