import { basename } from 'node:path';
import { hostsListedIn } from '../../check/config';
import type { Host } from '../../model/host';
import { type Snapshot, toWire, type WireChange } from '../../project/protocol';
import { type Usage, usageOf } from '../../resolve/hosts-in-use';
import { type DiskFiles, type FileContent, textFile } from '../../workspace/files';
import { visibleFiles } from '../../workspace/links';
import { versionOf } from '../../workspace/version';
import type { Roots } from '../disk';
import { type Scan, scan } from './scan';

/** After a scan, the disk is left alone for this many times as long as the scan took. */
const REST_PER_SCAN = 5;

/**
 * A project's files, and the revision at which each last changed. It scans when asked instead of
 * watching, which needs no watch on each of a large project's folders and misses no new one.
 */
export class Project {
  private latest: Scan;
  private restsUntil = 0;
  private revision = 0;
  private readonly changed = new Map<string, { file: FileContent | null; revision: number }>();

  constructor(
    readonly roots: Roots,
    readonly namedHost: Host | undefined,
  ) {
    this.latest = scan(roots);
    this.noteChanges();
  }

  get writable(): ReadonlySet<string> {
    return this.latest.writable;
  }

  /** The hosts that its files are for, likeliest first. */
  get hosts(): Host[] {
    if (this.namedHost) return [this.namedHost];
    return this.usage.hosts;
  }

  private get usage(): Usage {
    const { files } = this.latest;
    return usageOf(
      visibleFiles(files).map(({ path }) => path),
      hostsListedIn(files),
    );
  }

  /** The files as they are on disk at this moment. */
  readNow(): DiskFiles {
    const start = performance.now();
    this.latest = scan(this.roots, this.latest);
    this.noteChanges();
    const end = performance.now();
    this.restsUntil = end + (end - start) * REST_PER_SCAN;
    return this.latest.files;
  }

  /** Makes the next snapshot look at the disk, however recent the last scan is. */
  expire(): void {
    this.restsUntil = 0;
  }

  snapshotSince(since: number): Snapshot {
    if (performance.now() >= this.restsUntil) this.readNow();
    const changes = [...this.changed]
      .filter(([, { revision }]) => revision > since)
      .map(
        ([path, { file }]): WireChange => [
          path,
          file && { ...toWire(file), version: versionOf(file) },
        ],
      );
    return {
      id: versionOf(textFile(JSON.stringify(this.roots))),
      name: basename(this.roots.project),
      start: since === 0 ? this.start() : undefined,
      revision: this.revision,
      changes,
      unread: [...this.latest.files].flatMap(([path, file]): Snapshot['unread'] =>
        file.type === 'unread' ? [[path, file.reason]] : [],
      ),
    };
  }

  private start(): Snapshot['start'] {
    const [host] = this.hosts;
    const [path] = [...this.usage.judges].find(([, judges]) => judges[0] === host) ?? [];
    return host && { hostId: host.id, path };
  }

  private noteChanges(): void {
    const { files } = this.latest;
    const revision = ++this.revision;
    for (const path of new Set([...this.changed.keys(), ...files.keys()])) {
      const found = files.get(path);
      const file = found && found.type !== 'unread' ? found : null;
      if (file !== (this.changed.get(path)?.file ?? null))
        this.changed.set(path, { file, revision });
    }
  }
}
