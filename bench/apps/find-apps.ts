import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { App } from './app';

const HERE = fileURLToPath(new URL('.', import.meta.url));

/** The applications of these names, or all of them. Each is a folder here with an `index.ts`. */
export async function findApps(names: string[] = []): Promise<App[]> {
  const entry = (name: string) => join(HERE, name, 'index.ts');
  const all = readdirSync(HERE).filter((name) => existsSync(entry(name)));
  const unknown = names.find((name) => !all.includes(name));
  if (unknown !== undefined) {
    throw new Error(`There is no application "${unknown}". There are: ${all.join(', ')}.`);
  }
  const chosen = names.length > 0 ? [...new Set(names)] : all;
  return Promise.all(
    chosen.map(async (name) => (await import(/* @vite-ignore */ entry(name))).app),
  );
}
