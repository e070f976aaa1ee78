import { type Field, type Header, valueAt } from '../../formats/field';
import { notInMenu } from '../../model/common';
import {
  type Declaration,
  declarationOf,
  missingField,
  noHeader,
  type Refusal,
} from '../../model/declaration';
import { type Ruling, ruling } from '../../model/evidence';
import type { SourceFile } from '../../model/host';
import { extensionOf, stemOf } from '../../workspace/paths';
import { AGENT_TYPES } from './agent-types';
import { fallbackType, type Options, type Traits } from './options';
import { readJsonRole, readMarkdownRole } from './role-header';

export const SPELLINGS = {
  base: ['baseType', 'base_type'],
  disallowedTools: ['disallowed_tools'],
  maxTurns: ['max_turns'],
  systemPromptPrefix: ['system_prompt_prefix'],
} as const;

/** The value of the first spelling that is present and not null. */
function settingAt(fields: readonly Field[], key: keyof typeof SPELLINGS): unknown {
  const values = [key, ...SPELLINGS[key]].map((spelling) => valueAt(fields, spelling));
  return values.find((value) => value !== undefined && value !== null) ?? null;
}

/** What JavaScript's own coercion gives, without running a `toString` key from the file. */
export function coerced(value: unknown): string {
  if (Array.isArray(value)) return value.map(coerced).join(',');
  if (value === null || value === undefined) return '';
  return typeof value === 'object' ? '[object Object]' : String(value);
}

function crashesOn(key: string, expected: string): Refusal {
  const text = `\`${key}\` is not ${expected}, so registering the roles throws. This role and all after it are lost.`;
  return { cause: 'reader-crash', text, evidence: 'source', key, spreads: true };
}

function refusalOf(header: Header): Refusal | null {
  if (header.state !== 'read') return noHeader(header, 'source');
  const { fields } = header;
  const missing = ['name', 'description'].find((key) => !valueAt(fields, key));
  if (missing) return missingField(missing, 'documented');
  const name = valueAt(fields, 'name');
  if (typeof name === 'string' && AGENT_TYPES.has(name)) {
    const text = `\`${name}\` is a built-in type, and no role may take its name.`;
    return { cause: 'reserved-name', text, evidence: 'documented', key: 'name' };
  }
  const denied = settingAt(fields, 'disallowedTools') ?? [];
  if (typeof denied !== 'string' && !Array.isArray(denied)) {
    return crashesOn('disallowedTools', 'a list');
  }
  const prompt = settingAt(fields, 'systemPromptPrefix') ?? '';
  return typeof prompt === 'string' ? null : crashesOn('systemPromptPrefix', 'text');
}

function unreachable(name: unknown): Ruling | undefined {
  if (typeof name !== 'string') {
    return ruling('source', 'A call gives the type as text, and this name is not text.', 'name');
  }
  if (name === name.trim().toLowerCase()) return undefined;
  const text = "A call's type is trimmed and lower-cased, and a role's name is not.";
  return ruling('source', text, 'name');
}

function baseOf(fields: readonly Field[], options: Options): Pick<Traits, 'base' | 'baseFrom'> {
  const base = settingAt(fields, 'base') ?? '';
  if (base === '') return { base: 'code', baseFrom: 'default' };
  if (typeof base === 'string' && AGENT_TYPES.has(base)) return { base, baseFrom: 'written' };
  return { base: fallbackType(options), baseFrom: 'unknown' };
}

/** Text is taken apart into characters, none of which is a tool; an empty list is no list. */
function toolsOf(value: unknown): string[] | null {
  if (Array.isArray(value)) return value.length > 0 ? value.map(coerced) : null;
  return typeof value === 'string' && value !== '' ? [] : null;
}

export function readRole({ path, content }: SourceFile, options: Options): Declaration<Traits> {
  const header =
    extensionOf(path) === '.json' ? readJsonRole(content) : readMarkdownRole(content.text);
  const { fields } = header;
  const name = valueAt(fields, 'name');
  const denied = settingAt(fields, 'disallowedTools');
  const maxTurns = settingAt(fields, 'maxTurns');
  const prefix = settingAt(fields, 'systemPromptPrefix');
  return declarationOf(header, {
    name: name ? coerced(name) : stemOf(path),
    description: coerced(valueAt(fields, 'description')),
    model: coerced(valueAt(fields, 'model') || null) || null,
    tools: toolsOf(valueAt(fields, 'tools')),
    traits: {
      ...baseOf(fields, options),
      deniedTools: Array.isArray(denied) ? denied.map(coerced) : [],
      maxTurns: typeof maxTurns === 'number' && maxTurns > 0 ? maxTurns : null,
      prompt: typeof prefix === 'string' ? prefix : header.body,
    },
    refusal: refusalOf(header),
    unreachable: name ? unreachable(name) : undefined,
    hiddenFromUser: notInMenu('documented'),
    // The `agent` tool lists roles by name alone.
    listedAs: '',
  });
}
