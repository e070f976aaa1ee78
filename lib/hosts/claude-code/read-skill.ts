import { type Field, type Header, valueAt } from '../../formats/field';
import { textOf } from '../../formats/values';
import { type Declaration, declarationOf, type Refusal } from '../../model/declaration';
import { ruling } from '../../model/evidence';
import type { SourceFile } from '../../model/host';
import { baseName, folderOf, pathBelow } from '../../workspace/paths';
import { DEFAULT_TYPE } from './built-ins';
import { effortAt, listAt, nameAt, readHeader, switchAt } from './header';
import { checkHooks } from './hooks';
import { DEFAULT_TRAITS, type Options, type Traits } from './options';
import { NAME_LENGTH } from './read-agent';

export const LISTING_LENGTH = 1536;

const STAND_IN_LENGTH = 100;
const EMPTY_DESCRIPTIONS = {
  file: { skill: 'Skill', command: 'Custom command' },
  plugin: { skill: 'Plugin skill', command: 'Plugin command' },
};
const UNFIT_IN_NAME = /[<>\p{Cc}\p{Cf}\p{Co}]|[^\S ]|^ | $| {2}/u;

const MANUAL_ONLY = ruling(
  'ran',
  '`disable-model-invocation` keeps it from the model.',
  'disable-model-invocation',
);
const MODEL_ONLY = ruling(
  'ran',
  '`user-invocable` is not true, which keeps it out of the `/` menu.',
  'user-invocable',
);
const SPACED = ruling('ran', 'Its name holds a space, so it cannot be typed as a command.');
const UNDESCRIBED = ruling(
  'ran',
  "A plugin's skill is listed for the model only with a `description` or `when_to_use`.",
);
const OVERRIDDEN = ruling('ran', 'The setting `skillOverrides` keeps it from the model.');
const DORMANT = ruling(
  'ran',
  'With `paths`, it is listed only once a matching file has been read.',
  'paths',
);

function refusalOf(ownName: string, written: string | null, isFolder: boolean): Refusal | null {
  const isPrefixed = (name: string | null): boolean => /^anthropic-skills(:|$)/i.test(name ?? '');
  if (isPrefixed(ownName) || isPrefixed(written) || (isFolder && /^synced$/i.test(ownName))) {
    const text = 'Its name is reserved for skills that are synced from claude.ai.';
    const key = isPrefixed(written) ? 'name' : undefined;
    return { cause: 'reserved-name', text, evidence: 'ran', key };
  }
  if (!UNFIT_IN_NAME.test(ownName)) return null;
  const text = 'Its folder or file name holds `<`, `>`, an invisible character or odd spacing.';
  return { cause: 'bad-name', text, evidence: 'ran' };
}

function descriptionOf({ fields, body }: Header, whenEmpty: string): string {
  const written = textOf(fields, 'description');
  if (written !== null) return written;
  const [firstLine = ''] = body.split('\n', 1);
  const text = firstLine.trim().replace(/^#+\s+(?=.)/, '') || whenEmpty;
  return text.length > STAND_IN_LENGTH ? `${text.slice(0, STAND_IN_LENGTH - 3)}...` : text;
}

function listingOf(description: string, fields: readonly Field[]): string {
  const listing = [description, textOf(fields, 'when_to_use')].filter(Boolean).join(' - ');
  return listing.length > LISTING_LENGTH ? `${listing.slice(0, LISTING_LENGTH - 1)}…` : listing;
}

export function overrideOf(
  { identity, traits }: Declaration<Traits>,
  { skillOverrides }: Options,
): string {
  const isSet = traits.source !== 'plugin' && Object.hasOwn(skillOverrides, identity);
  return (isSet && skillOverrides[identity]) || 'on';
}

/** Applies the setting `skillOverrides` to what the model is shown. */
export function withOverride(skill: Declaration<Traits>, options: Options): Declaration<Traits> {
  const override = overrideOf(skill, options);
  if (override === 'name-only') return { ...skill, listedAs: '' };
  return override === 'user-invocable-only' ? { ...skill, hiddenFromModel: OVERRIDDEN } : skill;
}

/** The globs that a skill waits for; none when it is there from the start. */
export function awaitedPathsOf(fields: readonly Field[]): string[] {
  const value = valueAt(fields, 'paths');
  const pieces = [value].flat().filter((piece) => typeof piece === 'string');
  const globs = pieces.flatMap((piece) => piece.match(/(?:[^,{]|\{[^}]*\}?)+/g) ?? []);
  const kept = globs.map((glob) => glob.trim()).filter((glob) => glob !== '');
  return kept.every((glob) => glob === '**') ? [] : kept;
}

/** A skill goes by its folder. A command file goes by its path, with colons for slashes. */
function segmentsOf({ path, root, location }: SourceFile): string[] {
  const segments = pathBelow(root, path).split('/');
  const file = segments.pop() ?? '';
  if (!/^skill\.md$/i.test(file)) return [...segments, file.replace(/\.md$/, '')];
  return segments.length > 0 ? segments : [baseName(root) || (location.plugin ?? '')];
}

function isUsableName(name: string | null): name is string {
  return (
    name !== null && name.length <= NAME_LENGTH && !UNFIT_IN_NAME.test(name) && !name.includes(' ')
  );
}

function namesOfSkill(
  file: SourceFile,
  written: string | null,
): { name: string; identity: string } {
  const { location, root } = file;
  const { plugin } = location;
  const segments = segmentsOf(file);
  const ownName = segments.join(':');
  if (!plugin) {
    const isNested = location.id.startsWith('nested');
    const identity = isNested ? `${folderOf(folderOf(root))}:${ownName}` : ownName;
    return { identity, name: isUsableName(written) ? written : ownName };
  }
  const identity = `${plugin}:${isSkillFolder(file) ? ownName.replace(/[^\w-]/g, '-') : ownName}`;
  if (!isUsableName(written)) return { identity, name: identity };
  const prefixed = [plugin, ...segments.slice(0, -1), written].join(':');
  return { identity, name: written.startsWith(`${plugin}:`) ? written : prefixed };
}

/** False for a file among the commands, whatever it is called. */
function isSkillFolder({ location }: SourceFile): boolean {
  return !location.label.endsWith(' commands');
}

export function readSkill(file: SourceFile, options: Options): Declaration<Traits> {
  const { plugin } = file.location;
  const header = readHeader(file.content);
  const { fields } = header;
  const isFolder = isSkillFolder(file);
  const written = isFolder || plugin ? nameAt(fields) : null;
  const names = namesOfSkill(file, written);
  const whenEmpty = EMPTY_DESCRIPTIONS[plugin ? 'plugin' : 'file'][isFolder ? 'skill' : 'command'];
  const description = descriptionOf(header, whenEmpty);
  const dormancy = isFolder && !plugin && awaitedPathsOf(fields).length > 0 ? DORMANT : undefined;
  const unlisted = dormancy ?? (names.name.includes(' ') ? SPACED : null);
  const isDescribed = (textOf(fields, 'description') ?? textOf(fields, 'when_to_use')) !== null;
  const agent = textOf(fields, 'context') === 'fork' ? textOf(fields, 'agent') : null;

  const skill = declarationOf<Traits>(header, {
    ...names,
    description,
    listedAs: listingOf(description, fields),
    model: textOf(fields, 'model'),
    traits: {
      ...DEFAULT_TRAITS,
      source: plugin ? 'plugin' : 'file',
      deniedTools: listAt(fields, 'disallowed-tools') ?? [],
      effort: effortAt(fields),
    },
    refusal: plugin ? null : refusalOf(segmentsOf(file).join(':'), written, isFolder),
    hiddenFromModel: switchAt(fields, 'disable-model-invocation')
      ? MANUAL_ONLY
      : (dormancy ?? (plugin && !isDescribed ? UNDESCRIBED : null)),
    hiddenFromUser: switchAt(fields, 'user-invocable') === false ? MODEL_ONLY : unlisted,
    dormancy,
    fork: agent === null ? undefined : { agent, fallback: DEFAULT_TYPE },
    faults: checkHooks(file.path, fields, 'the skill loads with no hooks and no `allowed-tools`')
      .faults,
  });
  return withOverride(skill, options);
}
