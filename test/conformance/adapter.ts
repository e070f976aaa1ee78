import type { Question } from './question';
import type { Random } from './random';

/** All that the suite knows of one real host. Its `driver.ts` runs the program in the jail. */
export interface Adapter {
  hostId: string;
  /** Files that the question's workspace counts on, such as a mock server. */
  supportFor(question: Question): Question['files'];
  /** Whether the model that Rolecall names is the one that the host asked its API for. */
  isSameModel(ours: string, real: string): boolean;
  /** A text as the host shows it, so that two can be compared. */
  shown(text: string): string;
  /** Whether the host would start a program for this file. Such a file of others is left out. */
  runsSomething(text: string): boolean;
  /** A workspace with one definition, whose header is drawn at random. `name` is unique. */
  randomDefinition(random: Random, name: string): Question;
  /** A workspace with rules drawn at random, and calls to try under them. */
  randomCalls(random: Random): Question;
}
