// Asks both sides, and keeps the score.

import { availableParallelism } from 'node:os';
import type { Adapter } from './adapter';
import { askRolecall, stoppersOf } from './ask-rolecall';
import { compareNames, type Difference, differencesOf } from './compare';
import { askRealHost } from './jail';
import { type Answer, type Question, questionAbout } from './question';

/** How many files one start of a host is given. */
const BATCH_SIZE = 40;

/** One thing that is scored: a case, a header, a file or a call. */
export interface Mark {
  label: string;
  differences: Difference[];
}

export interface Labelled {
  label: string;
  question: Question;
}

export async function inParallel<Item>(
  items: readonly Item[],
  work: (item: Item) => Promise<Mark[]>,
): Promise<Mark[]> {
  const queue = items.entries();
  const marks: Mark[][] = [];
  async function drain(): Promise<void> {
    for (const [index, item] of queue) marks[index] = await work(item);
  }
  await Promise.all(Array.from({ length: availableParallelism() }, drain));
  return marks.flat();
}

export function batchesOf<Item>(items: readonly Item[]): Item[][] {
  const length = Math.ceil(items.length / BATCH_SIZE);
  return Array.from({ length }, (_, index) =>
    items.slice(index * BATCH_SIZE, (index + 1) * BATCH_SIZE),
  );
}

export class Examiner {
  private constructor(
    readonly adapter: Adapter,
    readonly version: string,
    private readonly builtIn: ReadonlySet<string>,
  ) {}

  static async of(adapter: Adapter): Promise<Examiner> {
    const { version, starts, agents, menu, offered } = await askRealHost(
      adapter,
      questionAbout({}),
    );
    if (!starts) throw new Error(`${adapter.hostId} does not start in an empty project.`);
    const names = [
      ...Object.keys({ ...agents, ...menu }),
      ...(offered ?? []),
      ...(adapter.builtInNames ?? []),
    ];
    return new Examiner(adapter, version, new Set(names));
  }

  async compare(question: Question): Promise<Difference[]> {
    return (await this.examine(question)).differences;
  }

  private async examine(given: Question): Promise<{ real: Answer; differences: Difference[] }> {
    const { adapter, builtIn } = this;
    const question = adapter.prepared?.(given) ?? given;
    const real = await askRealHost(adapter, question);
    const { stoppers } = real;
    const files = Object.fromEntries(
      Object.entries(question.files).filter(([path]) => !stoppers?.includes(path)),
    );
    const ours = await askRolecall(adapter, { ...question, files });
    const named =
      stoppers && real.starts
        ? compareNames('stops it', stoppersOf(adapter.hostId, question), stoppers)
        : [];
    return {
      real,
      differences: [...named, ...differencesOf(ours, real, builtIn, adapter, question)],
    };
  }

  /** One mark for each call of the question. Any other difference counts against them all. */
  async markCalls({ label, question }: Labelled): Promise<Mark[]> {
    const differences = await this.compare(question);
    return question.calls.map((_, index) => ({
      label,
      differences: differences.filter(({ call }) => (call ?? index) === index),
    }));
  }

  /** One mark for each question. They must differ only in their files, and their names must not meet. */
  markFiles(items: readonly Labelled[]): Promise<Mark[]> {
    return inParallel(batchesOf(items), (batch) => this.markBatch(batch));
  }

  /** A host that does not start says nothing of the other files, so those that may stop it go alone. */
  private partsOf(batch: readonly Labelled[], { starts, stoppers = [] }: Answer): Labelled[][] {
    const isSuspect = ({ question }: Labelled): boolean =>
      !starts && stoppersOf(this.adapter.hostId, question).some((path) => !stoppers.includes(path));
    const suspects = batch.filter(isSuspect);
    if (suspects.length > 0)
      return [...suspects.map((item) => [item]), batch.filter((item) => !suspects.includes(item))];
    const half = Math.ceil(batch.length / 2);
    return [batch.slice(0, half), batch.slice(half)];
  }

  /** A batch with a difference is split until the files that cause it stand alone. */
  private async markBatch(batch: readonly Labelled[]): Promise<Mark[]> {
    const [first] = batch;
    if (!first) return [];
    const files = Object.assign({}, ...batch.map(({ question }) => question.files));
    const { real, differences } = await this.examine({ ...first.question, files });
    if ((real.starts && differences.length === 0) || batch.length === 1)
      return batch.map(({ label }) => ({ label, differences }));
    const marks: Mark[] = [];
    for (const part of this.partsOf(batch, real)) marks.push(...(await this.markBatch(part)));
    return marks;
  }
}
