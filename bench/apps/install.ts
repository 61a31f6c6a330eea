import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findProgram } from '../../host/launch/find-browser.mjs';

/** Not under the home folder, since root runs some applications as another user. */
const CACHE = process.env.JEVW_APPS_CACHE || join(tmpdir(), 'jevw-apps');

/** While policy-rc.d answers 101, no package's script starts a service. A machine's own is kept. */
const APT_INSTALL = `
set -e
policy=/usr/sbin/policy-rc.d
if [ ! -e $policy ]; then
  trap 'rm -f $policy' EXIT
  trap 'exit 130' INT TERM
  printf '#!/bin/sh\\nexit 101\\n' >$policy
  chmod 755 $policy
fi
export DEBIAN_FRONTEND=noninteractive
apt-get -o DPkg::Lock::Timeout=600 update -qq || echo 'Going on with the old package lists.'
apt-get -o DPkg::Lock::Timeout=600 install -y -qq --no-install-recommends "$@"
`;

/** Where the helpers below put what they install under `name`. */
export function cached(name: string, ...path: string[]) {
  return join(CACHE, name, ...path);
}

export async function installDebian(...packages: string[]) {
  const what = `Debian's ${packages.join(', ')}`;
  need('apt-get', what);
  const query = ['dpkg-query', '-W', '-f', `\${Package} \${db:Status-Status}\n`];
  const known = (await run(query)).split('\n');
  const missing = packages.filter((name) => !known.includes(`${name} installed`));
  if (missing.length > 0) {
    console.error(`Installing ${missing.join(', ')} with apt-get…`);
    const sudo = process.getuid?.() === 0 ? [] : [need('sudo', what)];
    await run([...sudo, 'sh', '-c', APT_INSTALL, 'sh', ...missing]);
  }
}

/** Specs such as `gitea=1.24.6`. The programs are then in `cached(name, 'bin')`. */
export function installConda(name: string, ...specs: string[]) {
  return cacheOnce(name, specs.join(' '), async (folder) => {
    const micromamba = need('micromamba', `${specs.join(', ')} from conda-forge`);
    const channel = ['--override-channels', '--channel', 'conda-forge'];
    await run([micromamba, 'create', '--yes', '--quiet', '--prefix', folder, ...channel, ...specs]);
  });
}

/** Specs such as `node-red@4.1.0`. The packages are then in `cached(name, 'node_modules')`. */
export function installNpm(name: string, ...specs: string[]) {
  return cacheOnce(name, specs.join(' '), async (folder) => {
    const npm = need('npm', specs.join(', '));
    mkdirSync(folder);
    writeFileSync(join(folder, 'package.json'), '{"private": true}');
    await run([npm, 'install', '--prefix', folder, '--no-audit', '--no-fund', ...specs]);
  });
}

/** Specs such as `jupyterlab==4.4.0`. The programs are then in `cached(name, 'bin')`. */
export function installPypi(name: string, ...specs: string[]) {
  return cacheOnce(name, specs.join(' '), async (folder) => {
    const python = need('python3', `${specs.join(', ')} from PyPI`);
    // Debian ships Python's venv module apart.
    await run([python, '-c', 'import ensurepip']).catch(() => installDebian('python3-venv'));
    await run([python, '-m', 'venv', folder]);
    await run([join(folder, 'bin/pip'), 'install', '--quiet', ...specs]);
  });
}

/**
 * Has `make` create the folder `cached(name)`, unless it was already made, to the end, with the
 * same `key`. It also serves for seeded data that is slow to make.
 */
export async function cacheOnce(
  name: string,
  key: string,
  make: (folder: string) => Promise<void>,
) {
  openCache();
  const folder = cached(name);
  const stamp = join(folder, '.made');
  if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== key) {
    console.error(`Preparing ${folder}…`);
    rmSync(folder, { recursive: true, force: true });
    await make(folder);
    writeFileSync(stamp, key);
  }
  return folder;
}

/** Runs a program to its end and returns its stdout. If it fails, the error holds its last words. */
export async function run(
  [program = '', ...args]: string[],
  { input, ...options }: { input?: string; cwd?: string; env?: NodeJS.ProcessEnv } = {},
) {
  const child = spawn(program, args, options);
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  child.stdin.on('error', () => {}).end(input);
  const [code] = await once(child, 'close');
  if (code !== 0) {
    throw new Error(`${program} failed:\n${(output.stdout + output.stderr).slice(-3000)}`);
  }
  return output.stdout;
}

function need(program: string, what: string): string {
  const found = findProgram(program);
  if (!found) {
    throw new Error(`Cannot install ${what}: this machine has no ${program}.`);
  }
  return found;
}

/** Programs are run from it, so one that somebody else made in the shared folder is refused. */
function openCache() {
  mkdirSync(CACHE, { recursive: true });
  if (process.getuid && statSync(CACHE).uid !== process.getuid()) {
    throw new Error(`${CACHE} belongs to another user. Set JEVW_APPS_CACHE to another folder.`);
  }
  chmodSync(CACHE, 0o755);
}
