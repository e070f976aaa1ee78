// The keys of `rolecall.json`, for completion and hover.

import * as z from 'zod';
import { CONFIG_KEYS } from '../check/config';
import { RULES } from '../check/rules';
import { SEVERITIES } from '../check/tally';
import { HOSTS } from '../hosts/registry';
import type { FieldSpec } from '../model/field-spec';

function specOf(key: string, whenAbsent: string, choices?: readonly string[]): FieldSpec {
  const description = CONFIG_KEYS[key.replace('files.', '') as keyof typeof CONFIG_KEYS];
  return { key, description, whenAbsent, choices, schema: z.string(), evidence: 'documented' };
}

/** `parent` is empty, or `files.` for the keys of an entry. */
function ruleSpecs(parent: string): FieldSpec[] {
  const ids = RULES.map(({ id }) => id);
  const severities = RULES.map(({ id, title }) => ({
    ...specOf(`${parent}severity.${id}`, "the rule's own", SEVERITIES),
    description: `${title}.`,
  }));
  return [
    specOf(`${parent}off`, 'every rule is on', ids),
    specOf(`${parent}severity`, "each rule's own"),
    ...severities,
  ];
}

export function configSpecs(): FieldSpec[] {
  return [
    specOf(
      'hosts',
      'those whose files are there',
      HOSTS.map(({ id }) => id),
    ),
    specOf('ignore', 'every file is checked'),
    ...ruleSpecs(''),
    specOf('files', 'all files are checked alike'),
    { ...specOf('files.path', 'the entry is invalid'), required: true },
    ...ruleSpecs('files.'),
  ];
}
