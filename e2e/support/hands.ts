import { randomUUID } from 'node:crypto';
import type { Connection } from '../../host/connection';
import type { Snapshot } from '../../lib/protocol/snapshot';
import type { DevTools } from './devtools';
import { test as base } from './fixtures';
import type { Site } from './site';

export { expect } from './fixtures';

/** Single steps in a session of the test's own, with rows named as a person would name them. */
class Hands {
  readonly session = randomUUID();
  seen!: Snapshot;
  readonly #client: Connection;
  readonly #site: Site;
  readonly #devtools: DevTools;

  constructor(client: Connection, site: Site, devtools: DevTools) {
    this.#client = client;
    this.#site = site;
    this.#devtools = devtools;
  }

  /** Serves and opens a page. Its global `hits` counts in memory, where jevw cannot see it. */
  async open(html: string) {
    const url = this.#site.page(`<script>window.hits = []</script>${html}`);
    this.seen = await this.#client.call('open', { session: this.session, url });
    return this.seen;
  }

  async snapshot() {
    this.seen = await this.#client.call('snapshot', { session: this.session });
    return this.seen;
  }

  idx(name: string, context = '') {
    const row = this.seen.rows.find(
      (each) => each.name === name && (each.context ?? '').includes(context),
    );
    if (!row) {
      throw new Error(`No row "${name}" among ${JSON.stringify(this.seen.rows)}`);
    }
    return row.idx;
  }

  async act(op, row?: string | number, more = {}) {
    const target = typeof row === 'string' ? this.idx(row) : row;
    const result = await this.#client.call('act', { session: this.session, op, target, ...more });
    this.seen = result.snapshot;
    return result;
  }

  click(row: string | number, more = {}) {
    return this.act('CLICK', row, more);
  }

  /** Evaluates in the page that was opened. */
  page(code: string) {
    return this.#devtools.evaluate(this.#site.url(), code);
  }

  /** Evaluates in the worker, with `tabId` set to the session's tab. */
  async worker(code: string) {
    const { tabs } = await this.#client.call('tabs', {});
    const tab = tabs.findLast(({ session }) => session === this.session);
    return this.#devtools.inWorker(`(async (tabId) => ${code})(${tab?.id})`);
  }
}

export const test = base.extend<{ hands: Hands }>({
  hands: async ({ client, site, devtools }, use) => {
    const hands = new Hands(client, site, devtools);
    await use(hands);
    await client.call('close', { session: hands.session });
  },
});
