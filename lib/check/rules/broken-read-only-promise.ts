import type { PrintedField } from '../../formats/format';
import type { ReadingId } from '../../model/call';
import { readOnlyEntry } from '../../model/read-only';
import { accessOf } from '../../resolve/assessment';
import { holds, powerOfTool } from '../../resolve/powers';
import { code, codeList } from '../../util/wording';
import { type Fix, fixOf } from '../finding';
import { entryWithRole, hasToolLimit, type MeaningContext } from '../inspect/context';
import { readOnlyPromiseOf } from '../inspect/promise';
import type { Rule } from '../rule';

interface Facts {
  place: string;
  promise: string;
  /** The listed tools that it writes with; null when it has no list. */
  tools: string[] | null;
  /** False when only the host's widest call lets it write. */
  isUsual: boolean;
  /** Set when only the other reading does. */
  reading: ReadingId | undefined;
}

function narrowing(file: MeaningContext): Fix | null {
  const { host, text, format, outline } = file;
  const limit = readOnlyEntry(host, format);
  const above = entryWithRole(file, 'description') ?? file.outline.entries.at(-1);
  if (!limit || !above || above.fault !== null) return null;
  return fixOf(`Add ${inShort(limit)}`, format.add(text, outline, ...limit, above));
}

/** A field of several lines goes by its key. */
function inShort([key, source]: PrintedField): string {
  return source.includes('\n') ? key : `${key}: ${source}`;
}

export const brokenReadOnlyPromise: Rule<Facts> = {
  id: 'broken-read-only-promise',
  title: 'Read-only in words, and able to write',
  severity: 'error',
  evidence: 'documented',
  explanation:
    'Only the tool list binds a sub-agent. A description or a prompt that says "read-only" ' +
    'restricts nothing, and a shell is a way to write even when every file tool is left out.',
  example(sample) {
    const good = sample.text('agent', 'description: Read-only check of the logs of a failed job.');
    if (sample.readOnly === '') return sample.pair('agent', good);
    return sample.pair('agent', good.replace(`${sample.readOnly}\n`, ''), good);
  },

  *checkMeaning(file) {
    const { host, readers, intended } = file;
    const index = intended.findIndex(({ access }) => holds(access?.powers, 'write'));
    const [assessment, reader] = [intended[index], readers[index]];
    if (!assessment?.access || !reader || assessment.access.powers.writeLimit !== null) return;
    const promise = readOnlyPromiseOf(file);
    if (!promise) return;

    const { access, declaration } = assessment;
    const isUnrestricted = !hasToolLimit(file);
    const { writesOnlyThroughShell } = access.powers;
    // A prompt that forbids edits beside a listed write tool is mostly about what not to write.
    if (promise.place === 'prompt' && !isUnrestricted && !writesOnlyThroughShell) return;
    const isUsual =
      !host.widestCall || holds(accessOf(reader, declaration, 'usual').powers, 'write');
    const means = host.tools.filter(
      (tool) =>
        access.grant.tools.includes(tool.name) &&
        powerOfTool(tool) === (writesOnlyThroughShell ? 'shell' : 'write'),
    );
    yield {
      range: promise.range,
      severity: isUnrestricted || !writesOnlyThroughShell ? 'error' : 'warning',
      facts: {
        place: promise.place,
        promise: promise.text,
        tools: isUnrestricted ? null : means.map(({ name }) => name),
        isUsual,
        reading: index === 0 ? undefined : reader.options.reading,
      },
      fix: isUnrestricted ? narrowing(file) : null,
      unlessInherited: readOnlyEntry(host)?.[0],
    };
  },

  word({ place, promise, tools, isUsual, reading }, host) {
    const limit = readOnlyEntry(host);
    const unlimited = limit ? `with no \`${limit[0]}\`` : `on ${host.name}`;
    const why = tools ? `with ${codeList(tools)}` : unlimited;
    const narrow = limit
      ? `Add \`${inShort(limit)}\`.`
      : 'No field can prevent that. Make the whole session read-only, or do not rely on it.';
    const when = isUsual ? '' : ` when ${host.widestCall?.when}`;
    const under = reading ? `, under the ${reading} reading` : '';
    return {
      message: `The ${place} says ${code(promise)}, but ${why} this sub-agent can change files${when}${under}.`,
      remedy: tools
        ? 'Take away what it does not need, or do not rely on it being read-only.'
        : narrow,
    };
  },
};
