// What a file makes a host run or approve, with nobody asked. Rolecall only reads these.

import { type Field, fieldAt, type Item, itemOfField, valueAt } from '../formats/field';
import { stringAt } from '../formats/values';
import { code } from '../util/wording';
import { commandOfMatch, matchesInBody } from './body';
import type { Evidence, Origin } from './evidence';

export interface Autorun {
  how: 'hook' | 'server' | 'inline-command' | 'pre-approved' | 'script';
  /** The command, address, prompt, rule or script, exactly. */
  text: string;
  /** When it starts, as a sentence. Text in backticks is code. */
  when: string;
  origin: Origin;
  evidence: Evidence;
  /** Why a script has no text here. */
  whyUnread?: string;
  /** A server's name. */
  name?: string;
  /** The plugin's folder, from which its commands name their scripts. */
  root?: string;
  /** Its variables and the like. They decide what runs, and may hold keys, so they are never shown. */
  unshown?: string;
  /** For a hook: its event, and the calls that it is kept to. With none, it takes every call. */
  event?: { name: string; matchers: string[]; condition: string | null };
  /** Set on an approval that policies hold too, and that is therefore compared by its effect. */
  isInPolicy?: boolean;
}

/** What all the autoruns of one place have in common. */
export interface Trigger extends Pick<Autorun, 'when' | 'evidence' | 'root'> {
  path: string;
}

export const WITH_SESSION = 'When the session starts.';
export const FOR_WHOLE_SESSION = 'For the whole session, and for every sub-agent in it.';
export const WITH_AGENT = 'When the sub-agent starts.';
export const WITH_SKILL = 'When the skill is used.';

/** Each is one whole thing to run. The hosts spell them differently, and none reuses a key. */
const COMMAND_KEYS = `command exec bash powershell commandWindows command_windows headersHelper
  url httpUrl http_url prompt tool`.split(/\s+/);

export function autorunAt(
  how: Autorun['how'],
  text: string,
  { range }: Pick<Item, 'range'>,
  { path, ...trigger }: Trigger,
): Autorun {
  return { how, text, origin: { path, range }, ...trigger };
}

/** A list of arguments, as a shell would need them typed. */
function joined(value: unknown): string {
  const words = [value ?? []].flat().map(String);
  return words.map((word) => (/^$|\s/.test(word) ? JSON.stringify(word) : word)).join(' ');
}

/** What one hook or one server runs. */
export function commandsIn(
  how: Autorun['how'],
  fields: readonly Field[],
  trigger: Trigger,
): Autorun[] {
  if (valueAt(fields, 'disabled') === true) return [];
  const variables = Object.entries(
    Object(valueAt(fields, 'env') ?? valueAt(fields, 'environment')),
  );
  const unshown = JSON.stringify([variables.sort(), valueAt(fields, 'cwd')]);
  return fields
    .filter(({ key, value }) => COMMAND_KEYS.includes(key) && value)
    .map((field) => {
      const { key, value } = field;
      const args = key === 'command' || key === 'exec' ? joined(valueAt(fields, 'args')) : '';
      const text = [typeof value === 'string' ? value : joined(value), args].filter(Boolean);
      return { ...autorunAt(how, text.join(' '), itemOfField(field), trigger), unshown };
    });
}

/** The hooks in a map of events. `when` completes "On the event …". */
export function hooksIn(events: readonly Field[] | undefined, trigger: Trigger): Autorun[] {
  return (events ?? []).flatMap(({ key: name, items = [] }) =>
    items.flatMap((entry) => {
      const { children = [] } = entry;
      const matcher = stringAt(children, 'matcher')?.replace(/^\.?\*$/, '');
      // A bar inside parentheses does not part alternatives of the whole.
      const matchers = matcher?.includes('(') ? [matcher] : (matcher?.match(/[^|]+/g) ?? []);
      return (fieldAt(children, 'hooks')?.items ?? [entry]).flatMap(({ children: fields = [] }) => {
        const condition = stringAt(fields, 'if');
        const only = `${matcher ? ` for ${code(matcher)}` : ''}${condition ? `, if ${code(condition)}` : ''}`;
        const when = `On ${code(name)}${only}${trigger.when && `, ${trigger.when}`}.`;
        const event = { name, matchers, condition };
        return commandsIn('hook', fields, { ...trigger, when }).map((hook) => ({ ...hook, event }));
      });
    }),
  );
}

export function hooksAt(fields: readonly Field[], trigger: Trigger): Autorun[] {
  return hooksIn(fieldAt(fields, 'hooks')?.children, trigger);
}

/** The servers in a map of names. */
export function serversAmong(entries: readonly Field[] | undefined, trigger: Trigger): Autorun[] {
  return (entries ?? []).flatMap(({ key: name, children = [] }) =>
    commandsIn('server', children, trigger).map((autorun) => ({ ...autorun, name })),
  );
}

/** The keys of a settings file that each hold one command. */
export function helpersAt(
  fields: readonly Field[],
  keys: readonly string[],
  trigger: Omit<Trigger, 'when'>,
): Autorun[] {
  return keys.flatMap((key) => {
    const field = fieldAt(fields, key);
    if (!field?.value) return [];
    const text = typeof field.value === 'string' ? field.value : joined(field.value);
    const when = `During the session, as its ${code(key)}.`;
    return autorunAt('hook', text, itemOfField(field), { ...trigger, when });
  });
}

/** One for each entry of a list of approved tools. */
export function approvalsAt(field: Field, entries: readonly string[], trigger: Trigger): Autorun[] {
  const range = { start: field.keyRange.start, end: field.valueRange.end };
  return entries.map((entry) => autorunAt('pre-approved', entry, { range }, trigger));
}

/** `body` is the trimmed end of `text`. */
export function inlineCommandsIn(
  text: string,
  body: string,
  syntax: RegExp,
  trigger: Trigger,
): Autorun[] {
  return Array.from(matchesInBody(text, body, syntax), (found) =>
    autorunAt('inline-command', commandOfMatch(found.match).trim(), found, trigger),
  );
}
