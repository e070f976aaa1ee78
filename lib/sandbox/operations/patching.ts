import { lineBreakOf } from '../../formats/lines';
import type { ActionInputs } from '../../model/runtime/action';
import { PATCH_HEADING } from '../../model/runtime/action';
import type { Agent } from '../agent';
import { failure } from '../halt';
import { linesOf } from '../matcher';
import { remove, rewrite, write } from './writing';

interface Section {
  verb: string;
  path: string;
  lines: string[];
}

const ENVELOPE = /^\*\*\* (Begin|End) Patch\s*$/;

function sectionsOf(patch: string): Section[] {
  const sections: Section[] = [];
  for (const line of linesOf(patch.trim()).filter((text) => !ENVELOPE.test(text))) {
    const [, verb, path = ''] = PATCH_HEADING.exec(line) ?? [];
    if (verb) sections.push({ verb, path: path.trim(), lines: [] });
    else if (sections.length === 0) break;
    else sections.at(-1)?.lines.push(line);
  }
  if (sections.length > 0) return sections;
  throw failure('A patch starts with `*** Add File:`, `*** Update File:` or `*** Delete File:`.');
}

/** Each line that is kept or removed is sought further down the file than the one before it. */
function updated(text: string, { path, lines }: Section): string {
  const old = linesOf(text);
  const pieces: string[][] = [];
  let position = 0;
  for (const line of lines.filter((candidate) => !candidate.startsWith('@@'))) {
    if (line.startsWith('+')) {
      pieces.push([line.slice(1)]);
      continue;
    }
    const isRemoved = line.startsWith('-');
    const spellings = isRemoved ? [line.slice(1)] : [line, line.replace(/^ /, '')];
    let index = position;
    while (index < old.length && !spellings.includes(old[index] ?? '')) index++;
    if (index === old.length) throw failure(`The patch does not match \`${path}\` at \`${line}\`.`);
    pieces.push(old.slice(position, isRemoved ? index : index + 1));
    position = index + 1;
  }
  const ending = text.endsWith('\n') ? [''] : [];
  return [...pieces, old.slice(position), ending].flat().join(lineBreakOf(text));
}

export function patch(input: ActionInputs['patch'], agent: Agent): string {
  const reports = sectionsOf(input.patch).map((section) => {
    const { verb, path, lines } = section;
    if (verb === 'Delete') return remove({ path }, agent);
    if (verb === 'Add') {
      const content = lines.map((line) => `${line.replace(/^\+/, '')}\n`).join('');
      return write({ files: [{ path, content }] }, agent);
    }
    rewrite(agent, path, (text) => updated(text, section));
    return `Edited ${path}.`;
  });
  return reports.join('\n');
}
