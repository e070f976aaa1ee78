import { strFromU8, strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { type FileContent, textFile } from '../../workspace/files';
import { leavesRoot } from '../../workspace/paths';
import { type WorkspaceState, workspaceWith } from '../../workspace/state';

export const viewSchema = z.enum(['editor', 'resolve', 'sandbox']);

/** What a link shows: a workspace, in one of the views. */
export interface Case {
  workspace: WorkspaceState;
  view: z.infer<typeof viewSchema>;
}

const contentSchema = z.union([
  z.string(),
  z.object({ base64: z.base64() }),
  z.object({ link: z.string() }),
]);

/** Format 1. Links live for ever: a key may be added, but none may change its meaning or go. */
const payloadSchema = z.object({
  host: z.string(),
  view: viewSchema,
  options: z.optional(z.record(z.string(), z.record(z.string(), z.unknown()))),
  open: z.optional(z.string()),
  scenario: z.optional(z.string()),
  files: z.array(z.tuple([z.string().check(z.refine((path) => !leavesRoot(path))), contentSchema])),
});

type Payload = z.infer<typeof payloadSchema>;
type Content = z.infer<typeof contentSchema>;

export function toBase64(bytes: Uint8Array): string {
  return btoa(strFromU8(bytes, true));
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  return strToU8(atob(text), true);
}

function packContent(file: FileContent): Content {
  if (file.type === 'text') return file.text;
  return file.type === 'link' ? { link: file.target } : { base64: toBase64(file.bytes) };
}

function unpackContent(content: Content): FileContent {
  if (typeof content === 'string') return textFile(content);
  if ('link' in content) return { type: 'link', target: content.link };
  return { type: 'bytes', bytes: fromBase64(content.base64) };
}

export function payloadOf({ workspace, view }: Case): Payload {
  const { files, hostId, options, openPath, scenario } = workspace;
  return {
    host: hostId,
    view,
    options: Object.keys(options).length > 0 ? options : undefined,
    open: openPath ?? undefined,
    scenario: scenario ?? undefined,
    files: Array.from(files, ([path, file]) => [path, packContent(file)]),
  };
}

/** Null when the value is no payload. */
export function caseFrom(value: unknown): Case | null {
  const { data } = payloadSchema.safeParse(value);
  if (!data) return null;
  const workspace = workspaceWith({
    files: new Map(data.files.map(([path, content]) => [path, unpackContent(content)])),
    hostId: data.host,
    options: data.options ?? {},
    openPath: data.open ?? null,
    scenario: data.scenario ?? null,
  });
  return { workspace, view: data.view };
}
