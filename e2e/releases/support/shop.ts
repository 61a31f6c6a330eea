import { test as base } from '../../perplexity/support/fixture';
import { LOOPBACK_ONLY, startBrowser } from '../../support/browser';
import { Site } from '../../support/site';
import { SHOP } from './lessons';

export { expect } from '../../support/fixtures';

interface Shop {
  /** Serves a page, and gives its address. */
  page(name: string, html: string): string;
  /** What the pages have told the server since the last call of `page`. */
  acts(): string[];
}

/** A browser in which `SHOP` is a server of the test's. */
export const test = base.extend<{ shop: Shop }, { shopSite: Site; bin: string | undefined }>({
  bin: [undefined, { scope: 'worker', option: true }],
  shopSite: [
    async ({ bin: _ }, use) => {
      const site = await new Site().start();
      await use(site);
      site.stop();
    },
    { scope: 'worker' },
  ],
  chrome: [
    async ({ shopSite, bin }, use) => {
      const rule = `=MAP ${new URL(SHOP).host} 127.0.0.1:${shopSite.port}, `;
      const chrome = await startBrowser({ bin, browserArgs: [LOOPBACK_ONLY.replace('=', rule)] });
      await use(chrome);
      await chrome.stop();
    },
    { scope: 'worker', timeout: 90_000 },
  ],
  shop: async ({ shopSite }, use) => {
    await use({
      page(name, html) {
        shopSite.requests.length = 0;
        shopSite.serve({ [`/${name}`]: html, '/act': '' });
        return `${SHOP}/${name}`;
      },
      acts: () => shopSite.requestsTo('/act').map(({ body }) => body),
    });
  },
});
