import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { giveUp, npmSucceeds, ROOT, say } from './commands.mjs';

const INSTALL =
  'ci --global=false --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error'.split(
    ' ',
  );

export function ensureDependencies() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  // From 20.19 on the build still works, although its tools no longer promise that.
  if (major < 20 || (major === 20 && minor < 19)) {
    giveUp(`jevw needs Node 22.12 or later, and this is ${process.versions.node}.`);
  }
  ensureInstalled(ROOT, 'dependencies');
}

export function ensureFixtureLibraries() {
  ensureInstalled(join(ROOT, 'e2e'), 'the libraries of the test pages');
}

function ensureInstalled(folder, what) {
  if (matchesLockFile(folder)) {
    return;
  }
  say(`Installing ${what}…`);
  if (!npmSucceeds(INSTALL, { cwd: folder })) {
    giveUp(`\`npm ci\` failed in ${folder}. Its output above says why.`);
  }
}

/** npm keeps a lock file of its own for what it really installed. */
function matchesLockFile(folder) {
  const installed = packagesIn(join(folder, 'node_modules/.package-lock.json'));
  return Object.entries(packagesIn(join(folder, 'package-lock.json'))).every(
    ([path, { version, optional }]) =>
      path === '' || (installed[path] ? installed[path].version === version : optional),
  );
}

function packagesIn(file) {
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
}
