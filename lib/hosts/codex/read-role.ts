import * as z from 'zod';
import { type Field, fieldAt, valueAt } from '../../formats/field';
import { toml } from '../../formats/toml';
import { stringAt } from '../../formats/values';
import { notInMenu } from '../../model/common';
import {
  type Declaration,
  declarationOf,
  type Ignored,
  missingField,
  type Refusal,
} from '../../model/declaration';
import { ruling } from '../../model/evidence';
import type { CheckedKey } from '../../model/field-spec';
import type { SourceFile } from '../../model/host';
import { refusedKeys, refusedValues, refusing } from '../../model/shapes';
import type { TextFile } from '../../workspace/files';
import { stemOf } from '../../workspace/paths';
import { IDLE_KEYS, ROLE_FIELDS, SESSION_FIELDS } from './fields';
import {
  DEFAULT_TRAITS,
  type DeclaredRole,
  type Options,
  settingsOf,
  type Traits,
} from './options';

const KNOWN_KEYS = new Set([...ROLE_FIELDS.map(({ key }) => key), ...IDLE_KEYS]);

const NOT_TOML: Refusal = { cause: 'no-header', text: 'It is not valid TOML.', evidence: 'ran' };

/** Every switch is `true` or `false`, but for a few that take a table. */
export const FEATURE_VALUES: CheckedKey = {
  key: 'features',
  schema: z.record(z.string(), z.union([z.boolean(), z.object({})])),
  expected: '`true` or `false` for each feature',
};

const MOVE_IT = 'Set it for the whole session in `config.toml`, or do not rely on it.';

/** Whether a value, were it applied, would take something away. */
const RESTRICTS: Record<string, (value: unknown) => boolean> = {
  sandbox_mode: (value) => value === 'read-only',
  approval_policy: (value) => value === 'untrusted',
  web_search: (value) => value === 'disabled',
  mcp_servers: (value) =>
    Object.values(Object(value)).some((server) => Object(server).enabled === false),
  tools: (value) => Object.values(Object(value)).includes(false),
  default_permissions: () => true,
};

function ignoredIn(fields: readonly Field[]): Ignored[] {
  return SESSION_FIELDS.filter(({ key }) => fieldAt(fields, key)).map(({ key }) => {
    const isSerious = RESTRICTS[key]?.(valueAt(fields, key));
    const effect = isSerious ? 'so it restricts nothing' : "so the sub-agent keeps its parent's";
    return {
      ...ruling('ran', `Codex ignores \`${key}\` in a role's file, ${effect}.`, key),
      remedy: MOVE_IT,
      isSerious,
    };
  });
}

function traitsOf(fields: readonly Field[]): Traits {
  const switches = (fieldAt(fields, 'skills.config')?.items ?? []).map(
    ({ children = [] }) => children,
  );
  return {
    ...DEFAULT_TRAITS,
    effort: stringAt(fields, 'model_reasoning_effort'),
    hasShell: valueAt(fields, 'features.shell_tool') !== false,
    hiddenSkills: switches
      .filter((entry) => valueAt(entry, 'enabled') === false)
      .flatMap((entry) => stringAt(entry, 'name') ?? stringAt(entry, 'path') ?? []),
    seesSkills: valueAt(fields, 'skills.include_instructions') !== false,
    seesBundledSkills: valueAt(fields, 'skills.bundled.enabled') !== false,
  };
}

/** A key that is left out may come from elsewhere. One that is blank may not. */
function missingIn(fields: readonly Field[], required: readonly string[]): Refusal[] {
  return ['name', 'developer_instructions', 'description']
    .filter((key) =>
      fieldAt(fields, key) ? stringAt(fields, key)?.trim() === '' : required.includes(key),
    )
    .map((key) => missingField(key, 'ran'));
}

/** `role` is set for a file that a table of `config.toml` names. */
export function roleFrom(
  content: TextFile,
  path: string,
  role?: DeclaredRole,
): Declaration<Traits> {
  const { entries, fault } = toml.parse(content);
  const fields = entries.map(({ key, keyRange, value, valueRange, items, children }) => ({
    key,
    keyRange,
    value,
    valueRange,
    items,
    children,
  }));
  const text = (key: string): string => stringAt(fields, key)?.trim() ?? '';
  const description = text('description') || (role?.description ?? '');
  return declarationOf(
    { state: fault ? 'invalid' : 'read', fields, body: text('developer_instructions') },
    {
      name: text('name') || (role?.name ?? stemOf(path)),
      description,
      model: stringAt(fields, 'model'),
      traits: traitsOf(fields),
      hiddenFromUser: notInMenu('documented'),
      ignored: ignoredIn(fields),
      ...refusing([
        fault && NOT_TOML,
        ...refusedKeys(fields, KNOWN_KEYS),
        ...refusedValues(fields, [...ROLE_FIELDS, FEATURE_VALUES]),
        ...missingIn(fields, role ? [] : ['name', 'developer_instructions']),
        description === '' && NO_DESCRIPTION,
      ]),
    },
  );
}

/** Codex comes to this only once the names are settled, since a weaker layer can supply one. */
export const NO_DESCRIPTION = missingField('description', 'ran');

export function readRole(
  { path, content, location, isUtf8 }: SourceFile,
  options: Options,
): Declaration<Traits> {
  const role = location.only && settingsOf(options).roles.find(({ file }) => file === path);
  const declaration = roleFrom(content, path, role);
  return isUtf8 ? declaration : { ...declaration, refusal: NOT_TOML };
}
