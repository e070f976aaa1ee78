import { extensionOf } from '../workspace/paths';
import type { Format } from './format';
import { frontmatter } from './frontmatter';
import { json } from './json';
import { toml } from './toml';
import { yaml } from './yaml';

/** Frontmatter, unless the extension says otherwise. */
export function formatByExtension(path: string): Format {
  const extension = extensionOf(path).toLowerCase();
  return [json, toml, yaml].find(({ extensions }) => extensions.includes(extension)) ?? frontmatter;
}
