import { randomUUID } from 'node:crypto';
import { PerplexityError, type Site, siteClient } from '../../../perplexity/protocol';
import { test as base } from './fixture';

export { expect } from './fixture';

/** `tab` is the worker's methods, in a background tab of its own on the stand-in. */
export const test = base.extend<{ tab: Site }>({
  tab: async ({ client, perplexity }, use) => {
    await use(siteClient(client, { session: randomUUID(), base_url: perplexity.origin }));
  },
});

export function failureOf(work: Promise<unknown>) {
  return work.then(
    (result) => Promise.reject(new Error(`It did not fail: ${JSON.stringify(result)}`)),
    (error) => (error instanceof PerplexityError ? error.failure : Promise.reject(error)),
  );
}

export function file(name: string, bytes: Buffer, mime = 'text/plain') {
  return { path: `/files/${name}`, name, mime, base64: bytes.toString('base64') };
}
