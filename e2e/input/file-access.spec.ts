import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { EXTENSION_ID } from '../../lib/protocol/identity';
import { startBrowser } from '../support/browser';
import { runCli } from '../support/cli';
import { DevTools } from '../support/devtools';
import { expect, test } from '../support/fixtures';

test('uploads with "Allow access to file URLs" switched off', { tag: '@slow' }, async ({
  site,
  folder,
}) => {
  const { home, env, stop } = await startBrowser();
  const devtools = new DevTools(home);
  const jevw = (...args: string[]) => runCli([...args, '--json'], { env });
  try {
    const browser = await chromium.connectOverCDP(devtools.origin);
    const settings = await browser.contexts()[0].newPage();
    await settings.goto('chrome://extensions');
    await settings.evaluate(async (extensionId) => {
      await chrome.developerPrivate.updateProfileConfiguration({ inDeveloperMode: true });
      await chrome.developerPrivate.updateExtensionConfiguration({
        extensionId,
        fileAccess: false,
      });
    }, EXTENSION_ID);
    // The extension reloads.
    const info = () =>
      settings.evaluate((id) => chrome.developerPrivate.getExtensionInfo(id), EXTENSION_ID);
    await expect(async () => {
      expect(await info()).toMatchObject({ state: 'ENABLED', fileAccess: { isActive: false } });
      expect((await jevw('tabs')).code).toBe(0);
    }).toPass({ timeout: 30_000 });
    await browser.close();

    const file = join(folder, 'notes.txt');
    writeFileSync(file, 'Birds and bees');
    const url = site.page(
      `<input type=file onchange="fetch('/files', { method: 'POST', body: files[0] })">`,
    );
    const [{ idx }] = (await jevw('open', url)).json.rows;
    expect((await jevw('act', 'UPLOAD', String(idx), '--value', file)).json.ok).toBe(true);
    expect(site.requestsTo('/files').map(({ body }) => body)).toEqual(['Birds and bees']);
  } finally {
    await stop();
  }
});
