import { replace } from '../../formats/edits';
import { type Entry, entryOf } from '../../formats/frontmatter/entries';
import { quoted } from '../../formats/frontmatter/write';
import { code } from '../../util/wording';
import { fixOf } from '../finding';
import type { FileContext } from '../inspect/context';
import { trailingComment } from '../inspect/misread';
import type { FormReport, Rule } from '../rule';

type Facts = { written: string } & ({ as: 'anchor' | 'switch' } | { as: 'number'; value: number });

const OTHER_TYPE_IN_OLD_YAML = /^(yes|no|on|off|\d{4}-\d\d-\d\d)$/i;

function report({ source }: Entry, facts: Facts): FormReport<Facts> {
  return {
    range: source,
    facts,
    fix: fixOf('Quote the value', replace(source, quoted(source.text))),
    whenHarmless: 'warning',
  };
}

function isOneBareLine(entry: Entry): boolean {
  return entry.fault === null && entry.lines.length === 1 && trailingComment(entry) === null;
}

function* inNameOrDescription({ known, text, outline }: FileContext): Iterable<FormReport<Facts>> {
  for (const { entry, spec } of known) {
    const isProse = spec.role === 'name' || spec.role === 'description';
    if (!isProse || !isOneBareLine(entry)) continue;
    const written = entry.source.text;
    const [mark, word] = /^[&!](\w\S*) +(?=[^"'\s])/.exec(written) ?? [];
    if (mark && !text.slice(0, outline.bodyStart).includes(`*${word}`)) {
      yield report(entry, { as: 'anchor', written: mark.trim() });
    } else if (OTHER_TYPE_IN_OLD_YAML.test(written)) {
      yield report(entry, { as: 'switch', written });
    }
  }
}

function* inMetadata({ kind, text, outline }: FileContext): Iterable<FormReport<Facts>> {
  const metadata = outline.entries.find(({ key }) => kind === 'skill' && key === 'metadata');
  if (!metadata?.children || metadata.source.text.startsWith('{')) return;
  for (const child of metadata.children.filter(({ value }) => typeof value === 'number')) {
    const entry = entryOf(text, child);
    if (!isOneBareLine(entry) || entry.source.text === String(entry.value)) continue;
    yield report(entry, { as: 'number', written: entry.source.text, value: Number(entry.value) });
  }
}

export const textReadAsSyntax: Rule<Facts> = {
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

  word(facts) {
    const written = code(facts.written);
    const remedy = 'Put the value in quotes.';
    switch (facts.as) {
      case 'anchor':
        return {
          message: `YAML takes ${written} for an anchor or a tag, not for text.`,
          remedy,
          harmless: 'Tools that parse YAML lose that word.',
        };
      case 'switch':
        return {
          message: `YAML 1.1 takes ${written} for a switch or a date, not for text.`,
          remedy,
          harmless: 'It changes nothing here, but tools that use that version can drop the file.',
        };
      case 'number':
        return {
          message: `YAML reads ${written} as the number ${facts.value}.`,
          remedy,
          harmless: 'The Agent Skills format wants text there, and the digits change.',
        };
    }
  },
};
