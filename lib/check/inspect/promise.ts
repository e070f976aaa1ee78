// Finds where a definition says, in so many words, that it changes nothing.
import type { Range } from '../../formats/field';
import { entryWithRole, type FileContext } from './context';

const WORK =
  '(?:sub-?agent|agent|assistant|review(?:er)?|audit(?:or)?|check(?:er)?|analy(?:sis|st|[sz]er)|' +
  'research(?:er)?|inspect(?:ion|or)|explor(?:er|ation)|scan(?:ner)?|search(?:er)?|advis[eo]r|investigat(?:ion|or))';
/** What a description can be about, where "read-only" says nothing of the agent. */
const SUBJECT =
  '(?:access (?:is|must)|replicas?|databases?|file ?systems?|fields?|properties|users?)\\b';
const CHANGE =
  '(?:modif(?:y|ies|ying)|edit(?:s|ing)?|chang(?:e|es|ing)|writ(?:e|es|ing)(?: to)?|touch(?:es|ing)?)';
const CHANGES = `${CHANGE}(?:,? (?:or )?(?:${CHANGE}|creat(?:e|es|ing)|delet(?:e|es|ing)))*`;
const ANYTHING =
  '(?:anything|them|(?:any |a )?files?|(?:the|any) (?:code|codebase|repo|repository|project)|code)';
/** A promise with a condition after it, such as "outside tests/", is no promise. */
const END = '(?=\\s*(?:[.;!)*"\']|[—–]|$))';
const NEVER = `(?:never|do(?:es)? not|don't|doesn't|must not|cannot|can't|won't|will not) ${CHANGES} ${ANYTHING}${END}`;

const IN_DESCRIPTION = new RegExp(
  [
    `(?<=^["']?|[.;:(—–] ?|\\b(?:is|strictly) )read[- ]only${END}`,
    `(?<=^["']?)read[- ]only\\b(?! ${SUBJECT})`,
    `\\bread[- ]only,?(?: [\\w-]+){0,2}? ${WORK}\\b`,
    `\\b${NEVER}`,
    `\\b(?:never (?:edits|writes|modifies)|makes no changes|only (?:reads|looks))${END}`,
    `\\bwithout (?:${CHANGES} (?:anything|(?:any )?files)|making (?:any )?changes)${END}`,
  ].join('|'),
  'i',
);

/** In a prompt, only a sentence about the agent itself counts, and not a line of a checklist. */
const IN_PROMPT = new RegExp(
  `(?<=^|[.!] )(?:you are (?:an? |strictly )?read[- ]only\\b|(?:you )?${NEVER})`,
  'im',
);
/** Rules of conduct come first. Further down, such a sentence is mostly about one step. */
const PROMPT_SEARCHED = 1000;

export interface ReadOnlyPromise {
  text: string;
  range: Range;
  place: 'description' | 'prompt';
}

function search(
  pattern: RegExp,
  text: string,
  start: number,
): Omit<ReadOnlyPromise, 'place'> | null {
  const found = pattern.exec(text);
  if (!found) return null;
  const from = start + found.index;
  return { text: found[0], range: { start: from, end: from + found[0].length } };
}

export function readOnlyPromiseOf(file: FileContext): ReadOnlyPromise | null {
  const source = entryWithRole(file, 'description')?.source;
  const described = source && search(IN_DESCRIPTION, source.text, source.start);
  if (described) return { ...described, place: 'description' };
  const { bodyStart } = file.outline;
  const end = file.text.indexOf('\n', bodyStart + PROMPT_SEARCHED);
  const prompted = search(
    IN_PROMPT,
    file.text.slice(bodyStart, end < 0 ? undefined : end),
    bodyStart,
  );
  return prompted && { ...prompted, place: 'prompt' };
}
