import { type Completion, completionsAt } from '@/lib/assist/completion';
import type { ConversionPreview, ConversionRequest } from '@/lib/assist/conversions';
import { type Destination, destinationsFor } from '@/lib/assist/destinations';
import { type Hover, hoverAt } from '@/lib/assist/hover';
import { type Choice, type Recognition, recognise } from '@/lib/assist/recognise';
import { vocabularyAt } from '@/lib/assist/vocabulary';
import type { HostGlance } from '@/lib/convert/every-host';
import { COMMONEST_HOST, HOSTS } from '@/lib/hosts/registry';
import type { Definition } from '@/lib/model/definition';
import { nameFromPath } from '@/lib/model/location';
import { loadReport } from '@/lib/resolve/load-report';
import { definitionAt, type Resolution } from '@/lib/resolve/resolve';
import { allPartsOf, judgeOf, partFor, type Session } from '@/lib/session/session';

export { settingsTemplatesFor, templatesFor } from '@/lib/assist/destinations';
export { fileGroups } from '@/lib/assist/file-groups';
export { fixOf, previewFixAll, ruleSwitched } from '@/lib/assist/fixes';
export { fileReport, workspaceProblems } from '@/lib/assist/reports';
export { worstProblems } from '@/lib/assist/worst-problems';

/** A place in the text as the editor shows it, which can be ahead of the workspace. */
export interface Place {
  path: string;
  text: string;
  offset: number;
}

function definitionIn(session: Session, path: string): Definition | undefined {
  return definitionAt(partFor(session, path).resolution, path);
}

export function completions(session: Session, { path, text, offset }: Place): Completion[] {
  const vocabulary = vocabularyAt(session, path);
  return vocabulary ? completionsAt(vocabulary, text, offset) : [];
}

export function hover(session: Session, { path, text, offset }: Place): Hover | null {
  const vocabulary = vocabularyAt(session, path);
  return vocabulary && hoverAt(vocabulary, text, offset);
}

/** Until the user has chosen a host, the default one is no likelier than any other. */
export function recognisePaste(
  { situation: { host } }: Resolution,
  text: string,
  isStarter: boolean,
  choice: Partial<Choice> = {},
): Recognition {
  return recognise(isStarter && host === HOSTS[0] ? COMMONEST_HOST : host, text, choice);
}

/** Where the definition at `path` would be in each of the host's scopes. */
export function destinationsOf(session: Session, path: string): Destination[] {
  const kind = definitionIn(session, path)?.kind;
  return kind ? destinationsFor(session.parts[0].resolution, kind, nameFromPath(path)) : [];
}

/** Null when the file is no definition. */
export async function everyHost(session: Session, path: string): Promise<HostGlance[] | null> {
  const definition = definitionIn(session, path);
  const content = session.situation.files.get(definition?.filePath ?? path);
  if (!definition || !content || content.type === 'unread') return null;
  const { onEveryHost } = await import('@/lib/convert/every-host');
  // A file is measured against the host whose folder it is in.
  const [owner] = session.survey.usage.judges.get(path) ?? [];
  const { resolution } =
    allPartsOf(session).find(
      (part) => part.resolution.situation.host === owner && part.owns(path),
    ) ?? judgeOf(session, path);
  return onEveryHost(content, definition.kind, definition.readAt, loadReport(resolution, path));
}

export async function conversions(
  { situation }: Resolution,
  request: ConversionRequest,
): Promise<ConversionPreview[]> {
  const { previewConversions } = await import('@/lib/assist/conversions');
  return previewConversions(situation.files, request);
}
