import type { Header } from '../../formats/field';
import { textOf } from '../../formats/values';
import { type Declaration, declarationOf, type Refusal } from '../../model/declaration';
import { ruling } from '../../model/evidence';
import type { SourceFile } from '../../model/host';
import { baseName, folderOf } from '../../workspace/paths';
import { choiceAt, listAt, readHeader, switchAt } from './header';
import { DEFAULT_TRAITS, EFFORTS, type Options, type Traits } from './options';

export const LISTING_LENGTH = 1536;

const UNFIT_IN_NAME = /[<>\p{Cc}\p{Cf}\p{Co}]|[^\S ]|^ | $| {2}/gu;

const MANUAL_ONLY = ruling(
  'documented',
  '`disable-model-invocation` keeps it from the model.',
  'disable-model-invocation',
);
const MODEL_ONLY = ruling(
  'documented',
  '`user-invocable: false` keeps it out of the `/` menu.',
  'user-invocable',
);
const OVERRIDDEN = ruling('documented', 'The setting `skillOverrides` keeps it from the model.');

function isFit(name: string): boolean {
  return name.search(UNFIT_IN_NAME) < 0;
}

function refusalOf(ownName: string, written: string | null, isFolder: boolean): Refusal | null {
  const isPrefixed = (name: string | null): boolean => /^anthropic-skills(:|$)/.test(name ?? '');
  if (isPrefixed(ownName) || isPrefixed(written) || (isFolder && /^synced$/i.test(ownName))) {
    const text = 'Its name is reserved for skills that are synced from claude.ai.';
    const key = isPrefixed(written) ? 'name' : undefined;
    return { cause: 'reserved-name', text, evidence: 'documented', key };
  }
  if (isFit(ownName)) return null;
  const text = 'Its folder or file name holds `<`, `>`, an invisible character or odd spacing.';
  return { cause: 'bad-name', text, evidence: 'documented' };
}

function descriptionOf({ fields, body }: Header): string {
  const [firstLine = ''] = body.split('\n', 1);
  return textOf(fields, 'description') ?? firstLine.replace(/^#+\s/, '').trim();
}

export function overrideOf(
  { name, identity, traits }: Pick<Declaration<Traits>, 'name' | 'identity' | 'traits'>,
  { skillOverrides }: Options,
): string {
  const key = [name, identity].find((candidate) => Object.hasOwn(skillOverrides, candidate));
  return (traits.origin !== 'plugin' && key !== undefined && skillOverrides[key]) || 'on';
}

/** Applies the setting `skillOverrides` to what the model is shown. */
export function withOverride(skill: Declaration<Traits>, options: Options): Declaration<Traits> {
  const override = overrideOf(skill, options);
  if (override === 'name-only') return { ...skill, listedAs: '' };
  return override === 'user-invocable-only' ? { ...skill, hiddenFromModel: OVERRIDDEN } : skill;
}

export function readSkill(file: SourceFile, options: Options): Declaration<Traits> {
  const { path, location, root } = file;
  const header = readHeader(file.content);
  const { fields } = header;
  const isFolder = location.layout === 'folders';
  const commandName = path.slice(root.length + 1, -'.md'.length).replaceAll('/', ':');
  const ownName = isFolder ? baseName(folderOf(path)) : commandName;
  const written = isFolder ? textOf(fields, 'name') : null;
  const shownName = written !== null && isFit(written) ? written : ownName;

  const { plugin } = location;
  const inPlugin = (name: string): string => `${plugin}:${name.replace(UNFIT_IN_NAME, '-')}`;
  const isNested = location.id.startsWith('nested');
  const identity = isNested ? `${folderOf(folderOf(root))}:${ownName}` : ownName;
  const description = descriptionOf(header);
  const listing = [description, textOf(fields, 'when_to_use')].filter(Boolean).join(' ');

  const skill = declarationOf<Traits>(header, {
    name: plugin ? inPlugin(shownName) : shownName,
    identity: plugin ? inPlugin(ownName) : identity,
    description,
    listedAs: listing.slice(0, LISTING_LENGTH),
    model: textOf(fields, 'model'),
    traits: {
      ...DEFAULT_TRAITS,
      origin: plugin ? 'plugin' : 'file',
      deniedTools: listAt(fields, 'disallowed-tools') ?? [],
      effort: choiceAt(fields, 'effort', EFFORTS),
    },
    refusal: plugin ? null : refusalOf(ownName, written, isFolder),
    hiddenFromModel: switchAt(fields, 'disable-model-invocation') ? MANUAL_ONLY : null,
    hiddenFromUser: switchAt(fields, 'user-invocable') === false ? MODEL_ONLY : null,
  });
  return withOverride(skill, options);
}
