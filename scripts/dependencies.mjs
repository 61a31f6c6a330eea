import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { giveUp, npmSucceeds, ROOT, say } from './commands.mjs';

export function ensureDependencies() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    giveUp(`jevw needs Node 20.19 or later, and this is ${process.versions.node}.`);
  }
  if (matchesLockFile()) {
    return;
  }
  say('Installing dependencies…');
  if (
    !npmSucceeds([
      'ci',
      '--include=dev',
      '--ignore-scripts',
      '--no-audit',
      '--no-fund',
      '--loglevel=error',
    ])
  ) {
    giveUp('`npm ci` failed. Its output above says why.');
  }
}

/** npm keeps a lock file of its own for what it really installed. */
function matchesLockFile() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) =>
      path === '' || (installed[path] ? installed[path].version === version : optional),
  );
}

function packagesIn(file) {
  const path = join(ROOT, file);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}
