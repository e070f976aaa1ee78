import { type Files, textFiles } from './files';

export interface MockProject {
  /** Links carry this in place of the files, so its files never change. An edit needs a new id. */
  id: string;
  title: string;
  description: string;
  load(): Promise<Files>;
}

async function filesIn(module: Promise<{ default: Record<string, string> }>): Promise<Files> {
  return textFiles((await module).default);
}

/** Small projects for a sub-agent to work on in the sandbox. No two share a path. */
export const MOCK_PROJECTS: readonly MockProject[] = [
  {
    id: 'web-app@1',
    title: 'Web app',
    description: 'A shopping cart with tests and one planted bug.',
    load: () => filesIn(import('../../content/mock-projects/web-app-1')),
  },
  {
    id: 'csv-reports@1',
    title: 'CSV reports',
    description: 'Monthly sales data with a few bad rows, and a report script.',
    load: () => filesIn(import('../../content/mock-projects/csv-reports-1')),
  },
  {
    id: 'shop@1',
    title: 'Shop',
    description: 'A purchasing errand on a mock site with a login, a captcha and a payment page.',
    load: () => filesIn(import('../../content/mock-projects/shop-1')),
  },
];
