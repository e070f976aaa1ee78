import { strFromU8, strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { type FileChange, type FileContent, type Files, textFile } from '../../workspace/files';
import { LIMITS } from '../../workspace/limits';
import { leavesRoot } from '../../workspace/paths';
import { RESOLVE_TABS } from '../../workspace/simulation';
import { type WorkspaceState, workspaceWith } from '../../workspace/state';
import { LinkError } from './link-error';
import { foldMocks, unfoldMocks } from './mocks';

export const viewSchema = z.enum(['editor', 'resolve', 'sandbox', 'audit']);

const auditTabSchema = z.enum(['powers', 'runs', 'cost', 'changes']);

export type AuditTab = z.infer<typeof auditTabSchema>;

export interface SharedAudit {
  tab: AuditTab;
  /** Turns the workspace's files into those that it is compared with. */
  toEarlier: FileChange[];
}

/** What a link shows: a workspace, in one of the views. */
export interface Case {
  workspace: WorkspaceState;
  view: z.infer<typeof viewSchema>;
  audit?: SharedAudit;
}

/** Far more than any real path or option needs, and little enough to handle at once. */
const LONGEST_PATH = 4096;
const DEEPEST_OPTION = 20;

function isShallow(value: unknown, levels = DEEPEST_OPTION): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return levels > 0 && Object.values(value).every((inner) => isShallow(inner, levels - 1));
}

const pathSchema = z.string().check(
  z.maxLength(LONGEST_PATH),
  z.refine((path) => !leavesRoot(path)),
);
const hostOptionsSchema = z.record(
  z.string(),
  z.unknown().check(z.refine((value) => isShallow(value))),
);

const contentSchema = z.union([
  z.string(),
  z.object({ base64: z.base64() }),
  z.object({ link: z.string() }),
]);

const MOST_STEPS = 1000;

const stepSchema = z.union([
  z.object({
    type: z.enum(['move', 'copy']),
    from: pathSchema,
    to: pathSchema,
    withFolder: z.boolean(),
  }),
  z.object({ type: z.literal('create'), to: pathSchema, text: z.string() }),
  z.object({ type: z.literal('file-off'), path: pathSchema }),
  z.object({ type: z.literal('scope-off'), locationId: z.string(), pattern: z.string() }),
]);

/** Format 1. Links live for ever: a key may be added, but none may change its meaning or go. */
const payloadSchema = z.object({
  host: z.string(),
  view: viewSchema,
  options: z.optional(z.record(z.string(), hostOptionsSchema)),
  open: z.optional(z.string()),
  scenario: z.optional(z.string()),
  simulation: z.optional(
    z.object({
      steps: z.readonly(z.array(stepSchema).check(z.maxLength(MOST_STEPS))),
      call: hostOptionsSchema,
    }),
  ),
  resolveTab: z.optional(z.enum(RESOLVE_TABS)),
  /** Each mock project's id, and those of its paths that the workspace lacks. */
  mocks: z.optional(z.array(z.tuple([z.string(), z.array(z.string())]))),
  files: z.array(z.tuple([pathSchema, contentSchema])),
  audit: z.optional(
    z.object({
      tab: auditTabSchema,
      toEarlier: z.array(z.tuple([pathSchema, z.nullable(contentSchema)])),
    }),
  ),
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

/** `mockProjects` are by id. Their files travel only where they were changed. */
export function payloadOf(
  { workspace, view, audit }: Case,
  mockProjects: ReadonlyMap<string, Files> = new Map(),
): Payload {
  const { hostId, options, openPath, scenario, simulation, resolveTab } = workspace;
  const { files, mocks } = foldMocks(workspace.files, mockProjects);
  return {
    host: hostId,
    view,
    options: Object.keys(options).length > 0 ? options : undefined,
    open: openPath ?? undefined,
    scenario: scenario ?? undefined,
    simulation,
    resolveTab,
    mocks: mocks.length > 0 ? mocks : undefined,
    files: Array.from(files, ([path, file]) => [path, packContent(file)]),
    audit: audit && {
      tab: audit.tab,
      toEarlier: audit.toEarlier.map(({ path, content }) => [
        path,
        content && packContent(content),
      ]),
    },
  };
}

/** Rejects with a `LinkError` when the value is no payload. */
export async function caseFrom(value: unknown): Promise<Case> {
  const { data } = payloadSchema.safeParse(value);
  if (!data) throw new LinkError('damaged');
  if (data.files.length + (data.audit?.toEarlier.length ?? 0) > LIMITS.importFiles)
    throw new LinkError('oversized');
  const files = new Map(data.files.map(([path, content]) => [path, unpackContent(content)]));
  const workspace = workspaceWith({
    files: await unfoldMocks(files, data.mocks ?? []),
    hostId: data.host,
    options: data.options ?? {},
    openPath: data.open ?? null,
    scenario: data.scenario ?? null,
    simulation: data.simulation,
    resolveTab: data.resolveTab,
  });
  if (!data.audit) return { workspace, view: data.view };
  const toEarlier = data.audit.toEarlier.map(([path, content]) => ({
    path,
    content: content === null ? null : unpackContent(content),
  }));
  return { workspace, view: data.view, audit: { tab: data.audit.tab, toEarlier } };
}
