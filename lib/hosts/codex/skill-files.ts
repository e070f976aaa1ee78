// The files beside and above a skill that change how it loads.

import { valueAt } from '../../formats/field';
import { textsOf } from '../../formats/values';
import { yaml } from '../../formats/yaml';
import { folderPrefix } from '../../model/common';
import { type SettingsReader, settingsPathsIn, syntaxOf } from '../../model/settings-reader';
import { parseJson } from '../../util/json';
import { type DiskFiles, textAt } from '../../workspace/files';
import { baseName, folderOf } from '../../workspace/paths';
import type { Settings, SkillPolicy } from './options';
import { PLUGIN_MANIFEST, SKILL_POLICY_FILE, SKILL_POLICY_KEYS } from './settings-files';

const YAML = syntaxOf(yaml);
const VOID = 'Codex ignores this whole file, with no message, and loads the skill without it';

function policyIn(path: string, reader: SettingsReader): SkillPolicy | null {
  const file = reader.open(path, YAML);
  if (!file) return null;
  const isVoid =
    reader.isUnparsed(file, 'skipped-settings', VOID) ||
    reader.refusedKeys(file, SKILL_POLICY_KEYS, 'skipped-settings', VOID).length > 0;
  if (isVoid) {
    reader.sources.set(path, { applies: false, headline: 'Codex ignores this file', facts: [] });
    return null;
  }
  const products = (textsOf(file.fields, 'policy.products') ?? []).map((name) =>
    name.toLowerCase(),
  );
  const isManual = valueAt(file.fields, 'policy.allow_implicit_invocation') === false;
  const headline = isManual
    ? 'Only you can start this skill'
    : 'You and the model can both start this skill';
  const isOthers = products.length > 0 && !products.includes('codex');
  reader.report(path, isOthers ? 'Codex skips this skill' : headline, { Products: products });
  if (isOthers) return 'other-product';
  return isManual ? 'manual-only' : null;
}

export function skillPoliciesIn(reader: SettingsReader): Settings['skillPolicies'] {
  const paths = settingsPathsIn(reader.files).filter((path) => SKILL_POLICY_FILE.test(path));
  const entries = paths.flatMap((path) => {
    const skillPolicy = policyIn(path, reader);
    return skillPolicy ? [[folderOf(folderOf(path)), skillPolicy]] : [];
  });
  return Object.fromEntries(entries);
}

/** The nearest folder first. A manifest that is not JSON adds nothing, and is another tool's to judge. */
export function namespacesIn(files: DiskFiles): Settings['namespaces'] {
  const paths = settingsPathsIn(files).filter((path) => PLUGIN_MANIFEST.test(path));
  const namespaces = paths.flatMap((path): Settings['namespaces'] => {
    const folder = folderOf(folderOf(path));
    const manifest = parseJson(textAt(files, path) ?? '');
    const { name = '' } = Object(manifest);
    if (manifest === undefined || typeof name !== 'string') return [];
    return [[folderPrefix(folder), name.trim() ? name : baseName(folder) || 'project']];
  });
  return namespaces.sort(([left], [right]) => right.length - left.length);
}
