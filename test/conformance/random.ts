import { createHash } from 'node:crypto';

/** Choices that are the same for the same seed. */
export class Random {
  private count = 0;

  constructor(private readonly seed: string) {}

  private next(): number {
    const digest = createHash('sha256')
      .update(`${this.seed} ${this.count++}`)
      .digest();
    return digest.readUInt32BE() / 2 ** 32;
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.next() * items.length)] as Item;
  }

  /** From `fewest` to `most` picks, with repeats. */
  some<Item>(items: readonly Item[], fewest: number, most: number): Item[] {
    const length = fewest + Math.floor(this.next() * (most - fewest + 1));
    return Array.from({ length }, () => this.pick(items));
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const keyed = items.map((item) => ({ item, key: this.next() }));
    return keyed.sort((left, right) => left.key - right.key).map(({ item }) => item);
  }
}
