import { expect } from './fixtures';

/** The sandbox view, in the terms that its tests use. */
export function sandboxOn(page) {
  const main = page.getByRole('main');
  const yaml = page.getByLabel('Scenario, as YAML');
  const tab = (name) => page.getByRole('tab', { name }).click();
  const headline = main.getByRole('heading', { level: 2 }).last();
  return {
    yaml,
    tab,
    headline,
    transcript: page.getByRole('region', { name: 'Transcript' }),
    changes: page.getByRole('region', { name: 'Changes' }),
    row: (name) =>
      page.getByRole('row').filter({ has: page.getByRole('rowheader', { name, exact: true }) }),
    button: (name) => page.getByRole('button', { name, exact: true }),
    pick: (agent) => page.getByLabel('Sub-agent', { exact: true }).selectOption(agent),

    async open(host) {
      await page.goto('/sandbox/');
      await expect(headline).toContainText('reviewer');
      if (host) await page.getByLabel('Host', { exact: true }).selectOption({ label: host });
    },

    async addProject(title) {
      await page.getByRole('button', { name: 'Mock project' }).click();
      await page.getByRole('menuitem', { name: title }).click();
      await expect(page.getByText(`Added ${title}`).first()).toBeVisible();
    },

    async play(scenario) {
      await tab('Scenario');
      await yaml.fill(scenario);
    },
  };
}
