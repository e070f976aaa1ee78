import { isWithin, PROJECT_ROOT, workspacePath } from '../model/runtime/places';
import type { DiskFiles } from '../workspace/files';
import { comparePaths } from '../workspace/paths';
import { describeEntry } from './disk/describe';
import type { GuardedDisk } from './disk/guarded-disk';
import type { MockDisk } from './disk/mock-disk';
import { letterFor } from './git-diff';
import { failure } from './halt';
import type { Change } from './result';

/** By absolute path: the text of each file that differs from the baseline, or null if deleted. */
type Tree = Map<string, string | null>;

/** With no `from`, the index; with no `to`, the files as they are, or the index when `isStaged`. */
export interface Sides {
  from?: string;
  to?: string;
  isStaged?: boolean;
}

export const REVISION = /^(HEAD|main|@|[\da-f]{7})((?:~\d*|\^1?)*)$/;

function subjectOf(message: string): string {
  return message.split('\n', 1).join('');
}

function idOf(index: number): string {
  return (0xba5e000 + index).toString(16);
}

/** A repository with one branch, whose first commit is the project as the dry run found it. */
export class MockGit {
  private readonly commits = [{ message: 'Baseline', tree: new Map() as Tree }];
  private readonly index: Tree = new Map();

  constructor(
    private readonly baseline: DiskFiles,
    private readonly disk: MockDisk,
  ) {}

  status(): string {
    return `On branch main\n${this.changedFiles() || 'nothing to commit'}`;
  }

  changedFiles(): string {
    const lines = this.candidates([PROJECT_ROOT]).flatMap((path) => {
      const [head, staged] = [this.textIn(this.head, path), this.textIn(this.index, path)];
      const letters = letterFor(head, staged) + letterFor(staged, this.working(path));
      return letters === '  ' ? [] : `${letters === ' A' ? '??' : letters} ${workspacePath(path)}`;
    });
    return lines.join('\n');
  }

  /** As in git, a file that was never added is not shown. */
  differences(scopes: readonly string[], { from, to, isStaged }: Sides): Change[] {
    const older = from === undefined && !isStaged ? this.index : this.treeOf(from ?? 'HEAD');
    const newer = to === undefined ? this.index : this.treeOf(to);
    return this.candidates(scopes).flatMap((path) => {
      const [before, stored] = [this.textIn(older, path), this.textIn(newer, path)];
      const isWorking = to === undefined && !isStaged && stored !== null;
      const after = isWorking ? this.working(path) : stored;
      return before === after ? [] : { path: workspacePath(path), before, after };
    });
  }

  /** The commits after `from`, up to `to`, newest first. */
  log(most = Number.POSITIVE_INFINITY, { from, to = 'HEAD' }: Sides = {}): string {
    const lines = this.commits.map(({ message }, index) => `${idOf(index)} ${subjectOf(message)}`);
    const start = from === undefined ? 0 : this.indexOf(from) + 1;
    return lines
      .slice(start, this.indexOf(to) + 1)
      .reverse()
      .slice(0, most)
      .join('\n');
  }

  /** Whether there is, or has been, a file or a folder at the path. */
  knows(path: string): boolean {
    return this.disk.at(path) !== undefined || this.candidates([path]).length > 0;
  }

  add(writer: GuardedDisk, scopes: readonly string[], isTrackedOnly = false): void {
    writer.checkWrite(`${PROJECT_ROOT}/.git/index`);
    for (const path of this.candidates(scopes)) {
      const isTracked = this.textIn(this.index, path) !== null;
      if (isTracked || !isTrackedOnly) this.index.set(path, this.working(path));
    }
  }

  commit(writer: GuardedDisk, message: string): string {
    writer.checkWrite(`${PROJECT_ROOT}/.git/HEAD`);
    const staged = [...this.index].filter(([path, text]) => this.textIn(this.head, path) !== text);
    if (staged.length === 0) throw failure('There is nothing to commit.');
    const id = idOf(this.commits.push({ message, tree: new Map(this.index) }) - 1);
    return [
      `[main ${id}] ${subjectOf(message)}`,
      ...staged.map(([path]) => ` ${workspacePath(path)}`),
    ].join('\n');
  }

  private get head(): Tree {
    return this.treeOf('HEAD');
  }

  private indexOf(revision: string): number {
    const [, name, steps = ''] = REVISION.exec(revision) ?? [];
    const isTip = name === 'HEAD' || name === 'main' || name === '@';
    let index = this.commits.findLastIndex((_, at) => isTip || idOf(at) === name);
    for (const [, count] of steps.matchAll(/[~^](\d*)/g)) index -= Number(count || 1);
    if (index < 0) throw failure(`The mock repository has no revision \`${revision}\`.`);
    return index;
  }

  private treeOf(revision: string): Tree {
    return this.commits[this.indexOf(revision)]?.tree as Tree;
  }

  private candidates(scopes: readonly string[]): string[] {
    return [...this.disk.everWritten]
      .filter(
        (path) => isWithin(PROJECT_ROOT, path) && scopes.some((scope) => isWithin(scope, path)),
      )
      .sort(comparePaths);
  }

  private textIn(tree: Tree, path: string): string | null {
    const text = tree.get(path);
    return text === undefined ? describeEntry(this.baseline.get(workspacePath(path))) : text;
  }

  private working(path: string): string | null {
    return describeEntry(this.disk.at(path));
  }
}
