import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Env, spawnCli } from '../../support/cli';
import { JevServer } from '../../support/jev-server';
import { test as base } from '../site/fixture';

export { expect } from '../site/fixture';

const PERPLEXITY = fileURLToPath(new URL('../../../dist/perplexity.js', import.meta.url));

export function commandIn(cwd: string, settings: Env, bin = PERPLEXITY) {
  const start = (args: string[], env: Env = {}) =>
    spawnCli(args, { bin, cwd, env: { PERPLEXITY_CONSOLE_HOME: cwd, ...settings, ...env } });
  const run = async (args: string[], env?: Env) => {
    const { child, finished } = start(args, env);
    child.stdin.end();
    const result = await finished;
    return { ...result, json: /^[{[]/.test(result.stdout) ? JSON.parse(result.stdout) : undefined };
  };
  const text = (name: string) => readFileSync(join(cwd, name), 'utf8');
  return {
    cwd,
    start,
    run,
    text,
    console: async (...args: string[]) => (await run(['console', ...args, '-f', 'json'])).json,
    read: (name: string) => JSON.parse(text(name)),
    write: (name: string, content: string | Buffer) => writeFileSync(join(cwd, name), content),
  };
}

export type Cli = ReturnType<typeof commandIn>;

/** The built `perplexity` command, in a folder of its own, pointed at the stand-in. */
export const test = base.extend<{ cli: Cli; jev: JevServer }>({
  cli: async ({ chrome, devtools: _, folder, perplexity }, use) => {
    await use(commandIn(folder, { ...chrome.env, PERPLEXITY_BASE_URL: perplexity.origin }));
  },
  jev: async ({ folder: _ }, use) => {
    const jev = await new JevServer().start();
    await use(jev);
    jev.stop();
  },
});
