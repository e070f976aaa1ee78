import type { ReadingDifference } from '../../model/host';

export const readingDifferences: readonly ReadingDifference[] = [
  {
    id: 'syntax',
    documented:
      "An agent's header is YAML between the first two `---` lines, and counts as empty when it is missing or invalid.",
    source: 'Two line readers take the place of YAML, and the fence must be the very first text.',
  },
  {
    id: 'extension',
    documented: 'Only `.md` files are agents, and the body is the whole system prompt.',
    source: '`.mdc` files are agents too, and a fixed preamble comes before the body.',
  },
  {
    id: 'reserved-name',
    documented: 'A file named after a chat mode is no custom agent.',
    source: 'It loads and can be spawned; only the `/` menu leaves it out.',
  },
  {
    id: 'default-description',
    documented: 'A missing `description` is the `name`, or else the file name.',
    source: 'It is the first line of the file that is not blank, a heading or a fence.',
  },
  {
    id: 'overlay-key',
    documented: 'A project agent replaces a personal one, and appears in `/`, by its `name`.',
    source: 'Both go by the file name.',
  },
  {
    id: 'parent-folder',
    documented: "A working directory with no `.vixl` uses the nearest parent folder's.",
    source: 'What that folder holds is listed, and fails to load.',
  },
];
