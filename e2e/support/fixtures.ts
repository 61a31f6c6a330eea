import { type BrowserContext, test as base, chromium } from '@playwright/test';
import { connect } from '../../host/connect';
import type { Connection } from '../../host/connection';
import { removeFolder, startBrowser, temporaryFolder } from './browser';
import { type CliOptions, runCli } from './cli';
import { DevTools } from './devtools';
import { startDokuWiki } from './dokuwiki';
import { startGitea } from './gitea';
import { Site } from './site';

export { expect } from '@playwright/test';

interface WorkerFixtures {
  headed: boolean;
  /** Extra flags for the browser. */
  browserArgs: { flags: string[] };
  chrome: Awaited<ReturnType<typeof startBrowser>>;
}

interface TestFixtures {
  site: Site;
  folder: string;
  devtools: DevTools;
  jevw(args: string[], options?: CliOptions): ReturnType<typeof runCli>;
  client: Connection;
  attached: BrowserContext;
  gitea: Awaited<ReturnType<typeof startGitea>>;
  dokuwiki: Awaited<ReturnType<typeof startDokuWiki>>;
}

function standalone<T>(make: () => T | Promise<T>, dispose: (made: T) => unknown) {
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  return async ({}, use: (made: T) => Promise<void>) => {
    const made = await make();
    await use(made);
    await dispose(made);
  };
}

export function running<T extends { stop(): unknown }>(start: () => Promise<T>) {
  return standalone(start, (server) => server.stop());
}

export const test = base.extend<TestFixtures, WorkerFixtures>({
  headed: [false, { scope: 'worker', option: true }],
  browserArgs: [{ flags: [] }, { scope: 'worker', option: true }],

  chrome: [
    async ({ headed, browserArgs }, use) => {
      const chrome = await startBrowser({ headed, browserArgs: browserArgs.flags });
      await use(chrome);
      await chrome.stop();
    },
    { scope: 'worker', timeout: 90_000 },
  ],

  site: running(() => new Site().start()),
  gitea: running(startGitea),
  dokuwiki: running(startDokuWiki),
  folder: standalone(temporaryFolder, removeFolder),

  // The fixtures that reach the browser depend on this one, so each test's tabs close after it.
  devtools: async ({ chrome }, use) => {
    const devtools = new DevTools(chrome.home);
    const before = new Set((await devtools.targets()).map(({ id }) => id));
    await use(devtools);
    await devtools.closeTabs(({ id }) => !before.has(id));
  },

  jevw: async ({ chrome, devtools: _ }, use) => {
    await use((args, options) =>
      runCli(args, { ...options, env: { ...chrome.env, ...options?.env } }),
    );
  },

  client: async ({ chrome, devtools: _ }, use) => {
    const client = await connect(chrome.home);
    await use(client);
    client.close();
  },

  attached: async ({ devtools }, use) => {
    const browser = await chromium.connectOverCDP(devtools.origin);
    await use(browser.contexts()[0]);
    await browser.close();
  },
});
