// Gives the browser tests a Chromium: Debian's package where we may install one, else Playwright's.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findChromium } from './find-chromium.mjs';

function succeeds(command) {
  try {
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    execSync(command, { stdio: 'inherit', env });
    return true;
  } catch {
    return false;
  }
}

function installDebianPackage() {
  const mayInstall = existsSync('/etc/debian_version') && process.getuid?.() === 0;
  return mayInstall && succeeds('apt-get update -qq && apt-get install -y -qq chromium');
}

if (!findChromium() && !installDebianPackage() && !succeeds('npx playwright install chromium')) {
  console.error('No Chromium could be installed. Put one on PATH, or name it in CHROMIUM_PATH.');
  process.exitCode = 1;
}
