import { type Files, textAt } from '../../workspace/files';
import { MOCK_PROJECTS } from '../../workspace/mock-projects';
import { LinkError } from './link-error';

/** A mock project's id, and those of its paths that the workspace lacks. */
type MockUse = [id: string, missing: string[]];

export async function loadMockProjects(): Promise<Map<string, Files>> {
  const loading = MOCK_PROJECTS.map(async ({ id, load }) => [id, await load()] as const);
  return new Map(await Promise.all(loading));
}

/** Puts a mock project's id in place of those of its files that are unchanged. */
export function foldMocks(
  whole: Files,
  mockProjects: ReadonlyMap<string, Files>,
): { files: Files; mocks: MockUse[] } {
  const files = new Map(whole);
  const mocks: MockUse[] = [];
  for (const [id, project] of mockProjects) {
    const paths = [...project.keys()];
    const unchanged = paths.filter((path) => textAt(files, path) === textAt(project, path));
    if (unchanged.length === 0) continue;
    for (const path of unchanged) files.delete(path);
    mocks.push([id, paths.filter((path) => !whole.has(path))]);
  }
  return { files, mocks };
}

export async function unfoldMocks(files: Files, mocks: readonly MockUse[]): Promise<Files> {
  const whole = new Map(files);
  for (const [id, missing] of new Map(mocks)) {
    const project = MOCK_PROJECTS.find((known) => known.id === id);
    if (!project) throw new LinkError('newer');
    for (const [path, content] of await project.load()) {
      if (!whole.has(path) && !missing.includes(path)) whole.set(path, content);
    }
  }
  return whole;
}
