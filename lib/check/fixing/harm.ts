// What an edit to one file would damage, going by what one host reads before and after it.

import { fieldAt } from '../../formats/field';
import type { Entry } from '../../formats/frontmatter/entries';
import { isQuoted, withoutLoneReturns } from '../../formats/lines';
import type { Outline } from '../../formats/outline';
import { namesAt } from '../../formats/values';
import { informationalSkillFields } from '../../model/common';
import type { Declaration, Kind } from '../../model/declaration';
import type { FieldRole, FieldSpec } from '../../model/field-spec';
import { POWER_LABELS, POWERS } from '../../model/power';
import { accessOf, type Reader } from '../../resolve/assessment';
import { code, codeList } from '../../util/wording';
import { isToolList } from '../inspect/context';
import { trailingComment } from '../inspect/misread';
import { describeGain, gainOver } from '../weighing/gain';

export interface Rewrite {
  reader: Reader;
  kind: Kind;
  before: Declaration;
  after: Declaration;
  /** The file before the edit, and its header as its author meant it. */
  text: string;
  outline: Outline;
}

/** Fields that hold text, and give no power. */
const TEXT_ROLES = new Set<FieldRole | undefined>([
  'name',
  'description',
  'prompt',
  'when-to-use',
  'argument-hint',
  'display',
  'model',
  'reasoning',
  'max-turns',
]);
const TEXT_KEYS = new Set([
  'name',
  ...informationalSkillFields('documented').map(({ key }) => key),
]);

/** Fields whose whole effect shows in a declaration or a grant. */
const MODELLED_ROLES = new Set<FieldRole | undefined>([
  'tools',
  'denied-tools',
  'base',
  'tests-only',
  'manual-only',
  'user-invocable',
]);

function holdsText({ key, role }: FieldSpec): boolean {
  return TEXT_ROLES.has(role) || TEXT_KEYS.has(key);
}

function keyIn({ fields }: Declaration, { key, spellings = [] }: FieldSpec): string {
  return spellings.find((spelling) => fieldAt(fields, spelling)) ?? key;
}

function valueIn(declaration: Declaration, spec: FieldSpec): unknown {
  return fieldAt(declaration.fields, keyIn(declaration, spec))?.value;
}

function lostName({ before, after }: Rewrite): string | null {
  if (after.refusal?.spreads && !before.refusal?.spreads) return 'other files stop loading';
  if (before.refusal) return null;
  if (after.refusal) return 'the file stops loading';
  if (before.name !== after.name) return `${code(before.name)} becomes ${code(after.name)}`;
  return after.hiddenFromUser && !before.hiddenFromUser
    ? `${code(`/${before.name}`)} leaves the menu`
    : null;
}

function gainOfAgent({ reader, before, after }: Rewrite): string | null {
  for (const call of reader.host.widestCall ? (['widest', 'usual'] as const) : [undefined]) {
    const [was, is] = [accessOf(reader, before, call), accessOf(reader, after, call)];
    if (was.blocked && !is.blocked)
      return 'the sub-agent, which no call starts now, can be started';
    const gain = gainOver(is, was);
    if (gain) return `the sub-agent ${describeGain(gain)}`;
    const unasked = POWERS.find(
      (power) => was.powers.levels[power] === 'asks' && is.powers.levels[power] === 'yes',
    );
    if (unasked) return `the sub-agent can ${POWER_LABELS[unasked]} without asking`;
  }
  return null;
}

/** A header that is read counts even while another fault keeps its file from loading. */
function hasBaseline({ refusal, headerState }: Declaration): boolean {
  return !refusal || headerState === 'read';
}

function gainedPower(edit: Rewrite): string | null {
  const { kind, before, after } = edit;
  if (!hasBaseline(before)) return null;
  const gain = kind === 'agent' ? gainOfAgent(edit) : null;
  if (gain) return gain;
  if (before.hiddenFromModel && !after.hiddenFromModel) return 'the model can start it on its own';
  if (!before.tools) return null;
  if (!after.tools) return 'its tool list no longer binds it';
  // These may be tools that Rolecall does not know, such as a server's.
  const listed = new Set(before.tools);
  const added = after.tools.filter((name) => !listed.has(name));
  return added.length > 0 ? `its tool list gains ${codeList(added)}` : null;
}

function shortenedList({ before, after }: Rewrite, spec: FieldSpec): string | null {
  const [was, is] = [before, after].map(
    (declaration) => new Set(namesAt(declaration.fields, keyIn(declaration, spec))),
  ) as [Set<string>, Set<string>];
  if (is.size >= was.size) return null;
  return `${code(spec.key)} loses ${codeList([...was].filter((name) => !is.has(name)))}`;
}

/** Hooks, servers, approvals and the like can grant anything. */
function startedField({ before, after }: Rewrite, spec: FieldSpec): string | null {
  if (!hasBaseline(before)) return null;
  const [was, is] = [before, after].map((declaration) =>
    JSON.stringify(valueIn(declaration, spec)),
  );
  const isStillUnset = is === undefined && ['null', '""', '[]', '{}'].includes(was ?? '');
  if (was === is || isStillUnset) return null;
  return `${code(spec.key)} ${was === undefined ? 'starts to apply' : 'has another value'}`;
}

function spaced(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** Whether a host's text is all that the entry says: letter for letter, or as YAML decodes it. */
function isAsWritten(text: string, entry: Entry): boolean {
  const { text: source } = entry.source;
  const forms = [source, isQuoted(source) ? source.slice(1, -1) : source];
  const isWhole = trailingComment(entry) === null || /^["']/.test(source);
  if (isWhole) forms.push(String(entry.value));
  return forms.some((form) => spaced(form) === spaced(text));
}

/** Text may change only from a part of what was written to all of it. */
function isAltered(was: unknown, is: unknown, entry: Entry | undefined): boolean {
  if (typeof was !== 'string' || was.trim() === '' || !entry) return false;
  if (typeof is !== 'string') return true;
  if (was.trim() === is.trim()) return false;
  const isCompleted = !isAsWritten(was, entry) && isAsWritten(is, entry) && is.length > was.length;
  return !isCompleted;
}

function alteredText({ before, after, outline }: Rewrite, spec: FieldSpec): string | null {
  const key = keyIn(before, spec);
  const entry = outline.entries.findLast((candidate) => candidate.key === key);
  // A host may find the description without reading the rest of the header.
  const isListedOtherwise =
    spec.role === 'description' &&
    entry !== undefined &&
    isAsWritten(before.description, entry) &&
    isAltered(before.description, after.description, entry);
  return isListedOtherwise || isAltered(valueIn(before, spec), valueIn(after, spec), entry)
    ? `the text of ${code(key)} changes`
    : null;
}

function harmToField(edit: Rewrite, spec: FieldSpec): string | null {
  if (isToolList(spec)) return shortenedList(edit, spec);
  if (holdsText(spec)) return alteredText(edit, spec);
  return MODELLED_ROLES.has(spec.role) ? null : startedField(edit, spec);
}

/** A prompt may lose only the part of the header that the host took for its start. */
function alteredBody({ before, after, text, outline }: Rewrite): string | null {
  if (before.body === after.body) return null;
  const hasFence = outline.opening !== null || outline.closing !== null;
  const plain = (body: string): string => withoutLoneReturns(body).trim();
  const written = plain(text.slice(hasFence ? outline.bodyStart : 0));
  const [was, is] = [plain(before.body), plain(after.body)];
  const heldHeader =
    was !== written && (before.headerState !== 'read' || (was.endsWith(written) && is === written));
  return was === is || heldHeader ? null : 'the prompt changes';
}

/** A clause such as "the sub-agent can also write"; null when the edit does no harm. */
export function harmOf(edit: Rewrite): string | null {
  const fields = edit.reader.host.fields[edit.kind];
  return (
    lostName(edit) ??
    gainedPower(edit) ??
    fields.map((spec) => harmToField(edit, spec)).find((harm) => harm !== null) ??
    alteredBody(edit)
  );
}
