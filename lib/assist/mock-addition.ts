import { type FileChange, type Files, textAt } from '../workspace/files';
import { faultOfNewPath } from './new-path';

interface MockAddition {
  changes: FileChange[];
  /** The mock's paths at which the user has something else. */
  passedOver: string[];
}

/** Whatever is in the workspace is the user's, and stays as it is. */
export function planMockProject(files: Files, project: Files): MockAddition {
  const addition: MockAddition = { changes: [], passedOver: [] };
  for (const [path, content] of project) {
    if (faultOfNewPath(files, path) === null) addition.changes.push({ path, content });
    else if (textAt(files, path) !== textAt(project, path)) addition.passedOver.push(path);
  }
  return addition;
}
