// Reads `content/examples` at build time. Each folder there holds `example.yaml`, the files of a
// `project/` and perhaps a `home/`, and perhaps `scenario.yaml`.
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'pathe';
import { parse } from 'yaml';
import * as z from 'zod';
import { loadMockProjects, unfoldMocks } from '../share/link/mocks';
import { type Case, payloadOf, viewSchema } from '../share/link/payload';
import { type FileContent, fromBytes, textAt } from '../workspace/files';
import { HOME } from '../workspace/paths';
import { workspaceWith } from '../workspace/state';
import { type ExampleCard, type ExampleCase, SHELVES, TOPICS } from './example';

const FOLDER = join(process.cwd(), 'content/examples');

function keyOf<Key extends string>(labels: Record<Key, unknown>): z.ZodType<Key> {
  return z.enum(Object.keys(labels) as Key[]);
}

const exampleSchema = z.strictObject({
  title: z.string(),
  outcome: z.string(),
  shelf: keyOf(SHELVES),
  order: z.number(),
  topics: z.array(keyOf(TOPICS)).min(1),
  host: z.string(),
  view: viewSchema,
  open: z.string(),
  mock: z.string().optional(),
  /** The outcome in the engine's terms, which the tests hold it to. So do a scenario's own. */
  expect: z.strictObject({
    /** By host and then by path: the editor's headline. */
    loads: z.record(z.string(), z.record(z.string(), z.string())),
    /** The rule of each error and warning on the example's own host. */
    findings: z.array(z.string()),
  }),
});

export type Example = z.infer<typeof exampleSchema> & ExampleCard;

export function readExample(slug: string): Example {
  const described = parse(readFileSync(join(FOLDER, slug, 'example.yaml'), 'utf8'));
  return { slug, ...exampleSchema.parse(described) };
}

export function readExamples(): Example[] {
  return readdirSync(FOLDER, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => readExample(name))
    .sort((left, right) => left.order - right.order);
}

function filesIn(folder: string): Map<string, FileContent> {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  return new Map(
    paths.sort().map((path) => [relative(folder, path), fromBytes(readFileSync(path))]),
  );
}

export async function caseOf({ slug, host, view, open, mock }: Example): Promise<Case> {
  const stored = filesIn(join(FOLDER, slug));
  const own = new Map<string, FileContent>();
  for (const [path, content] of stored) {
    const [, scope, inner] = /^(project|home)\/(.+)$/.exec(path) ?? [];
    if (inner) own.set(scope === 'home' ? HOME + inner : inner, content);
  }
  const files = await unfoldMocks(own, mock === undefined ? [] : [[mock, []]]);
  const scenario = textAt(stored, 'scenario.yaml');
  return { view, workspace: workspaceWith({ files, hostId: host, openPath: open, scenario }) };
}

export async function publishedCase(example: Example): Promise<ExampleCase> {
  const payload = payloadOf(await caseOf(example), await loadMockProjects());
  return { title: example.title, outcome: example.outcome, payload };
}
