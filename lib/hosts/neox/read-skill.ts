import { type Field, type Header, valueAt } from '../../formats/field';
import { namesAt, textOf } from '../../formats/values';
import {
  type Declaration,
  declarationOf,
  missingField,
  noHeader,
  type Refusal,
} from '../../model/declaration';
import { type Ruling, ruling } from '../../model/evidence';
import type { SourceFile } from '../../model/host';
import { baseName, folderOf } from '../../workspace/paths';
import { DEFAULT_TRAITS, type Traits } from './options';
import { coerced } from './read-role';
import { readSkillHeader } from './skill-header';

export const NAME_LENGTH = 64;
export const DESCRIPTION_LENGTH = 200;

const HIDDEN = ruling(
  'source',
  "`user-invocable: false` hides it from the `/` menu and from the model's list.",
  'user-invocable',
);
const RECIPE = ruling('source', 'A skill that holds a browser recipe is hidden by default.');
const MANUAL_ONLY = ruling(
  'source',
  "`disableModelInvocation: true` hides it from the model's list.",
  'disableModelInvocation',
);
const DORMANT = ruling(
  'source',
  'With `paths` it is dormant until a matching file is touched, and never replaces an ordinary skill.',
  'paths',
);

function requiredText(fields: readonly Field[], key: string): string {
  return coerced(valueAt(fields, key) || null).trim();
}

function refusalOf(header: Header): Refusal | null {
  if (header.state !== 'read') return noHeader(header, 'source');
  const missing = ['name', 'description'].find((key) => !requiredText(header.fields, key));
  if (missing) return missingField(missing, 'source');
  if (requiredText(header.fields, 'name').length <= NAME_LENGTH) return null;
  const text = `Its \`name\` is longer than ${NAME_LENGTH} characters.`;
  return { cause: 'bad-name', text, evidence: 'source', key: 'name' };
}

function shortened(description: string): string {
  if (description.length <= DESCRIPTION_LENGTH) return description;
  return `${description.slice(0, DESCRIPTION_LENGTH - 1).trimEnd()}…`;
}

function hiddenBecause({ fields, body }: Header): Ruling | null {
  const invocable = valueAt(fields, 'user-invocable');
  if (invocable === false) return HIDDEN;
  return invocable === undefined && body.includes('```neox-browser-recipe') ? RECIPE : null;
}

export function readSkill({ path, content }: SourceFile): Declaration<Traits> {
  const header = readSkillHeader(content.text);
  const { fields } = header;
  const description = shortened(requiredText(fields, 'description'));
  const model = textOf(fields, 'model');
  const allowed = valueAt(fields, 'neox.allowedTools');
  const dormant = namesAt(fields, 'paths')?.length ? DORMANT : undefined;
  const hidden = hiddenBecause(header) ?? dormant ?? null;
  const isManual = valueAt(fields, 'disableModelInvocation') === true;
  const hints = [
    textOf(fields, 'when_to_use') ?? textOf(fields, 'whenToUse'),
    textOf(fields, 'argument-hint') ?? textOf(fields, 'argumentHint'),
  ];
  return declarationOf(header, {
    name: baseName(folderOf(path)),
    description,
    model: model === 'inherit' ? null : model,
    tools: Array.isArray(allowed) ? allowed.map(coerced) : null,
    traits: DEFAULT_TRAITS,
    refusal: refusalOf(header),
    hiddenFromUser: hidden,
    hiddenFromModel: isManual ? MANUAL_ONLY : hidden,
    listedAs: [description, ...hints].filter(Boolean).join(' '),
    dormancy: dormant,
  });
}
