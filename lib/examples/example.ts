import type { Case } from '../share/link/payload';

export const TOPICS = {
  tools: 'Tools',
  skills: 'Skills',
  loading: 'Loading',
  precedence: 'Precedence',
  frontmatter: 'Frontmatter',
  models: 'Models',
  limits: 'Limits',
};

export const SHELVES = {
  starter: { title: 'Starters', blurb: 'Sound files to copy and adapt.' },
  puzzle: { title: 'Puzzles', blurb: 'Each looks right, and the host does something else.' },
};

/** What the gallery shows of an example. */
export interface ExampleCard {
  /** Its folder's name, and its address for good. */
  slug: string;
  title: string;
  /** What the user will see, and why. Text in backticks is code. */
  outcome: string;
  shelf: keyof typeof SHELVES;
  topics: (keyof typeof TOPICS)[];
  host: string;
  view: Case['view'];
}

/** What the playground fetches to open an example. */
export interface ExampleCase extends Pick<ExampleCard, 'title' | 'outcome'> {
  /** As in a link. */
  payload: unknown;
}
