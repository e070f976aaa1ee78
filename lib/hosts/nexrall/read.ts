import type { Header } from '../../formats/field';
import { yamlHeader } from '../../formats/frontmatter/yaml-header';
import { isBracketed, isQuoted, type Line } from '../../formats/lines';
import { flagOf, namesAt, textOf, withNames } from '../../formats/values';
import { notInMenu } from '../../model/common';
import { type Declaration, declarationOf } from '../../model/declaration';
import { ruling } from '../../model/evidence';
import type { SourceFile } from '../../model/host';
import { baseName, folderOf, stemOf } from '../../workspace/paths';
import { DEFAULT_TRAITS, type Traits } from './options';

const MANUAL_ONLY = ruling(
  'documented',
  '`disable-model-invocation: true` keeps it from the model.',
  'disable-model-invocation',
);
const MODEL_ONLY = ruling(
  'documented',
  '`user-invocable: false` keeps it out of the `/` menu.',
  'user-invocable',
);

function quoteColonValue({ text }: Line): string {
  const [, key, rest = ''] = /^([\w-]+):[ \t](.*)$/.exec(text) ?? [];
  const value = rest.trim();
  const isWrapped = isQuoted(value) || isBracketed(value) || /^\{.*\}$/.test(value);
  return value.includes(': ') && !isWrapped ? `${key}: ${JSON.stringify(value)}` : text;
}

function accessOf(header: Header): Traits['access'] {
  if (header.state !== 'read') return 'forced-read-only';
  return flagOf(header.fields, 'test_files_only') ? 'tests' : 'any';
}

export function read({ path, content, location, root }: SourceFile): Declaration<Traits> {
  const header = yamlHeader(content, quoteColonValue);
  const { fields } = header;
  const plugin = location.scope === 'plugin' ? baseName(folderOf(root)) : null;
  const fallbackName = location.layout === 'folders' ? baseName(folderOf(path)) : stemOf(path);
  const shared = {
    name: textOf(fields, 'name') ?? fallbackName,
    description: textOf(fields, 'description') ?? '',
    model: textOf(fields, 'model'),
  };

  if (location.kind === 'skill') {
    return declarationOf(header, {
      ...shared,
      traits: { ...DEFAULT_TRAITS, mode: textOf(fields, 'mode'), plugin },
      hiddenFromModel: flagOf(fields, 'disable-model-invocation') ? MANUAL_ONLY : null,
      hiddenFromUser: flagOf(fields, 'user-invocable') === false ? MODEL_ONLY : null,
    });
  }

  const tools = namesAt(fields, 'tools');
  const hasMemory = (textOf(fields, 'memory') ?? 'false') !== 'false';
  return declarationOf(header, {
    ...shared,
    tools,
    fields: withNames(content.text, fields, 'tools', tools),
    traits: { ...DEFAULT_TRAITS, access: accessOf(header), hasMemory, plugin },
    hiddenFromUser: notInMenu('documented'),
  });
}

export const INLINE_COMMAND = /!`([^`]+)`/g;
