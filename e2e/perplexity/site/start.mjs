import { once } from 'node:events';
import { createServer } from 'node:http';
import { checked, DEFAULTS } from './options.mjs';
import { Account } from './server/account.mjs';
import { answerTo } from './server/answer.mjs';
import { bundle } from './server/bundle.mjs';
import { connectPages } from './server/open-pages.mjs';
import { respond } from './server/respond.mjs';

/**
 * Serves a stand-in for the Perplexity web app on loopback.
 * @param {Partial<import('./options.mjs').Options>} [initial]
 */
export async function start(initial = {}) {
  const options = { ...DEFAULTS, ...checked(initial) };
  const script = await bundle();
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  const account = new Account(origin, options);
  const pages = connectPages(server, options);
  const requests = [];
  const set = (changes) => {
    Object.assign(options, checked(changes));
    return pages.update();
  };
  server.on('request', (incoming, response) =>
    respond({ account, options, script, requests, set }, incoming, response),
  );

  return {
    origin,
    url: (path = '/') => origin + path,
    /** Changes options at once; resolves when the open pages have them too. */
    set,
    /**
     * Each question that became a turn: `{ text, mode, model, thinking, files: [{ name, type, bytes }],
     * thread, url, at, endedAt, stopped, expected }`. Times are `Date.now()`; `endedAt` comes with the last text.
     */
    sends: account.sends,
    /** Questions turned away without a turn: as in `sends`, with `reason` 'quota', 'signed-out' or 'busy'. */
    refused: account.refused,
    /** `{ thread, title, via: 'page' | 'route', at }`. */
    deletions: account.deletions,
    /** Every request, as `{ method, path }`. */
    requests,
    /** `{ uuid, slug, title, url, turns }`, newest first. */
    threads: () => account.list(),
    /** Adds a finished thread with one turn a question. That is no send. */
    addThread: (...questions) => account.seed(questions),
    /** `{ markdown, opening, closing, sources: [{ name, site, url, snippet }], cited, followUps }`. */
    expected: (question) => answerTo(question, options, origin),
    /** Lets the streams go on that `stallMs` has paused, or is about to. */
    release: () => account.release(),
    async stop() {
      account.close();
      pages.close();
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
