import { readFileSync } from 'node:fs';
import { loadavg } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { expect, test } from '../../e2e/support/fixtures';
import { OPTIONS_URL, openWide, save } from '../../e2e/ui/support/options-page';
import { storeSampleReceipts } from './sample-receipts';

const SIZES = [25_000, 50_000, 100_000];

async function timed(what: string, work: () => Promise<unknown>) {
  const started = performance.now();
  await work();
  const seconds = ((performance.now() - started) / 1000).toFixed(2);
  console.log(`${what}: ${seconds} s (load ${loadavg()[0].toFixed(1)})`);
}

const entries = (page: Page) => page.locator('.entries a');
const lineCount = (text: string) => text.split('\n').length - 1;

test('export and the viewer, with up to 100,000 receipts', async ({
  attached,
  devtools,
  jevw,
  folder,
}) => {
  const report = join(folder, 'report.html');
  let stored = 0;
  for (const size of SIZES) {
    await storeSampleReceipts(devtools, stored, size);
    stored = size;
    await timed(`jevw receipts, ${size}`, async () =>
      expect(lineCount((await jevw(['receipts'])).stdout)).toBe(size),
    );
    await timed(`jevw receipts --html, ${size}`, async () =>
      expect((await jevw(['receipts', '--html', report])).code).toBe(0),
    );
  }

  const page = await openWide(attached, 'about:blank');
  await page.addInitScript(() => {
    window.longest = 0;
    new PerformanceObserver((tasks) => {
      window.longest = Math.max(window.longest, ...tasks.getEntries().map((t) => t.duration));
    }).observe({ type: 'longtask' });
  });
  for (const [name, url] of [
    ['report', pathToFileURL(report).href],
    ['viewer', `${OPTIONS_URL}#receipts`],
  ]) {
    await timed(`${name}: open`, async () => {
      await page.goto(url);
      await entries(page).nth(49).waitFor();
    });
    await timed(`${name}: show the run of 10,000 steps`, async () => {
      await page.evaluate("location.hash = 'receipts/long'");
      await page.locator('.timeline > li').nth(99).waitFor();
    });
    await timed(`${name}: find the oldest entry`, async () => {
      await page.getByRole('searchbox').fill('single-0');
      await entries(page).getByText('Goal single-0').waitFor();
    });
    await timed(`${name}: download all`, async () => {
      const download = page.waitForEvent('download');
      await page.getByRole('button', { name: 'Download all' }).click();
      expect(lineCount(readFileSync(await (await download).path(), 'utf8'))).toBe(stored);
    });
    console.log(`${name}: longest task ${await page.evaluate('longest')} ms`);
  }

  await page.getByRole('link', { name: 'Settings' }).click();
  await timed('retention down to 80,000', () =>
    save(page, { 'retention.receipts': '80000' }, /were deleted/),
  );
});
