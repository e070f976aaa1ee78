import { extentOf } from '../../formats/frontmatter/entries';
import { nameFromPath } from '../../model/location';
import { fixOf } from '../finding';
import { entryWithKey, isBlank } from '../inspect/context';
import type { Rule } from '../rule';

interface Facts {
  key: string;
  isPresent: boolean;
  loads: boolean;
}

export const missingField: Rule<Facts> = {
  id: 'missing-field',
  title: 'A required field is missing',
  severity: 'error',
  evidence: 'documented',
  explanation:
    'Several hosts skip a file that has no `name` or no `description`, with no message. The ' +
    'file name does not stand in.',
  example: (sample) => sample.broken('agent', /name: .*\n/, ''),

  *checkMeaning(file) {
    const { host, kind, text, format, outline, source, intended } = file;
    const { block, fault, entries } = outline;
    if (source.location.only?.suppliesFields) return;
    if (!block || (fault && fault.kind !== 'syntax') || (fault && entries.length === 0)) return;
    const [{ loads, declaration }] = intended;
    for (const spec of host.fields[kind].filter(({ required }) => required)) {
      const entry = entryWithKey(file, spec.key);
      if (entry && (!isBlank(entry) || entry.source.text.startsWith('#'))) continue;
      // A strict host that loads the file without it has no need of it in a file of this sort.
      if (loads && declaration.refusedFields && !entry) continue;
      const name = nameFromPath(source.path);
      const value = format.print(name);
      const edit = entry
        ? format.set(text, entry, value)
        : format.add(text, outline, 'name', value);
      const isName = spec.key === 'name';
      const isUsable =
        isName && /^[a-z][a-z\d.-]*$/.test(name) && outline.opening?.end !== block.start;
      yield {
        range: entry && extentOf(entry),
        severity: loads ? 'warning' : 'error',
        facts: { key: spec.key, isPresent: entry !== undefined, loads },
        evidence: spec.evidence,
        fix: isUsable ? fixOf(`Name it ${name}`, edit) : null,
        renames: name,
        unlessInherited: spec.key,
      };
    }
  },

  word({ key, isPresent, loads }, host) {
    const found = isPresent ? `\`${key}\` has no value` : `There is no \`${key}\``;
    return {
      message: loads
        ? `${found}. ${host.name} loads the file here with a stand-in, though the field is required.`
        : `${found}, so ${host.name} skips the file.`,
      remedy:
        key === 'description'
          ? 'Add a `description` that says when to use it.'
          : `Add a \`${key}\` line.`,
    };
  },
};
