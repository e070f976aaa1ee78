import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import { isWithin, PROJECT_ROOT, workspacePath } from '../model/runtime/places';
import type { DiskFiles } from '../workspace/files';
import { comparePaths } from '../workspace/paths';
import { describeEntry } from './disk/describe';
import type { GuardedDisk } from './disk/guarded-disk';
import type { MockDisk } from './disk/mock-disk';
import { failure } from './halt';

/** By absolute path: the text of each file that differs from the baseline, or null if deleted. */
type Tree = Map<string, string | null>;

/** Past this, a diff would take long and tell nobody anything. */
const MOST_CHANGED_LINES = 4000;

function idOf(index: number): string {
  return (0xba5e000 + index).toString(16);
}

function letterFor(before: string | null, after: string | null): string {
  if (before === after) return ' ';
  if (before === null) return 'A';
  return after === null ? 'D' : 'M';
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
  diff(scopes: readonly string[], isStaged = false, base?: string): string {
    const from = base === undefined && !isStaged ? this.index : this.treeOf(base ?? 'HEAD');
    const patches = this.candidates(scopes).flatMap((path) => {
      const [before, staged] = [this.textIn(from, path), this.textIn(this.index, path)];
      const after = isStaged ? staged : this.working(path);
      if (before === after || (before === null && staged === null)) return [];
      const name = workspacePath(path);
      const options = {
        context: 3,
        maxEditLength: MOST_CHANGED_LINES,
        headerOptions: FILE_HEADERS_ONLY,
      };
      const patch = createTwoFilesPatch(
        `a/${name}`,
        `b/${name}`,
        before ?? '',
        after ?? '',
        undefined,
        undefined,
        options,
      );
      return patch ?? `${name} differs in too many lines to show.\n`;
    });
    return patches.join('');
  }

  log(most = Number.POSITIVE_INFINITY): string {
    const lines = this.commits.map(({ message }, index) => `${idOf(index)} ${message}`);
    return lines.reverse().slice(0, most).join('\n');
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
    return [`[main ${id}] ${message}`, ...staged.map(([path]) => ` ${workspacePath(path)}`)].join(
      '\n',
    );
  }

  private get head(): Tree {
    return this.treeOf('HEAD');
  }

  private treeOf(revision: string): Tree {
    const [relative, back = 0] = /^(?:HEAD|main)(?:~(\d+))?$/.exec(revision) ?? [];
    const commit = relative
      ? this.commits.at(-1 - Number(back))
      : this.commits.find((_, index) => idOf(index) === revision);
    if (!commit) throw failure(`The mock repository has no revision \`${revision}\`.`);
    return commit.tree;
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
