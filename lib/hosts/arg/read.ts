import type { Header } from '../../formats/field';
import { yamlHeader } from '../../formats/frontmatter/yaml-header';
import { namesAt, textOf, withNames } from '../../formats/values';
import { notInMenu } from '../../model/common';
import {
  type Declaration,
  declarationOf,
  missingField,
  noHeader,
  type Refusal,
} from '../../model/declaration';
import type { SourceFile } from '../../model/host';
import { nameFromPath } from '../../model/location';

function refusalOf(header: Header): Refusal | null {
  if (header.state === 'missing') return noHeader(header, 'documented');
  if (header.state === 'invalid') return noHeader(header, 'assumed');
  const missing = ['name', 'description'].find((key) => textOf(header.fields, key) === null);
  return missing ? missingField(missing, 'documented') : null;
}

export function read({ path, content, location }: SourceFile): Declaration<null> {
  const header = yamlHeader(content);
  const { fields } = header;
  const tools = namesAt(fields, 'tools');
  const isAgent = location.kind === 'agent';
  return declarationOf(header, {
    name: textOf(fields, 'name') ?? nameFromPath(path),
    description: textOf(fields, 'description') ?? '',
    model: isAgent ? textOf(fields, 'model') : null,
    tools,
    fields: withNames(content.text, fields, 'tools', tools),
    traits: null,
    refusal: refusalOf(header),
    hiddenFromUser: isAgent ? notInMenu('documented') : null,
  });
}
