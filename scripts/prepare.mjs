// Builds the package for `npm pack` and for an install from git.
import { execSync } from 'node:child_process';

const { INIT_CWD, npm_command: command, npm_config_ignore_scripts: ignoresScripts } = process.env;

// npm also runs this after a plain install in a checkout, where `npm start` or `npm test` builds.
const isCheckoutInstall = INIT_CWD === process.cwd() && ['install', 'ci'].includes(command);

// npm 10 runs `prepare` on packing even when told to run no scripts.
if (!isCheckoutInstall && ignoresScripts !== 'true') {
  // Standard output is left to npm, for `npm pack --json`.
  execSync('node scripts/install.mjs && npm run build', { stdio: ['ignore', 2, 2] });
}
