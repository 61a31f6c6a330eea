import { on, once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import WebSocket from 'ws';
import { EXTENSION_ID } from '../../lib/protocol/identity';

const WORKER_URL = `chrome-extension://${EXTENSION_ID}/background.js`;
const CLOSE_MS = 15_000;

/** Looks into the browser over connections that last one command, and so change nothing in it. */
export class DevTools {
  readonly home: string;

  constructor(home: string) {
    this.home = home;
  }

  get origin() {
    return `http://127.0.0.1:${this.#endpoint.port}`;
  }

  get #endpoint() {
    const file = join(this.home, 'profile', 'DevToolsActivePort');
    const [port, browserPath] = readFileSync(file, 'utf8').split('\n');
    return { port, browserPath };
  }

  async targets(): Promise<{ id: string; type: string; url: string; title: string }[]> {
    return (await fetch(`${this.origin}/json/list`)).json();
  }

  /** Sends one command to the tab, cross-site frame or worker whose address contains `urlPart`. */
  async send(urlPart: string, method: string, params = {}) {
    const { id } = await this.#find(urlPart);
    const socket = new WebSocket(`${this.origin.replace('http', 'ws')}/devtools/page/${id}`);
    try {
      await once(socket, 'open');
      socket.send(JSON.stringify({ id: 1, method, params }));
      for (;;) {
        const reply = JSON.parse(String((await once(socket, 'message'))[0]));
        if (reply.error) {
          throw new Error(`${method}: ${reply.error.message}`);
        }
        if (reply.id === 1) {
          return reply.result;
        }
      }
    } finally {
      socket.close();
    }
  }

  /** Evaluates in the page's own world. A function is called with `argument`; promises are awaited. */
  async evaluate(
    urlPart: string,
    code: string | ((argument: never) => unknown),
    argument?: unknown,
  ) {
    const expression = typeof code === 'string' ? code : `(${code})(${JSON.stringify(argument)})`;
    const params = { expression, awaitPromise: true, returnByValue: true };
    const { result, exceptionDetails } = await this.send(urlPart, 'Runtime.evaluate', params);
    if (exceptionDetails) {
      throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
    }
    return result.value;
  }

  inWorker(code: string | ((argument: never) => unknown), argument?: unknown) {
    return this.evaluate(WORKER_URL, code, argument);
  }

  async stopWorker() {
    await fetch(`${this.origin}/json/close/${(await this.#find(WORKER_URL)).id}`);
  }

  /**
   * Returns once the tabs have gone. DevTools closes a tab by asking its document, and one that is
   * being replaced never answers (crbug.com/536385539), so each new document is asked as it arrives.
   */
  async closeTabs(matches: (tab: { id: string; url: string }) => boolean) {
    const { port, browserPath } = this.#endpoint;
    const socket = new WebSocket(`ws://127.0.0.1:${port}${browserPath}`);
    let sent = 0;
    const send = (method, params) => socket.send(JSON.stringify({ id: ++sent, method, params }));
    const closing = new Map();
    const signal = AbortSignal.timeout(CLOSE_MS);
    let isListed = false;
    try {
      await once(socket, 'open');
      send('Target.setDiscoverTargets', { discover: true, filter: [{ type: 'page' }] });
      for await (const [message] of on(socket, 'message', { signal })) {
        const { id, method, params } = JSON.parse(String(message));
        const { targetId, url } = params?.targetInfo ?? {};
        if (method === 'Target.targetDestroyed') {
          closing.delete(params.targetId);
        } else if (targetId && (closing.has(targetId) || matches({ id: targetId, url }))) {
          closing.set(targetId, url);
          send('Target.closeTarget', { targetId });
        }
        isListed ||= id === 1;
        if (isListed && closing.size === 0) {
          return;
        }
      }
    } catch (cause) {
      throw new Error(`These tabs did not close: ${[...closing.values()]}`, { cause });
    } finally {
      socket.close();
    }
  }

  async #find(urlPart: string) {
    const matching = async () => (await this.targets()).filter(({ url }) => url.includes(urlPart));
    await expect.poll(matching, `a tab at ${urlPart}`).not.toEqual([]);
    const found = await matching();
    return found.find(({ url }) => url === urlPart) ?? found[0];
  }
}
