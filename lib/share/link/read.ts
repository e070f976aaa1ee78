import { parseJson } from '../../util/json';
import { LIMITS } from '../../workspace/limits';
import { LINK_FORMAT, splitFragment } from './fragment';
import { LinkError } from './link-error';
import { type Case, caseFrom, fromBase64 } from './payload';

/** Deflate packs up to 1,032 to 1, so one slice cannot take the output far past the limit. */
const SLICE_BYTES = 2048;

function inSlices(bytes: Uint8Array<ArrayBuffer>): ReadableStream<BufferSource> {
  let offset = 0;
  return new ReadableStream({
    pull(controller) {
      if (offset >= bytes.length) controller.close();
      else controller.enqueue(bytes.subarray(offset, offset + SLICE_BYTES));
      offset += SLICE_BYTES;
    },
  });
}

/** The platform's decompressor, because fflate's does not verify the checksum. */
async function unpack(data: string): Promise<string> {
  const packed = fromBase64(data.replaceAll('-', '+').replaceAll('_', '/'));
  const reader = inSlices(packed).pipeThrough(new DecompressionStream('deflate')).getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    size += read.value.length;
    if (size > LIMITS.linkBytes) {
      await reader.cancel();
      throw new LinkError('oversized');
    }
  }
  return new Blob(chunks).text();
}

/** `fragment` is what follows the `#`. Rejects with a `LinkError`, whatever it holds. */
export async function readLink(fragment: string): Promise<Case> {
  const parts = splitFragment(fragment);
  if (!parts) throw new LinkError('damaged');
  if (parts.format > LINK_FORMAT) throw new LinkError('newer');
  if (!parts.isWhole) throw new LinkError('cut-off');
  const json = await unpack(parts.data).catch((error) => {
    throw error instanceof LinkError ? error : new LinkError('damaged');
  });
  return caseFrom(parseJson(json));
}
