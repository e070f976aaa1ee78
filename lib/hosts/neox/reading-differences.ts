import type { ReadingDifference } from '../../model/host';

export const readingDifferences: readonly ReadingDifference[] = [
  {
    id: 'default-type',
    documented: 'A call with no type, and a role with an unknown `base`, get `code`.',
    source: 'They get `shell`.',
  },
  {
    id: 'tool-lists',
    documented: "`base` alone decides a role's tools.",
    source: '`tools` replaces them, and `disallowedTools` takes some away.',
  },
  {
    id: 'configured-model',
    documented: "A role with no `model` runs on the main agent's.",
    source: 'A configured sub-agent model comes before that.',
  },
  {
    id: 'explore-questions',
    documented: 'Explore runs every question, in parallel.',
    source: 'It runs the first two, and drops the rest.',
  },
  {
    id: 'research-writes',
    documented: '`research` writes `REQUIREMENTS.md` and nothing else.',
    source: 'It can write any path.',
  },
  {
    id: 'verify-writes',
    documented: '`verify` cannot write, even through its shell.',
    source: 'Its shell can write.',
  },
  {
    id: 'online-stops',
    documented: '`online` stops at a payment, a login or a captcha.',
    source: 'Only its prompt asks it to.',
  },
];
