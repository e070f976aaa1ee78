import * as z from 'zod/mini';
import { LINK_FORMAT } from '../share/link/fragment';
import { type Case, caseFrom } from '../share/link/payload';
import { CASE_FILE } from '../share/zip/layout';
import { parseJson } from '../util/json';
import { UsageError } from '../util/usage-error';
import type { Source } from './source';

const headSchema = z.object({ format: z.literal(LINK_FORMAT), paths: z.array(z.string()) });

/** The case without its files, and the paths of those. Throws a `UsageError`. */
export async function readCaseFile(source: Source): Promise<Case & { paths: Set<string> }> {
  try {
    const file = await source.read();
    const value = file.type === 'text' && parseJson(file.text);
    const { paths } = headSchema.parse(value);
    return { ...(await caseFrom(value)), paths: new Set(paths) };
  } catch {
    throw new UsageError(
      `\`${CASE_FILE}\` is damaged, or from a newer version of Rolecall. Without it, the other files can be imported.`,
    );
  }
}
