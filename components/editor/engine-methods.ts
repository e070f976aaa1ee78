import { type Completion, completionsAt } from '@/lib/assist/completion';
import type { ConversionPreview, ConversionRequest } from '@/lib/assist/conversions';
import { type Destination, destinationsFor } from '@/lib/assist/destinations';
import { type Hover, hoverAt } from '@/lib/assist/hover';
import { type Choice, type Recognition, recognise } from '@/lib/assist/recognise';
import type { HostGlance } from '@/lib/convert/every-host';
import { nameFromPath } from '@/lib/hosts/location';
import { COMMONEST_HOST, HOSTS } from '@/lib/hosts/registry';
import { definitionAt, type Resolution } from '@/lib/resolve/resolve';

export { templatesFor } from '@/lib/assist/destinations';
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

export function completions(resolution: Resolution, { path, text, offset }: Place): Completion[] {
  const kind = definitionAt(resolution, path)?.kind;
  return kind ? completionsAt(resolution.situation.host, kind, text, offset) : [];
}

export function hover(resolution: Resolution, { path, text, offset }: Place): Hover | null {
  const kind = definitionAt(resolution, path)?.kind;
  return kind ? hoverAt(resolution.situation.host, kind, text, offset) : null;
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
export function destinationsOf(resolution: Resolution, path: string): Destination[] {
  const kind = definitionAt(resolution, path)?.kind;
  return kind ? destinationsFor(resolution, kind, nameFromPath(path)) : [];
}

/** Null when the file is no definition. */
export async function everyHost(
  resolution: Resolution,
  path: string,
): Promise<HostGlance[] | null> {
  const definition = definitionAt(resolution, path);
  const content = resolution.situation.files.get(definition?.filePath ?? path);
  if (!definition || !content || content.type === 'unread') return null;
  const { onEveryHost } = await import('@/lib/convert/every-host');
  return onEveryHost(content, definition.kind, path);
}

export async function conversions(
  { situation }: Resolution,
  request: ConversionRequest,
): Promise<ConversionPreview[]> {
  const { previewConversions } = await import('@/lib/assist/conversions');
  return previewConversions(situation.files, request);
}
