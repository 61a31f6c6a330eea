import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import WebSocket from 'ws';
import { EXTENSION_ID } from '../../lib/protocol/identity';

const WORKER_URL = `chrome-extension://${EXTENSION_ID}/background.js`;

/** Looks into the browser over connections that last one command, and so change nothing in it. */
export class DevTools {
  readonly home: string;

  constructor(home: string) {
    this.home = home;
  }

  get origin() {
    const file = join(this.home, 'profile', 'DevToolsActivePort');
    return `http://127.0.0.1:${readFileSync(file, 'utf8').split('\n')[0]}`;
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
    await this.closeTarget((await this.#find(WORKER_URL)).id);
  }

  async closeTarget(id: string) {
    await fetch(`${this.origin}/json/close/${id}`);
  }

  async #find(urlPart: string) {
    const matching = async () => (await this.targets()).filter(({ url }) => url.includes(urlPart));
    await expect.poll(matching, `a tab at ${urlPart}`).not.toEqual([]);
    const found = await matching();
    return found.find(({ url }) => url === urlPart) ?? found[0];
  }
}
