import type { Declaration, Kind } from '../model/declaration';
import type { Host } from '../model/host';
import { type FolderLocation, isFolder } from '../model/location';
import type { Reader } from '../resolve/assessment';
import { homeFor } from '../resolve/near-miss';
import { resolve } from '../resolve/resolve';
import { otherReading, type Situation, situationOf } from '../resolve/situation';
import { Unconvertible } from './conversion';
import type { Holder, Occupancy } from './identity';

export function readersOf(situation: Situation): [Reader, ...Reader[]] {
  const other = otherReading(situation);
  return other ? [situation, other] : [situation];
}

/** The host that files are converted to, with what it has already and what it has been given. */
export class Target {
  readonly host: Host;
  readonly readers: [Reader, ...Reader[]];
  private readonly folders: FolderLocation[];
  private readonly paths: Set<string>;
  private readonly formerPaths: ReadonlySet<string>;
  private readonly holders = new Map<string, Holder>();
  private readonly counts = new Map<string | null, number>();

  constructor(hostId: string, { files, options: { cwd } }: Situation) {
    const { situation, locations, catalog } = resolve(situationOf(hostId, { cwd }, files));
    this.host = situation.host;
    this.readers = readersOf(situation);
    this.folders = locations.filter(isFolder);
    this.paths = new Set(files.keys());
    for (const definition of [...catalog.agent, ...catalog.skill]) {
      this.add(definition.kind, definition.path, definition.locationId, definition);
    }
    this.formerPaths = new Set(this.paths);
  }

  private keysOf(kind: Kind, declaration: Declaration): string[] {
    const loose = kind === 'agent' ? (this.host.callKeysOf?.(declaration) ?? []) : [];
    return [declaration.identity, ...loose].map((key) => `${kind} ${key}`);
  }

  add(kind: Kind, path: string, locationId: string | null, declaration: Declaration): void {
    for (const key of this.keysOf(kind, declaration))
      this.holders.set(key, { path, name: declaration.name });
    this.paths.add(path);
    this.counts.set(locationId, (this.counts.get(locationId) ?? 0) + 1);
  }

  occupancy(kind: Kind): Occupancy {
    return {
      hasPath: (path) => this.paths.has(path),
      isNew: (path) => !this.formerPaths.has(path),
      holderOf: (declaration) =>
        this.keysOf(kind, declaration)
          .map((key) => this.holders.get(key))
          .find((holder) => holder !== undefined),
    };
  }

  /** The folder for a definition that now lies at `path`. Throws when there is no room in it. */
  locationFor(kind: Kind, path: string): FolderLocation {
    const location = homeFor(this.folders, kind, path);
    if (!location) throw new Unconvertible(`${this.host.name} has no folder for it.`);
    if (location.cap && (this.counts.get(location.id) ?? 0) >= location.cap.count) {
      throw new Unconvertible(
        `${this.host.name} loads at most ${location.cap.count} of these, and has no room left.`,
      );
    }
    return location;
  }
}
