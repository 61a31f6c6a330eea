import { fileURLToPath } from 'node:url';

/** One folder for each set of formats that has been written. None is ever edited. */
export const SAMPLES = fileURLToPath(new URL('../samples', import.meta.url));

/** The sample's run clicks Next, and stops at the sign-in page. Its goal ends on `/home`. */
export const PAGES = {
  '/': '<a href="/wall">Next</a>',
  '/wall':
    '<title>Sign in</title><form><label>Password <input type="password"></label><button>Sign in</button></form>',
  '/home': '<a href="/wall">Next</a> <a href="/reports">Reports</a>',
  '/reports': '<h1>Reports</h1>',
};

export const BATCH = ['batch', '-d', '0', '--no-verify', 'One?', 'Two?'];
