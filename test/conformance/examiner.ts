// Asks both sides, and keeps the score.

import { availableParallelism } from 'node:os';
import type { Adapter } from './adapter';
import { askRolecall } from './ask-rolecall';
import { type Difference, differencesOf } from './compare';
import { askRealHost } from './jail';
import { type Question, questionAbout } from './question';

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

export class Examiner {
  private constructor(
    readonly adapter: Adapter,
    readonly version: string,
    private readonly builtIn: ReadonlySet<string>,
  ) {}

  static async of(adapter: Adapter): Promise<Examiner> {
    const { version, agents, offered } = await askRealHost(adapter, questionAbout({}));
    if (!version) throw new Error(`${adapter.hostId} does not start in an empty project.`);
    return new Examiner(adapter, version, new Set([...Object.keys(agents), ...(offered ?? [])]));
  }

  async compare(question: Question): Promise<Difference[]> {
    const { adapter, builtIn } = this;
    const [real, ours] = await Promise.all([
      askRealHost(adapter, question),
      askRolecall(adapter.hostId, question),
    ]);
    return [...differencesOf(ours, real, builtIn, adapter, question)];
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
    const batches: Labelled[][] = [];
    for (let start = 0; start < items.length; start += BATCH_SIZE)
      batches.push(items.slice(start, start + BATCH_SIZE));
    return inParallel(batches, (batch) => this.markBatch(batch));
  }

  /** A batch with a difference is halved until the files that cause it stand alone. */
  private async markBatch(batch: readonly Labelled[]): Promise<Mark[]> {
    const [first] = batch;
    if (!first) return [];
    const files = Object.assign({}, ...batch.map(({ question }) => question.files));
    const differences = await this.compare({ ...first.question, files });
    if (differences.length === 0 || batch.length === 1)
      return batch.map(({ label }) => ({ label, differences }));
    const half = Math.ceil(batch.length / 2);
    return [
      ...(await this.markBatch(batch.slice(0, half))),
      ...(await this.markBatch(batch.slice(half))),
    ];
  }
}
