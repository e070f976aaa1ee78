import { denialOf, type Policy } from '../../model/policy';
import { isWithin, pathFrom, SCRATCH_ROOTS } from '../../model/runtime/places';
import { type BinaryFile, fromBytes, type TextFile, toBytes } from '../../workspace/files';
import { denial } from '../halt';
import { DiskError } from './disk-error';
import { FOLDER, type MockDisk, type MockNode, sizeOf } from './mock-disk';

type Data = TextFile | BinaryFile;

function joined(start: Data, end: Data): Data {
  if (start.type === 'text' && end.type === 'text') {
    return { type: 'text', text: start.text + end.text };
  }
  const [first, second] = [toBytes(start), toBytes(end)];
  const bytes = new Uint8Array(first.length + second.length);
  bytes.set(first);
  bytes.set(second, first.length);
  return fromBytes(bytes);
}

/**
 * The mock disk as one agent may change it. File tools and the shell both write through this, and
 * each change is checked at its real path, so no link, copy or move gets round a write limit.
 */
export class GuardedDisk {
  constructor(
    readonly raw: MockDisk,
    private readonly policy: Policy,
  ) {}

  /** Throws the denial, if there is one. A folder may be made where a file in it may be written. */
  checkWrite(real: string, isFolder = false): void {
    if (SCRATCH_ROOTS.some((root) => isWithin(root, real))) return;
    const path = pathFrom(this.raw.cwd, real);
    const denials = (isFolder ? [path, `${path}/file`] : [path]).map((tried) =>
      denialOf(this.policy, { effect: 'write', path: tried }),
    );
    const [refusal] = denials.every(Boolean) ? denials : [];
    if (refusal) throw denial(`It may not change \`${path}\`.`, refusal);
  }

  entryAt(real: string): MockNode {
    const entry = this.raw.at(real);
    if (!entry) throw new DiskError('ENOENT', real);
    return entry;
  }

  read(path: string): Data {
    const real = this.raw.realPath(path);
    const entry = this.entryAt(real);
    if (entry.type === 'text' || entry.type === 'bytes') return entry;
    throw new DiskError(entry.type === 'folder' ? 'EISDIR' : 'EIO', real);
  }

  namesIn(path: string): string[] {
    const real = this.raw.realPath(path);
    if (this.entryAt(real) !== FOLDER) throw new DiskError('ENOTDIR', real);
    return this.raw.namesIn(real);
  }

  write(path: string, data: Data, appends = false): void {
    const real = this.raw.realPath(path);
    this.checkWrite(real);
    const existing = this.raw.at(real);
    if (existing === FOLDER) throw new DiskError('EISDIR', real);
    this.raw.put(real, appends && existing ? joined(this.read(real), data) : data, sizeOf(data));
  }

  /** Makes a folder or a link where nothing is yet. */
  create(path: string, entry: MockNode): void {
    const real = this.raw.realPath(path, true);
    this.checkWrite(real, entry === FOLDER);
    if (this.raw.at(real)) throw new DiskError('EEXIST', real);
    this.raw.put(real, entry);
  }

  ensureFolder(path: string): void {
    if (this.raw.at(this.raw.realPath(path)) !== FOLDER) this.create(path, FOLDER);
  }

  remove(path: string, isRecursive = false): void {
    const real = this.raw.realPath(path, true);
    const doomed = this.checkTree(real);
    if (doomed.length > 1 && !isRecursive) throw new DiskError('ENOTEMPTY', real);
    for (const inner of doomed.reverse()) if (inner !== '/') this.raw.remove(inner);
  }

  copy(from: string, to: string): void {
    const source = this.raw.realPath(from);
    if (this.entryAt(source) === FOLDER) this.copyTree(source, this.raw.realPath(to));
    else this.write(to, this.read(source));
  }

  move(from: string, to: string): void {
    const [source, target] = [this.raw.realPath(from, true), this.raw.realPath(to, true)];
    this.checkTree(source);
    if (source === target) return;
    this.copyTree(source, target);
    this.remove(source, true);
  }

  /** Checks that the path and all below it may change, and lists them. */
  private checkTree(real: string): string[] {
    const paths = this.raw.walk(real);
    if (paths.length === 0) {
      this.checkWrite(real);
      throw new DiskError('ENOENT', real);
    }
    for (const path of paths) this.checkWrite(path, this.raw.at(path) === FOLDER);
    return paths;
  }

  private copyTree(source: string, target: string): void {
    if (isWithin(source, target)) throw new DiskError('EINVAL', target);
    const copies = this.raw.walk(source).map((path) => ({
      path: `${target}${path.slice(source.length)}`,
      entry: this.entryAt(path),
    }));
    for (const { path, entry } of copies) {
      this.checkWrite(path, entry === FOLDER);
      const existing = this.raw.at(path);
      if (existing && (existing === FOLDER) !== (entry === FOLDER)) {
        throw new DiskError(existing === FOLDER ? 'EISDIR' : 'ENOTDIR', path);
      }
    }
    for (const { path, entry } of copies) this.raw.put(path, entry);
  }
}
