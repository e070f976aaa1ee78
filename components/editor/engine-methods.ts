import { type Completion, completionsAt } from '@/lib/assist/completion';
import type { ConversionPreview, ConversionRequest } from '@/lib/assist/conversions';
import { type Destination, destinationsFor } from '@/lib/assist/destinations';
import { type Hover, hoverAt } from '@/lib/assist/hover';
import { type Choice, type Recognition, recognise } from '@/lib/assist/recognise';
import { shownText } from '@/lib/assist/saved-text';
import type { HostGlance } from '@/lib/convert/every-host';
import { nameFromPath } from '@/lib/hosts/location';
import type { Kind } from '@/lib/hosts/reading';
import { definitionAt, type Resolution } from '@/lib/resolve/resolve';
import { textAt } from '@/lib/workspace/files';

export { templatesFor } from '@/lib/assist/destinations';
export { fileGroups } from '@/lib/assist/file-groups';
export { fixOf, previewFixAll, ruleSwitched } from '@/lib/assist/fixes';
export { fileReport, workspaceProblems } from '@/lib/assist/reports';

function shownDefinition(
  resolution: Resolution,
  path: string,
): { kind: Kind; text: string } | null {
  const kind = definitionAt(resolution, path)?.kind;
  const saved = textAt(resolution.situation.files, path);
  return kind && saved !== null ? { kind, text: shownText(saved) } : null;
}

/** Offsets, here and in `hover`, are into the text as an editor shows it. */
export function completions(resolution: Resolution, path: string, offset: number): Completion[] {
  const file = shownDefinition(resolution, path);
  return file ? completionsAt(resolution.situation.host, file.kind, file.text, offset) : [];
}

export function hover(resolution: Resolution, path: string, offset: number): Hover | null {
  const file = shownDefinition(resolution, path);
  return file && hoverAt(resolution.situation.host, file.kind, file.text, offset);
}

export function recognisePaste(
  { situation }: Resolution,
  text: string,
  choice: Partial<Choice>,
): Recognition {
  return recognise(situation.host, text, choice);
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
