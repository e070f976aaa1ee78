// An account of what a change to a workspace damaged, kept apart from the checker's own.
import { definitionAt, resolve, underOtherReading } from '@/lib/resolve/resolve';
import { situationOf } from '@/lib/resolve/situation';
import { spawn } from '@/lib/resolve/spawn';

const words = (text) => text.replace(/\s+/g, ' ').trim();

/** Whether the text is a whole value of the file, and not the start of one or a marker. */
function standsWhole(text, key, source) {
  const value =
    new RegExp(`^${key}:(.*(?:\\r?\\n(?![\\w-]+\\u200B?:|--).*)*)`, 'm').exec(source)?.[1] ?? '';
  const bare = words(value).replace(/^[>|]-? /, '');
  const decoded = bare.startsWith('"') ? bare.slice(1, -1).replace(/\\[nt]/g, ' ') : bare;
  return [bare, bare.slice(1, -1), words(decoded)].includes(words(text));
}

function* harmsTo(was, before, after) {
  const is = definitionAt(after, was.path);
  if (is?.status !== 'active') return yield 'no longer loads';
  if (is.name !== was.name) yield 'is renamed';
  if (was.userInvocable && !is.userInvocable) yield 'left the menu';
  if (is.modelInvocable && !was.modelInvocable) yield 'is open to the model';
  if (was.tools && !is.tools?.every((tool) => was.tools.includes(tool))) yield 'lists more tools';

  const source = before.situation.files.get(was.filePath)?.text ?? '';
  for (const { key, value } of was.fields.filter((field) => field.key === 'description')) {
    const now = is.fields.find((field) => field.key === key)?.value;
    const isRead = typeof value === 'string' && standsWhole(value, key, source);
    if (isRead && now?.trim() !== value.trim()) yield 'has another description';
  }
  const above = source.slice(0, source.lastIndexOf(was.body));
  const isPrompt = was.headerState === 'read' && /\n---\r?\n\s*$/.test(above);
  if (isPrompt && words(is.body) !== words(was.body)) yield 'has another prompt';

  if (was.kind !== 'agent') return;
  for (const request of [{}, before.situation.host.widestCall?.request]) {
    const [old, now] = [before, after].map((each) => spawn(each, { ...request, agent: was.name }));
    // A host may give tools for searching only to an agent that has no shell to do it with.
    const effectOf = (tool) => after.situation.host.tools.find(({ name }) => name === tool)?.effect;
    const hadShell = old.tools.some((tool) => effectOf(tool) === 'shell');
    const added = now.tools.filter((tool) => !old.tools.includes(tool));
    if (added.some((tool) => !hadShell || effectOf(tool) !== 'read')) yield 'gets more tools';
    const writes = ({ grant }) => grant && (grant.writeLimit?.allowed.length ?? Infinity);
    const hasWriter = after.situation.host.tools.some(
      ({ name, effect }) => now.tools.includes(name) && ['write', 'shell'].includes(effect),
    );
    if (hasWriter && writes(now) > writes(old)) yield 'can write more';
  }
}

/** Under every reading, as sentences. */
export function harmsBetween(host, filesBefore, filesAfter) {
  const moved = [...filesBefore.keys()].filter((path) => !filesAfter.has(path));
  const own = [filesBefore, filesAfter].map((files) => resolve(situationOf(host.id, {}, files)));
  const readings = [own, own.map(underOtherReading)].filter(([before]) => before);
  const harms = readings.flatMap(([before, after]) =>
    before.definitions
      .filter(({ status }) => status === 'active')
      .flatMap((was) =>
        [...harmsTo(was, before, after)].map((harm) => `${host.id}: ${was.path} ${harm}`),
      ),
  );
  return [...moved.map((path) => `${path} moved`), ...harms];
}
