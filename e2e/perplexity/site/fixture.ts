import { test as base } from '../../support/fixtures';
import type { Options } from './options.mjs';
import { start } from './start.mjs';

export { expect } from '../../support/fixtures';

export type PerplexitySite = Awaited<ReturnType<typeof start>>;

/** Each test gets a stand-in of its own, which starts with `test.use({ perplexityOptions })`. */
export const test = base.extend<{
  perplexityOptions: Partial<Options>;
  perplexity: PerplexitySite;
}>({
  perplexityOptions: [{}, { option: true }],
  perplexity: async ({ perplexityOptions }, use) => {
    const site = await start(perplexityOptions);
    await use(site);
    await site.stop();
  },
});
