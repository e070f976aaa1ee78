import type { Example } from './example';
import { partsOf } from './parts';
import { readContent } from './sources';

/** The silent failure that the home page shows. */
export function homeExample(): Example {
  const [example] = partsOf(readContent('home.md'), String);
  if (typeof example !== 'object') throw new Error('content/home.md must start with an example.');
  return example;
}
