// A layer is a folder with a `config.toml` and an `agents/`.

import { join } from 'pathe';
import * as z from 'zod';
import { type Field, fieldAt } from '../../formats/field';
import { toml } from '../../formats/toml';
import { stringAt } from '../../formats/values';
import { cwdPrefixes, folderPrefix, notInMenu } from '../../model/common';
import { type Declaration, declarationOf, type Refusal } from '../../model/declaration';
import { type CheckedKey, specFor } from '../../model/field-spec';
import type { Scope } from '../../model/location';
import {
  type OpenedFile,
  type SettingsReader,
  syntaxOf,
  textsAt,
} from '../../model/settings-reader';
import { code } from '../../util/wording';
import { textAt, textFile } from '../../workspace/files';
import { folderOf } from '../../workspace/paths';
import { DEFAULT_TRAITS, type DeclaredRole, type Options, type Traits } from './options';
import { FEATURE_VALUES, NO_DESCRIPTION, roleFrom } from './read-role';
import { AGENT_SETTINGS, CONFIG_KEYS, TABLE_KEYS } from './settings-files';

const TOML = syntaxOf(toml);
const SETTING_NAMES = new Set(AGENT_SETTINGS.map(({ key }) => key.replace('agents.', '')));

const ROLE_TABLES: CheckedKey = {
  key: 'agents',
  schema: z.unknown().refine((agents) => {
    const table = z.object(
      Object.fromEntries(TABLE_KEYS.map(({ key, schema }) => [key, schema.optional()])),
    );
    const roles = Object.entries(Object(agents)).filter(([key]) => !SETTING_NAMES.has(key));
    return roles.every(([, value]) => table.safeParse(value).success);
  }),
  expected: 'only the settings of `[agents]`, and a table for each role',
};

export interface Layer {
  scope: Scope;
  label: string;
  /** As a prefix for the paths in it. */
  root: string;
  isTrusted: boolean;
  config: OpenedFile | null;
  /** The roles that its tables declare: those with a file of their own, and the rest. */
  roles: DeclaredRole[];
  tables: Declaration<Traits>[];
}

/** A path in a settings file, as one of the workspace. */
export function pathFromConfig(config: string, written: string): string {
  return /^~?\//.test(written) ? written : join(folderOf(config), written);
}

function tableOf(name: string, description: string, refusal: Refusal | null): Declaration<Traits> {
  return declarationOf(null, {
    name,
    description,
    traits: { ...DEFAULT_TRAITS, lacksFile: true },
    hiddenFromUser: notInMenu('documented'),
    refusal: refusal ?? (description === '' ? NO_DESCRIPTION : null),
  });
}

function noteIgnoredKeys(
  { path }: OpenedFile,
  { key: name, children = [] }: Field,
  reader: SettingsReader,
): void {
  for (const { key, keyRange } of children.filter((child) => !specFor(TABLE_KEYS, child.key))) {
    reader.faults.push({
      kind: 'ignored-setting',
      evidence: 'ran',
      origin: { path, range: keyRange },
      text: `Codex ignores ${code(key)} in the table of the role ${code(name)}.`,
      remedy: "Put it in the role's own file, and name that with `config_file`.",
    });
  }
}

function declaredIn(config: OpenedFile, reader: SettingsReader): Pick<Layer, 'roles' | 'tables'> {
  const declared: Pick<Layer, 'roles' | 'tables'> = { roles: [], tables: [] };
  const entries = (fieldAt(config.fields, 'agents')?.children ?? []).filter(
    ({ key }) => !SETTING_NAMES.has(key),
  );
  for (const entry of entries) {
    const { key: name, children = [] } = entry;
    const description = stringAt(children, 'description')?.trim() ?? '';
    const [written] = textsAt({ path: config.path, fields: children }, 'config_file');
    const file = written && pathFromConfig(config.path, written.value);
    noteIgnoredKeys(config, entry, reader);
    if (!file) {
      declared.tables.push(tableOf(name, description, null));
    } else if (!reader.has(file)) {
      const text = `Its \`config_file\` ${code(written.value)} is not there, so Codex drops the role.`;
      const remedy = 'Write the path from the folder of this file.';
      reader.faults.push({
        kind: 'ignored-setting',
        evidence: 'ran',
        origin: written.origin,
        text,
        remedy,
        isSerious: true,
        unlessExists: file,
      });
      declared.tables.push(
        tableOf(name, description, { cause: 'unreadable', text, evidence: 'ran' }),
      );
    } else if (declared.roles.some((role) => role.file === file)) {
      // A file has one place in the list, so a second role that shares it is listed under its table.
      const role = { name, description, file, declaredIn: config.path };
      declared.tables.push({
        ...roleFrom(textFile(textAt(reader.files, file) ?? ''), file, role),
        fields: [],
      });
    } else {
      declared.roles.push({ name, description, file, declaredIn: config.path });
    }
  }
  return declared;
}

function openLayer(
  place: Pick<Layer, 'scope' | 'label' | 'root' | 'isTrusted'>,
  reader: SettingsReader,
): Layer {
  const keys = [...CONFIG_KEYS, FEATURE_VALUES, ROLE_TABLES];
  const config = place.isTrusted
    ? reader.openVital(`${place.root}config.toml`, TOML, keys, 'Codex')
    : null;
  return { ...place, config, ...(config ? declaredIn(config, reader) : { roles: [], tables: [] }) };
}

/** Strongest first. */
export function layersOf({ cwd, trust, managedDir }: Options, reader: SettingsReader): Layer[] {
  const project = cwdPrefixes(cwd).map((prefix) => ({
    scope: 'project' as const,
    label: `Project ${prefix}`.trim(),
    root: `${prefix}.codex/`,
    isTrusted: trust === 'trusted',
  }));
  const user = { scope: 'user', label: 'User', root: '~/.codex/', isTrusted: true } as const;
  const system =
    managedDir === undefined
      ? []
      : [{ ...user, scope: 'managed' as const, label: 'System', root: folderPrefix(managedDir) }];
  return [...project, user, ...system].map((place) => openLayer(place, reader));
}
