import type { Code, Root } from 'mdast';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import * as z from 'zod';
import { viewSchema } from '../share/link/payload';
import { textFile } from '../workspace/files';
import type { Example } from './example';
import type { Part } from './page';

const parser = unified().use(remarkParse).use(remarkGfm);

export function parseMarkdown(markdown: string): Root {
  return parser.parse(markdown);
}

/** The `key=value` words after a code fence's language. */
const fenceSettings = z.strictObject({
  path: z.string(),
  host: z.string().optional(),
  options: z.string().default('{}'),
  view: z.optional(viewSchema),
  breaks: z.string().optional(),
});

/** A fence with a `host` starts an example. One without adds a file to the example above it. */
function addFile(parts: Part[], { meta, value }: Code): void {
  const words = meta?.split(' ').map((word) => word.split('=')) ?? [];
  const { path, host, options, view, breaks } = fenceSettings.parse(Object.fromEntries(words));
  const example: Part | undefined = host
    ? {
        hostId: host,
        options: JSON.parse(options),
        files: new Map(),
        shown: [],
        view,
        breaks: breaks?.split(',') ?? [],
      }
    : parts.pop();
  if (typeof example !== 'object') throw new Error(`The example ${path} names no host.`);
  parts.push(withFile(example, path, `${value}\n`));
}

function withFile(example: Example, path: string, text: string): Example {
  const files = new Map(example.files).set(path, textFile(text));
  return { ...example, files, shown: [...example.shown, path] };
}

/** Splits a page into blocks, and replaces each `{{ name arguments }}` with what it generates. */
export function partsOf(markdown: string, generate: (words: string[]) => string): Part[] {
  const parts: Part[] = [];
  for (const node of parseMarkdown(markdown).children) {
    const text = markdown.slice(node.position?.start.offset, node.position?.end.offset);
    const directive = /^\{\{ (.+) \}\}$/.exec(text)?.[1];
    if (directive) parts.push(generate(directive.split(' ')));
    else if (node.type === 'code' && node.meta?.includes('path=')) addFile(parts, node);
    else parts.push(text);
  }
  return parts;
}
