import * as z from 'zod/mini';
import { parseJson } from '../../workspace/json';
import { UsageError } from '../../workspace/usage-error';
import { CASE_FILE } from '../archive/layout';
import { LINK_FORMAT } from '../link/fragment';
import { type Case, caseFrom } from '../link/payload';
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
