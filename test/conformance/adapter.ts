import type { Definition } from '@/lib/model/definition';
import type { Question } from './question';
import type { Random } from './random';

/** All that the suite knows of one real host. Its `driver.ts` runs the program in the jail. */
export interface Adapter {
  hostId: string;
  /** The question as this driver can put it, where that is not as it stands. */
  prepared?(question: Question): Question;
  /** Files that the question's workspace counts on, such as a mock server. */
  supportFor?(question: Question): Question['files'];
  /** Sub-agents that the host has with no file, and does not list in an empty project. */
  builtInNames?: readonly string[];
  /** A definition's entry in the lists that the driver sees; null when it has none there. */
  describe(definition: Definition): string | null;
  /** Whether the model that Rolecall names is the one that the host asked for, where they can differ. */
  isSameModel?(ours: string, real: string): boolean;
  /** Whether the host would start a program for this file. Such a file of others is left out. */
  runsSomething(text: string): boolean;
  /** A workspace with one definition, whose header is drawn at random. `name` is unique. */
  randomDefinition(random: Random, name: string): Question;
  /** A workspace with rules drawn at random, and calls to try under them. */
  randomCalls?(random: Random): Question;
  /** The keys of the call under which a sub-agent gets the most. */
  widestRequest?: Question['request'];
}
