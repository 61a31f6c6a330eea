import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** One folder for each commit that wrote samples. None is ever edited. */
export const SAMPLES = fileURLToPath(new URL('../samples', import.meta.url));

/** The samples that have this file. An early one lacks some. */
export function samplesWith(file: string) {
  return readdirSync(SAMPLES)
    .filter((commit) => existsSync(join(SAMPLES, commit, file)))
    .map((commit) => {
      const folder = join(SAMPLES, commit);
      const text = (name: string) => readFileSync(join(folder, name), 'utf8');
      return { commit, folder, text, json: (name: string) => JSON.parse(text(name)) };
    });
}

/** The sample's run clicks Next, and stops at the sign-in page. Its goal ends on `/home`. */
export const PAGES = {
  '/': '<a href="/wall">Next</a>',
  '/wall':
    '<title>Sign in</title><form><label>Password <input type="password"></label><button>Sign in</button></form>',
  '/home': '<a href="/wall">Next</a> <a href="/reports">Reports</a>',
  '/reports': '<h1>Reports</h1>',
};

export const BATCH = ['batch', '-d', '0', '--no-verify', 'One?', 'Two?'];
