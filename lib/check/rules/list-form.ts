import { frontmatter } from '../../formats/frontmatter';
import { type Entry, extentOf } from '../../formats/frontmatter/entries';
import { insertAbove } from '../../formats/frontmatter/header-edits';
import { isBlankOrComment } from '../../formats/lines';
import { code } from '../../util/wording';
import { fixOf } from '../finding';
import {
  type FileContext,
  isBrokenToolList,
  isToolList,
  type KnownEntry,
} from '../inspect/context';
import { listedTools } from '../inspect/tool-names';
import { type Rule, STRICTER_HOSTS } from '../rule';

interface Facts {
  key: string;
  form: keyof typeof FORMS;
  written: string;
}

const FORMS = {
  curlyQuotes: 'has curly quotes, which become part of each name',
  alias: 'starts with `*`, which YAML takes for an alias',
  backticks: 'has backticks around its names',
  joinedItem: 'has several names in one item',
  gap: 'is a dash list with a gap in it',
  dashes: 'is written as a dash list',
  lines: 'runs over several lines',
  comment: 'has a comment after it',
  bareNames: 'has names in brackets without double quotes',
  brokenBrackets: 'is not one list in brackets',
  spaces: 'has no commas between its names',
  text: 'is written as text, not as a list in brackets',
};

function formOf({ source, lines, value }: Entry): keyof typeof FORMS {
  if (/[“”‘’]/.test(source.text)) return 'curlyQuotes';
  if (source.text.startsWith('*')) return 'alias';
  if (source.text.includes('`')) return 'backticks';
  if (Array.isArray(value) && value.some((item) => typeof item === 'string' && item.includes(',')))
    return 'joinedItem';
  if (source.text.startsWith('-') && lines.some(isBlankOrComment)) return 'gap';
  if (source.text.startsWith('-')) return 'dashes';
  if (lines.length > 1) return 'lines';
  if (/\s#/.test(source.text)) return 'comment';
  if (Array.isArray(value)) return 'bareNames';
  if (/^["'[].*["'],/.test(source.text) || source.text.startsWith('[')) return 'brokenBrackets';
  const isSpaced = !source.text.includes(',') && /\s/.test(source.text);
  return isSpaced ? 'spaces' : 'text';
}

function isReadAsIntended(
  { declarations }: FileContext,
  { spec }: KnownEntry,
  names: string[],
): boolean {
  return (
    spec.role === 'tools' &&
    declarations.every(
      ({ tools }) => tools?.length === names.length && tools.join() === names.join(),
    )
  );
}

export const listForm: Rule<Facts> = {
  id: 'list-form',
  title: 'A tool list in a form that the host misreads',
  severity: 'error',
  evidence: 'ran',
  formats: 'any',
  explanation:
    'Each host understands only some ways to write a list. A dash list, bare words in ' +
    'brackets, a missing bracket, a trailing comment or curly quotes can leave a sub-agent ' +
    'with no tools or, worse, with all of them.',
  example(sample) {
    const key = sample.key('agent', 'tools');
    const names = sample.tools('read', 'search');
    const isYaml = sample.host.listStyle === 'commas';
    const bad = isYaml ? ` “${names.join('”, “')}”` : names.map((name) => `\n- ${name}`).join('');
    return sample.restricted(`${key}:${bad}`);
  },

  *checkForm(file) {
    const { host, text, format } = file;
    for (const known of file.known.filter(({ spec }) => isToolList(spec))) {
      const { entry } = known;
      const isBroken = isBrokenToolList(file, entry);
      if (entry.fault !== null && !isBroken) continue;
      const names = listedTools(host, text, entry).map(({ name }) => name);
      if (names.length === 0 || (!isBroken && isReadAsIntended(file, known, names))) continue;
      const written = format.print(names, host.listStyle);
      if (written === entry.source.text && entry.lines.length === 1) continue;
      const comments = (format === frontmatter && entry.source.text.match(/(?<=^|\s)#.*/g)) || [];
      const edits = comments.length > 0 ? [insertAbove(text, entry, comments)] : [];
      yield {
        range: extentOf(entry),
        facts: { key: entry.key, form: formOf(entry), written },
        fix: fixOf('Rewrite the list', ...edits, format.set(text, entry, written)),
        whenHarmless: isBroken ? STRICTER_HOSTS : null,
      };
    }
  },

  word: ({ key, form, written }) => ({
    message: `${code(key)} ${FORMS[form]}.`,
    remedy: `Write it on one line, as ${code(`${key}: ${written}`)}.`,
  }),
};
