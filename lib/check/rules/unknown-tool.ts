import { replace } from '../../formats/edits';
import type { Entry } from '../../formats/frontmatter/entries';
import type { Host } from '../../model/host';
import { changesFiles } from '../../model/tool';
import { codeList } from '../../util/wording';
import { type Fix, fixOf } from '../finding';
import { isToolList, type MeaningContext, refusalOver } from '../inspect/context';
import { readOnlyPromiseOf } from '../inspect/promise';
import {
  equivalentOn,
  type ListedTool,
  listedTools,
  rangeOfTools,
  toolsNamed,
  toolsOfEntry,
} from '../inspect/tool-names';
import type { Rule } from '../rule';
import { aboutLookAlike } from '../wording';

interface Facts {
  written: string[];
  intendedNames: string[];
  isDenial: boolean;
  /** Set when the list is left with no real tool, and the host refuses such a sub-agent. */
  isRefused: boolean;
  /** Set when the host gives up on the file over such a name. */
  isSkipped: boolean;
  /** False when the list's own key is misspelled too. */
  isExact: boolean;
}

/** Corrects each name where it stands or, when some have to go, writes the list afresh. */
function correction(
  { host, text, format }: MeaningContext,
  entry: Entry,
  listed: ListedTool[],
): Fix | null {
  const corrected = listed.map(({ name }) =>
    isUnknown(host, name) ? equivalentOn(host, name) : name,
  );
  const names = [
    ...new Set(corrected.filter((name) => name !== null && !isUnknown(host, name))),
  ] as string[];
  if (names.length === 0 || entry.fault !== null) return null;
  const isLocated = listed.every(({ name, range }) => text.slice(range.start, range.end) === name);
  if (isLocated && names.length === listed.length) {
    const edits = listed.flatMap(({ name, range }, index) =>
      name === names[index] ? [] : replace(range, names[index] ?? name),
    );
    return { title: `Write ${edits.map((edit) => edit.text).join(', ')}`, edits };
  }
  if (entry.source.text.includes('#')) return null;
  const written = format.print(names, host.listStyle);
  return fixOf(`Write ${written}`, format.set(text, entry, written));
}

function isUnknown(host: Host, name: string): boolean {
  return toolsOfEntry(host, name)?.length === 0;
}

function remedyFor(host: Host, intendedNames: readonly string[], asksForAll: boolean): string {
  if (asksForAll) return 'There is no wildcard. Name each tool, or leave the list out.';
  return intendedNames.length > 0
    ? `Write ${codeList(intendedNames, 'and', 8)}.`
    : `Use ${host.name}'s own names, or remove what it lacks.`;
}

export const unknownTool: Rule<Facts> = {
  id: 'unknown-tool',
  title: 'A tool that the host does not have',
  severity: 'error',
  evidence: 'documented',
  explanation:
    'Tool names are matched letter for letter, and each host has its own. A wrong name in an ' +
    'allowlist grants nothing; in a deny list it takes nothing away. A strict host skips the file.',
  example(sample) {
    const key = sample.key('agent', 'tools');
    const [read = '', search = ''] = sample.tools('read', 'search');
    return sample.restricted(`${key}: ${sample.list([read, `${search}s`])}`);
  },

  *checkMeaning(file) {
    const { host, text, intended } = file;
    for (const { entry, spec, isExact } of file.known.filter((known) => isToolList(known.spec))) {
      const listed = listedTools(host, text, entry);
      // In a deny list, an open parenthesis has a rule of its own.
      const isUnclosed = (name: string): boolean =>
        spec.role === 'denied-tools' && host.toolSyntax !== undefined && /\([^)]*$/.test(name);
      const unknown = listed.filter(({ name }) => isUnknown(host, name) && !isUnclosed(name));
      if (unknown.length === 0) continue;
      const written = [...new Set(unknown.map(({ name }) => name))];
      const intendedNames = [...new Set(written.flatMap((name) => equivalentOn(host, name) ?? []))];
      const isDenial = spec.role === 'denied-tools';
      const isRefused = !isDenial && intended[0].access?.blocked?.key === spec.key;
      const isSkipped = refusalOver(file, spec.key) !== undefined;
      const staysGranted =
        isDenial &&
        intended.every(({ access }) =>
          intendedNames.some((name) => access?.grant.tools.includes(name)),
        );
      // The misspelling may be all that keeps a sub-agent as read-only as it says it is.
      const wouldBreakPromise =
        !isDenial &&
        toolsNamed(host, intendedNames).some(changesFiles) &&
        readOnlyPromiseOf(file) !== null;
      yield {
        range: rangeOfTools(entry, unknown),
        severity: isRefused || isSkipped || staysGranted ? 'error' : 'warning',
        facts: { written, intendedNames, isDenial, isRefused, isSkipped, isExact },
        fix: wouldBreakPromise ? null : correction(file, entry, listed),
      };
    }
  },

  word({ written, intendedNames, isDenial, isRefused, isSkipped, isExact }, host) {
    const isSure = host.listsEveryTool || written.every((name) => equivalentOn(host, name));
    const found = `${host.name} ${isSure ? 'has no' : 'is not known to have a'} tool called ${codeList(written, 'or')}`;
    const pronoun = written.length > 1 ? 'those' : 'it';
    const loss = isSkipped
      ? 'it skips the file'
      : `nothing is ${isDenial ? 'taken away' : 'granted'} for ${pronoun}`;
    const message = isRefused
      ? `${found}. With no real tool in the list, every call ${isExact ? 'is' : 'would be'} refused.`
      : `${found}, so ${loss}.`;
    return {
      message: `${message}${aboutLookAlike(...written)}`,
      remedy: remedyFor(host, intendedNames, !isDenial && written.includes('*')),
    };
  },
};
