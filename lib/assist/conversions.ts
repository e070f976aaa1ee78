import { type Conversion, originalOf } from '../convert/conversion';
import { convertWorkspace } from '../convert/convert';
import type { HostOptions } from '../model/call';
import { situationOf } from '../resolve/situation';
import { partFor, sessionOf } from '../session/session';
import { type DiskFiles, type FileChange, textAt } from '../workspace/files';

export interface ConversionRequest {
  fromId: string;
  fromOptions: HostOptions;
  toId: string;
  /** Null for the whole workspace. */
  path: string | null;
  /** Converts even where the target cannot express a restriction. */
  anyway?: boolean;
}

export type ConversionPreview = Conversion & {
  before: string | null;
  /** Deletes the files that the conversion makes copies of. */
  removals: FileChange[];
};

/** A gain or a carried error needs attention most, then a refusal, then a loss. */
function urgencyOf(conversion: ConversionPreview): number {
  if (!conversion.ok) return 2;
  if (conversion.gains.length > 0 || conversion.errors.length > 0) return 3;
  return conversion.losses.length > 0 || conversion.fields.some(({ fate }) => fate === 'dropped')
    ? 1
    : 0;
}

function removalsOf(conversion: Conversion, files: DiskFiles): FileChange[] {
  if (!conversion.ok) return [];
  return conversion.changes
    .map((change) => ({ path: originalOf(conversion, change.path), content: null }))
    .filter((removal) => files.has(removal.path));
}

export function previewConversions(
  files: DiskFiles,
  { fromId, fromOptions, toId, path, anyway }: ConversionRequest,
): ConversionPreview[] {
  const session = sessionOf(situationOf(fromId, fromOptions, files));
  const { situation } = path === null ? session : partFor(session, path).resolution;
  const isWanted = (candidate: string): boolean => path === null || candidate === path;
  return convertWorkspace(situation, toId, { isWanted, anyway })
    .map((conversion) => ({
      ...conversion,
      before: textAt(files, conversion.path),
      removals: removalsOf(conversion, files),
    }))
    .sort((left, right) => urgencyOf(right) - urgencyOf(left));
}
