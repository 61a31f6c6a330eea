// npm runs this before it packs a checkout, which it also does to install from a git URL.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from './commands.mjs';
import { mendGlobalGitInstall } from './global-git-install.mjs';

const TYPES = join(ROOT, 'dist', 'types');

/** The source names modules as a bundler does; Node's rules, which users may follow, need whole paths. */
function spellOutImports(files) {
  for (const file of files) {
    const text = readFileSync(file, 'utf8').replace(
      /(from |import\()(['"])(\.[^'"]*)\2/g,
      (_, lead, quote, path) => {
        const isFolder = files.includes(join(dirname(file), path, 'index.d.ts'));
        return `${lead}${quote}${path}${isFolder ? '/index' : ''}.js${quote}`;
      },
    );
    writeFileSync(file, text);
  }
}

mendGlobalGitInstall();
await import('./build.mjs');
rmSync(TYPES, { recursive: true, force: true });
const tsc = join(ROOT, 'node_modules', 'typescript', 'bin', 'tsc');
execFileSync(process.execPath, [tsc, '-p', join(ROOT, 'cli', 'client')], { stdio: 'inherit' });
spellOutImports(
  readdirSync(TYPES, { recursive: true })
    .filter((name) => name.endsWith('.d.ts'))
    .map((name) => join(TYPES, name)),
);
