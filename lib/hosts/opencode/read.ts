import { type Field, fieldAt, type Header, valueAt } from '../../formats/field';
import { stringAt } from '../../formats/values';
import { notInMenu } from '../../model/common';
import { type Declaration, declarationOf, missingField, noHeader } from '../../model/declaration';
import { ruling } from '../../model/evidence';
import type { SourceFile } from '../../model/host';
import { nameFromPath } from '../../model/location';
import { badValue, refusedValues, refusing, TEXT } from '../../model/shapes';
import { code } from '../../util/wording';
import { pathBelow } from '../../workspace/paths';
import { BUILT_IN_COMMANDS, PRIMARY_ONLY } from './built-ins';
import { AGENT_FIELDS, OTHER_RULES } from './fields';
import { headerIn } from './header';
import { idleRulesIn } from './idle-rules';
import { type Options, settingsOf, type Traits } from './options';
import { combined, mapsIn } from './permission-map';

const UNDESCRIBED_AGENT = '(No description: the model is told that only you should call it.)';
const UNLISTED = ruling(
  'ran',
  'With no `description` it is not listed, though the model can load it by name.',
);
const NAME_IS_NO_TEXT = badValue(
  'name',
  'Its `name` is not text, which makes every prompt fail.',
  'Put it in quotes.',
);
const UNPARSED: Header = { state: 'invalid', fields: [], body: '' };

export const INLINE_COMMAND = /!`([^`]+)`/g;

/** Leaves out what is not set, so that it does not hide a weaker definition's value. */
export function traitsOf(path: string, fields: readonly Field[], prompt: string | null): Traits {
  const traits = {
    description: stringAt(fields, 'description'),
    model: stringAt(fields, 'model'),
    mode: stringAt(fields, 'mode'),
    isDisabled: valueAt(fields, 'disable'),
    steps: valueAt(fields, 'steps') ?? valueAt(fields, 'maxSteps'),
    prompt,
  };
  const set = Object.entries(traits).filter(([, value]) => value !== null && value !== undefined);
  return { ...Object.fromEntries(set), permission: combined(mapsIn(path, fields)) };
}

/** The parts of a declaration that follow from its traits, once those are merged too. */
export function listingOf({
  description,
  mode,
}: Traits): Pick<Declaration, 'listedAs' | 'hiddenFromModel'> {
  return {
    listedAs: description ?? UNDESCRIBED_AGENT,
    hiddenFromModel: mode === 'primary' ? PRIMARY_ONLY : null,
  };
}

export function agentFrom(header: Header, name: string, traits: Traits): Declaration<Traits> {
  const switches = fieldAt(header.fields, 'tools')?.children;
  return declarationOf(header, {
    name,
    description: traits.description ?? '',
    lacksDescription: traits.description === undefined,
    model: traits.model ?? null,
    tools: switches?.filter(({ value }) => value === true).map(({ key }) => key) ?? null,
    traits,
    hiddenFromUser: notInMenu('documented'),
    ...listingOf(traits),
  });
}

export function readAgent({
  path,
  filePath,
  content,
  location,
  root,
}: SourceFile): Declaration<Traits> {
  const read = headerIn(content);
  const header = read ?? UNPARSED;
  const { fields, body } = header;
  const isMode = location.layout === 'flat';
  const written = fieldAt(fields, 'name');
  const name = written
    ? String(written.value)
    : pathBelow(root, path).replace(/(?<=[^/])\.md$/, '');
  const isUnsortable =
    typeof (written?.value ?? '') !== 'string' && valueAt(fields, 'disable') !== true;
  const traits = { ...traitsOf(filePath, fields, body), ...(isMode ? { mode: 'primary' } : {}) };
  const known = refusedValues(fields, AGENT_FIELDS);
  const refusals = known.some(({ key }) => key?.startsWith('permission'))
    ? known
    : [...known, ...refusedValues(fields, [OTHER_RULES])];
  return {
    ...agentFrom(header, name, traits),
    faults: idleRulesIn(filePath, fields),
    ...refusing([
      !read && noHeader(header, 'ran'),
      ...[...refusals, ...(isUnsortable ? [NAME_IS_NO_TEXT] : [])].map((refusal) => ({
        ...refusal,
        stopsHost: !isMode,
      })),
    ]),
  };
}

export function readSkill({ path, content }: SourceFile, options: Options): Declaration<Traits> {
  const header = headerIn(content) ?? UNPARSED;
  const { state, fields } = header;
  const name = stringAt(fields, 'name') ?? nameFromPath(path);
  const description = stringAt(fields, 'description');
  const isTaken = [...BUILT_IN_COMMANDS, ...settingsOf(options).commands].includes(name);
  return declarationOf(header, {
    name,
    description: description ?? '',
    lacksDescription: description === null,
    traits: { permission: [] },
    hiddenFromModel: description === null ? UNLISTED : null,
    hiddenFromUser: isTaken ? ruling('ran', `A command has the name ${code(`/${name}`)}.`) : null,
    ...refusing(
      state === 'code'
        ? []
        : [
            state !== 'read' && noHeader(header, 'ran'),
            !fieldAt(fields, 'name') && missingField('name', 'ran'),
            ...refusedValues(fields, [
              { key: 'name', ...TEXT },
              { key: 'description', ...TEXT },
            ]),
          ],
    ),
  });
}
