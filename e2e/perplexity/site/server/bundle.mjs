import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const APP = fileURLToPath(new URL('../app', import.meta.url));
const ROOT = join(APP, '../../..');

/** The app's script, built once for each state of its sources and dependencies. */
export async function bundle() {
  const hash = createHash('sha256');
  const sources = readdirSync(APP).map((name) => join(APP, name));
  for (const path of [
    ...sources,
    fileURLToPath(import.meta.url),
    join(ROOT, 'package-lock.json'),
  ]) {
    hash.update(readFileSync(path));
  }
  const file = join(ROOT, 'node_modules/.cache/perplexity-site', `${hash.digest('hex')}.js`);
  if (!existsSync(file)) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(`${file}.${process.pid}`, await compile());
    renameSync(`${file}.${process.pid}`, file);
  }
  return readFileSync(file);
}

async function compile() {
  const { build } = await import('vite');
  const [{ output }] = await build({
    configFile: false,
    root: APP,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    resolve: { conditions: ['module', 'browser', 'production'] },
    oxc: { jsx: { runtime: 'automatic', importSource: 'react', development: false } },
    build: { write: false, lib: { entry: join(APP, 'main.jsx'), formats: ['iife'], name: 'app' } },
  });
  return output[0].code;
}
