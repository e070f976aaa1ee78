import { replace } from '../../formats/edits';
import { type Entry, entryOf } from '../../formats/frontmatter/entries';
import { quoted } from '../../formats/frontmatter/write';
import { fixOf } from '../finding';
import type { FileContext } from '../inspect/context';
import { trailingComment } from '../inspect/misread';
import type { FormReport, Rule } from '../rule';
import { code } from '../wording';

const OTHER_TYPE_IN_OLD_YAML = /^(yes|no|on|off|\d{4}-\d\d-\d\d)$/i;

function report({ source }: Entry, found: string, effect: string): FormReport {
  return {
    range: source,
    message: found,
    remedy: 'Put the value in quotes.',
    fix: fixOf('Quote the value', replace(source, quoted(source.text))),
    whenHarmless: { severity: 'warning', text: effect },
  };
}

function isOneBareLine(entry: Entry): boolean {
  return entry.fault === null && entry.lines.length === 1 && trailingComment(entry) === null;
}

function* inNameOrDescription({ known, text, outline }: FileContext): Iterable<FormReport> {
  for (const { entry, spec } of known) {
    const isProse = spec.role === 'name' || spec.role === 'description';
    if (!isProse || !isOneBareLine(entry)) continue;
    const written = entry.source.text;
    const [mark, word] = /^[&!](\w\S*) +(?=[^"'\s])/.exec(written) ?? [];
    if (mark && !text.slice(0, outline.bodyStart).includes(`*${word}`)) {
      const found = `YAML takes ${code(mark.trim())} for an anchor or a tag, not for text.`;
      yield report(entry, found, 'Tools that parse YAML lose that word.');
    } else if (OTHER_TYPE_IN_OLD_YAML.test(written)) {
      const found = `YAML 1.1 takes ${code(written)} for a switch or a date, not for text.`;
      yield report(
        entry,
        found,
        'It changes nothing here, but tools that use that version can drop the file.',
      );
    }
  }
}

function* inMetadata({ kind, text, outline }: FileContext): Iterable<FormReport> {
  const metadata = outline.entries.find(({ key }) => kind === 'skill' && key === 'metadata');
  if (!metadata?.children || metadata.source.text.startsWith('{')) return;
  for (const child of metadata.children.filter(({ value }) => typeof value === 'number')) {
    const entry = entryOf(text, child);
    if (!isOneBareLine(entry) || entry.source.text === String(entry.value)) continue;
    const found = `YAML reads ${code(entry.source.text)} as the number ${entry.value}.`;
    yield report(entry, found, 'The Agent Skills format wants text there, and the digits change.');
  }
}

export const textReadAsSyntax: Rule = {
  id: 'text-read-as-syntax',
  title: 'YAML changes a value that was meant as text',
  severity: 'warning',
  evidence: 'ran',
  explanation:
    'Some unquoted text is valid YAML with another meaning. The version `1.10` becomes 1.1, a ' +
    'first word that starts with `&` or `!` disappears, and in YAML 1.1 the name `no` is false.',
  example: (sample) =>
    sample.lines('skill', 'metadata:\n  version: 1.10', 'metadata:\n  version: "1.10"'),

  *checkForm(file) {
    yield* inNameOrDescription(file);
    yield* inMetadata(file);
  },
};
