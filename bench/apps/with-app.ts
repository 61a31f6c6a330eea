import { chmodSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { removeFolder, startBrowser, temporaryFolder } from '../../e2e/support/browser';
import { DevTools } from '../../e2e/support/devtools';
import { connect } from '../../host/connect';
import type { Connection } from '../../host/connection';
import type { App, Running } from './app';

export interface Bench {
  running: Running;
  client: Connection;
  devtools: DevTools;
  chrome: Awaited<ReturnType<typeof startBrowser>>;
}

const SIGNALS = { SIGINT: 130, SIGTERM: 143, SIGHUP: 129 };

/**
 * Installs and starts an application, and hands it to `use` with a browser that is signed in.
 * Everything is stopped and removed afterwards, also after an error or a signal.
 */
export async function withApp<T>(app: App, use: (bench: Bench) => Promise<T>): Promise<T> {
  await app.install();
  const cleanups: (() => unknown)[] = [];
  const starting = start(app, cleanups);
  let cleaning: Promise<void> | undefined;
  // What is still starting is waited for, or it would be left running.
  const cleanUp = () => (cleaning ??= starting.catch(() => {}).then(() => runAll(cleanups)));
  const onSignal = (signal: keyof typeof SIGNALS) =>
    cleanUp().then(() => process.exit(SIGNALS[signal]));
  for (const signal of Object.keys(SIGNALS)) {
    process.on(signal, onSignal);
  }
  try {
    return await use(await starting);
  } finally {
    await cleanUp();
    for (const signal of Object.keys(SIGNALS)) {
      process.off(signal, onSignal);
    }
  }
}

async function start(app: App, cleanups: (() => unknown)[]): Promise<Bench> {
  const folder = temporaryFolder();
  cleanups.push(() => removeFolder(folder));
  // Root runs some applications as another user.
  chmodSync(folder, 0o755);
  const running = await app.start(folder);
  cleanups.push(() => running.stop());
  const chrome = await startBrowser({ browserArgs: ['--disable-background-networking'] });
  cleanups.push(() => chrome.stop());
  const devtools = new DevTools(chrome.home);
  await signIn(running, devtools);
  const client = await connect(chrome.home);
  cleanups.push(() => client.close());
  return { running, client, devtools, chrome };
}

/** Playwright lets go afterwards, since it dismisses dialogs and hides background throttling. */
async function signIn(running: Running, devtools: DevTools) {
  const browser = await chromium.connectOverCDP(devtools.origin);
  try {
    for (const context of browser.contexts().slice(0, 1)) {
      const page = await context.newPage();
      await running.signIn(page);
      await page.close();
    }
  } finally {
    await browser.close();
  }
}

async function runAll(cleanups: (() => unknown)[]) {
  for (const cleanup of cleanups.toReversed()) {
    try {
      await cleanup();
    } catch (error) {
      console.error(`While cleaning up: ${error}`);
    }
  }
}
