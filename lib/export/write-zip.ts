import { BlobWriter, Uint8ArrayReader, ZipWriter } from '@zip.js/zip.js/lib/zip-core.js';
import { LINK_FORMAT } from '../share/link/fragment';
import { type Case, payloadOf } from '../share/link/payload';
import { CASE_FILE, toArchivePath } from '../share/zip/layout';
import { unixModeOf } from '../share/zip/modes';
import { type Files, textFile, toBytes } from '../workspace/files';

const WORK_MS_PER_TASK = 25;

/** A zip that unpacks into a project. `wrapper` is a folder to hold it all, with its slash. */
export async function zipOfFiles(files: Files, wrapper = ''): Promise<Blob> {
  const zip = new ZipWriter(new BlobWriter('application/zip'), { useWebWorkers: false });
  let pausedAt = performance.now();
  for (const [path, file] of files) {
    const content = new Uint8ArrayReader(toBytes(file));
    await zip.add(wrapper + toArchivePath(path), content, { unixMode: unixModeOf(file) });
    if (performance.now() - pausedAt < WORK_MS_PER_TASK) continue;
    // Streams in memory never wait, so a page would not get a turn otherwise.
    await new Promise((resume) => setTimeout(resume));
    pausedAt = performance.now();
  }
  return zip.close();
}

/** The same, with one more file that holds the rest of what a link would. */
export function zipOfCase({ workspace, view }: Case): Promise<Blob> {
  const payload = payloadOf({ view, workspace: { ...workspace, files: new Map() } });
  const paths = [...workspace.files.keys()];
  const json = JSON.stringify({ format: LINK_FORMAT, ...payload, paths }, null, 2);
  return zipOfFiles(new Map([...workspace.files, [CASE_FILE, textFile(`${json}\n`)]]));
}
