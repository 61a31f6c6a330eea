import { type BrowserContext, expect, type Page } from '@playwright/test';
import { EXTENSION_ID } from '../../../lib/protocol/identity';
import { review } from './popup-page';

export const OPTIONS_URL = `chrome-extension://${EXTENSION_ID}/options.html`;

const WIDE = { width: 1100, height: 760 };

export async function openWide(context: BrowserContext, url: string): Promise<Page> {
  const page = await context.newPage();
  await page.setViewportSize(WIDE);
  await page.goto(url);
  return page;
}

export const entries = (page: Page) => page.getByRole('list', { name: 'Runs' }).getByRole('link');
export const timeline = (page: Page) =>
  page.getByRole('region', { name: 'Steps' }).getByRole('listitem');

/** Reviews the state as a phone would show it. With POPUP_SHOTS, it also pictures it at full width. */
export async function reviewNarrow(page: Page, state: string): Promise<void> {
  if (process.env.POPUP_SHOTS) {
    await review(page, state);
  }
  await page.setViewportSize({ width: 360, height: 760 });
  await review(page, `${state}-narrow`);
  await page.setViewportSize(WIDE);
}

/** Fills fields, named by their path in the settings, and saves. */
export async function save(
  page: Page,
  fields: Record<string, string>,
  news: string | RegExp = 'Saved.',
) {
  for (const [name, value] of Object.entries(fields)) {
    await page.locator(`[id="${name}"]`).fill(value);
  }
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.locator('.save').getByRole('status')).toHaveText(news);
}

/** Runs in one of the extension's pages or its worker: one write to its database. */
export function writeTo([store, method, ...args]) {
  return new Promise((resolve, reject) => {
    indexedDB.open('jevw').onsuccess = ({ target: { result: database } }) => {
      const transaction = database.transaction(store, 'readwrite');
      transaction.objectStore(store)[method](...args);
      transaction.oncomplete = () => resolve(database.close());
      transaction.onabort = () => reject(transaction.error);
    };
  });
}
