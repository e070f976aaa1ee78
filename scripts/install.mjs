// Installs the locked dependencies unless this checkout already has them.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (modified('node_modules/.package-lock.json') < modified('package-lock.json')) {
  // The first two flags undo what an outer `npm install --global` passes down.
  const flags = '--global=false --prefix . --include=dev --ignore-scripts --no-audit --no-fund';
  execSync(`npm ci ${flags}`, { stdio: 'inherit' });
}
