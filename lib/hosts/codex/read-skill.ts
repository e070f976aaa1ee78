import * as z from 'zod';
import type { Header } from '../../formats/field';
import { blockBetween } from '../../formats/frontmatter/fences';
import { headerOf, parsedBy, textOfBlock } from '../../formats/frontmatter/library-fields';
import { loadAsLibyaml } from '../../formats/frontmatter/libyaml';
import { headerless } from '../../formats/frontmatter/yaml-header';
import { stringAt } from '../../formats/values';
import {
  type Declaration,
  declarationOf,
  missingField,
  noHeader,
  type Refusal,
} from '../../model/declaration';
import { ruling } from '../../model/evidence';
import type { SourceFile } from '../../model/host';
import { isSkillFileName } from '../../model/location';
import { refusing } from '../../model/shapes';
import type { TextFile } from '../../workspace/files';
import { baseName, folderOf, isInHome } from '../../workspace/paths';
import { LISTED_LENGTH, NAME_LENGTH } from './fields';
import { DEFAULT_TRAITS, type Options, settingsOf, type Traits } from './options';

const TOO_LONG: Refusal = {
  cause: 'bad-name',
  text: `Its name has more than ${NAME_LENGTH} characters.`,
  evidence: 'ran',
  key: 'name',
};
const OTHER_PRODUCT: Refusal = {
  cause: 'unreadable',
  text: 'Its `agents/openai.yaml` lists `policy.products` without `codex`.',
  evidence: 'ran',
};
const MANUAL_ONLY = ruling(
  'ran',
  'Its `agents/openai.yaml` sets `allow_implicit_invocation: false`.',
);

const READ_KEYS = ['name', 'description', 'metadata'];
const scalar = z.string().nullish();
const HEADER = z
  .object({
    name: scalar,
    description: scalar,
    metadata: z.object({ 'short-description': scalar }).nullish(),
  })
  .nullish();

/** A fence may be indented. A byte order mark is no white space here. */
const FENCE = /^\p{White_Space}*---\p{White_Space}*$/u;

/** Throws unless the source is YAML in which each key that Codex reads comes once, with its type. */
function loadHeader(source: string): unknown {
  const value = loadAsLibyaml(source, { types: 'text', allowsRepeatedKeys: true });
  const isRepeated = READ_KEYS.some(
    (key) => (source.match(new RegExp(`^${key}[ \\t]*:(\\s|$)`, 'gm')) ?? []).length > 1,
  );
  if (isRepeated || /^metadata:[ \t]+(~|null)\s*$/im.test(source))
    throw new Error('A key is repeated or null.');
  HEADER.parse(value);
  return value;
}

function isYamlAlone(value: string): boolean {
  try {
    loadAsLibyaml(value, { types: 'text' });
    return true;
  } catch {
    return false;
  }
}

function repairLine(line: string): string {
  const [, head, rest = ''] = /^([^:]*[^\s:][^:]*:(?=\s))(.*)$/s.exec(line) ?? [];
  const value = rest.replace(/\s#.*/s, '').trim();
  if (head === undefined || /^(["'|>]|$)/.test(value)) return line;
  const needsQuotes = /:\s/.test(value) || (/^[[{@`]/.test(value) && !isYamlAlone(value));
  return needsQuotes ? `${head} '${value.replaceAll("'", "''")}'` : line;
}

/** Quotes the values that look like prose, except inside a block scalar. */
function repaired(source: string): string {
  let blockIndent: number | null = null;
  const lines = source.split(/\r?\n/).map((line) => {
    const indent = line.length - line.replace(/^ +/, '').length;
    if (blockIndent !== null && (line.trim() === '' || indent > blockIndent)) return line;
    blockIndent = /^[^:]+:\s+[|>]/.test(line) ? indent : null;
    return repairLine(line);
  });
  return lines.join('\n');
}

function headerIn(file: TextFile): Header {
  const block = blockBetween(file.text, 0, FENCE);
  if (!block) return headerless(file.text);
  const source = textOfBlock(file.text, block);
  const root =
    parsedBy(() => loadHeader(source), file) ?? parsedBy(() => loadHeader(repaired(source)), file);
  return headerOf(root, file.text.slice(block.bodyStart));
}

function oneLine(text: string | null): string {
  return (text ?? '').replace(/\p{White_Space}+/gu, ' ').replace(/^ | $/g, '');
}

export function readSkill(
  { path, filePath, content, isUtf8 }: SourceFile,
  options: Options,
): Declaration<Traits> {
  const { namespaces, skillPolicies, showsDescriptions } = settingsOf(options);
  const header = isUtf8 ? headerIn(content) : headerless(content.text);
  const folder = folderOf(path);
  const linkedName = isSkillFileName(filePath) && baseName(folderOf(filePath));
  const ownName = oneLine(stringAt(header.fields, 'name')) || linkedName || baseName(folder);
  const description = oneLine(stringAt(header.fields, 'description'));
  const [, namespace] =
    namespaces.find(([root]) => isInHome(root) === isInHome(path) && path.startsWith(root)) ?? [];
  const skillPolicy = skillPolicies[folder];
  return declarationOf(header, {
    name: namespace ? `${namespace}:${ownName}` : ownName,
    description,
    listedAs: showsDescriptions ? description.slice(0, LISTED_LENGTH) : '',
    traits: DEFAULT_TRAITS,
    hiddenFromModel: skillPolicy === 'manual-only' ? MANUAL_ONLY : null,
    ...refusing([
      header.state !== 'read' && noHeader(header, 'ran'),
      description === '' && missingField('description', 'ran'),
      [...ownName].length > NAME_LENGTH && TOO_LONG,
      skillPolicy === 'other-product' && OTHER_PRODUCT,
    ]),
  });
}
