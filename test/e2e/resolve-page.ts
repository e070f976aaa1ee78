import { linkToTexts } from '../support/links';

/** The resolve view, in the terms that its tests use. */
export function resolveOn(page) {
  const ladder = page.getByRole('region', { name: 'Ladder' });
  const overview = page.getByRole('region', { name: 'Overview' });
  return {
    ladder,
    overview,
    answer: ladder.getByRole('status'),
    whatIf: page.getByRole('region', { name: 'What if' }),
    card: (path) => ladder.getByRole('article', { name: path, exact: true }),
    rung: (label) => ladder.getByRole('listitem', { name: label, exact: true }),
    name: (name) => overview.getByRole('button', { name, exact: true }),
    panel: (name) => page.getByRole('region', { name, exact: true }),
    showTab: (name) => page.getByRole('tab', { name }).click(),
    open: (hostId, texts) => page.goto(linkToTexts(texts, { hostId, view: 'resolve' })),
  };
}
