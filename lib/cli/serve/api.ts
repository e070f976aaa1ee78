// The routes and their shapes follow a hosted workspace's API, so its `curl` lines work here.

import type { IncomingMessage } from 'node:http';
import * as z from 'zod';
import { HOSTS } from '../../hosts/registry';
import type { Definition } from '../../model/definition';
import { API_ROOT, fromWire, type HeadFiles, toWire } from '../../project/protocol';
import { resolve } from '../../resolve/resolve';
import { situationOf } from '../../resolve/situation';
import { parseJson } from '../../util/json';
import type { BinaryFile, TextFile } from '../../workspace/files';
import { LIMITS } from '../../workspace/limits';
import { visibleFiles } from '../../workspace/links';
import { leavesRoot } from '../../workspace/paths';
import { versionOf } from '../../workspace/version';
import { projectAtCommit } from '../commit';
import type { Project } from './project';
import { Refusal } from './refusal';
import { deleteFile, type Expected, saveFile } from './save';
import { scan } from './scan';

/** JSON may spell one byte as six. */
const MOST_BODY_BYTES = 7 * LIMITS.definitionBytes;

const putBody = z.union([
  z.strictObject({ content: z.string(), createOnly: z.boolean().optional() }),
  z.strictObject({
    content: z.base64(),
    encoding: z.literal('base64'),
    createOnly: z.boolean().optional(),
  }),
]);

interface Call {
  project: Project;
  request: IncomingMessage;
  query: URLSearchParams;
}

export interface Answer {
  body: object;
  version?: string;
}

function pathOf({ query }: Call): string {
  const path = (query.get('path') ?? '').replace(/^\//, '');
  const hasOddPart = path.split('/').some((part) => part === '' || part === '.');
  if (!hasOddPart && !leavesRoot(path) && !/[\p{Cc}\\]/u.test(path)) return path;
  throw new Refusal(400, 'Give a path inside the project, as in ?path=/AGENTS.md, or under /~/.');
}

function expectedBy({ request }: Call): Expected {
  return request.headers['if-match']?.replaceAll('"', '');
}

async function bodyOf({ request }: Call): Promise<z.infer<typeof putBody>> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request) {
    size += chunk.length;
    // The rest is still read, or the caller would get a broken pipe in place of the answer.
    if (size <= MOST_BODY_BYTES) chunks.push(chunk);
  }
  if (size > MOST_BODY_BYTES) throw new Refusal(413, 'The request is too large.');
  const { data } = putBody.safeParse(parseJson(Buffer.concat(chunks).toString()));
  if (data) return data;
  throw new Refusal(400, 'Send JSON with "content" as text, and optionally "createOnly": true.');
}

function getContent(call: Call): Answer {
  const path = pathOf(call);
  const file = visibleFiles(call.project.readNow()).find((found) => found.path === path)?.content;
  if (!file) throw new Refusal(404, 'No definition, skill or instruction file has that path.');
  if (file.type === 'unread') throw new Refusal(403, file.reason);
  return { body: { path: `/${path}`, ...toWire(file) }, version: versionOf(file) };
}

async function putContent(call: Call): Promise<Answer> {
  const path = pathOf(call);
  const { createOnly, ...wire } = await bodyOf(call);
  const file = fromWire(wire) as TextFile | BinaryFile;
  saveFile(call.project, path, file, createOnly ? null : expectedBy(call));
  return { body: { path: `/${path}` }, version: versionOf(file) };
}

function deleteContent(call: Call): Answer {
  const path = pathOf(call);
  deleteFile(call.project, path, expectedBy(call));
  return { body: { path: `/${path}` } };
}

/** As the API's own host would load the project; if the project is for others only, as they do. */
function getListing({ project }: Call): Answer {
  const files = project.readNow();
  const { hosts } = project;
  const owner = HOSTS.find(({ api }) => api) ?? HOSTS[0];
  const host = hosts.includes(owner) ? owner : (hosts[0] ?? owner);
  const { catalog } = resolve(situationOf(host.id, {}, files));
  const hasFile = ({ filePath }: Definition): boolean => filePath !== null;
  const own = { agent: catalog.agent.filter(hasFile), skill: catalog.skill.filter(hasFile) };
  return { body: owner.api?.listing(own) ?? {} };
}

function getSnapshot({ project, query }: Call): Answer {
  return { body: project.snapshotSince(Number(query.get('since')) || 0) };
}

function getHead({ project }: Call): Answer {
  const { roots } = project;
  const head = projectAtCommit(roots.project, 'HEAD', project.readNow());
  if (!head) throw new Refusal(404, 'This project lies in no git repository that has a commit.');
  try {
    const files = [...scan({ ...roots, project: head.project }).files].flatMap(
      ([path, file]): HeadFiles['files'] => (file.type === 'unread' ? [] : [[path, toWire(file)]]),
    );
    return { body: { files } satisfies HeadFiles };
  } finally {
    head.dispose?.();
  }
}

const ROUTES = new Map<string, (call: Call) => Answer | Promise<Answer>>([
  [`GET ${API_ROOT}/files`, getSnapshot],
  [`GET ${API_ROOT}/files/content`, getContent],
  [`PUT ${API_ROOT}/files/content`, putContent],
  [`DELETE ${API_ROOT}/files/content`, deleteContent],
  [`GET ${API_ROOT}/head`, getHead],
  [`GET ${API_ROOT}/skills-and-agents`, getListing],
]);

export async function answer(project: Project, request: IncomingMessage): Promise<Answer> {
  const { pathname, searchParams } = new URL(request.url ?? '', 'http://127.0.0.1');
  const route = ROUTES.get(`${request.method} ${pathname}`);
  if (!route) throw new Refusal(404, `The calls are: ${[...ROUTES.keys()].join(', ')}.`);
  return route({ project, request, query: searchParams });
}
