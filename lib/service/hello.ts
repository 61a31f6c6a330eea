import { browser } from 'wxt/browser';
import type { Result } from '../protocol/requests';

const NAME_KEY = 'browserName';

let name: Promise<string> | undefined;

export async function hello(): Promise<Result<'hello'>> {
  name ??= profileName();
  return {
    version: browser.runtime.getManifest().version,
    name: await name,
    user_agent: navigator.userAgent,
  };
}

/** Chrome does not tell an extension its profile's name, so one is made up once and kept. */
async function profileName(): Promise<string> {
  const stored = (await browser.storage.local.get(NAME_KEY))[NAME_KEY];
  if (typeof stored === 'string') {
    return stored;
  }
  const brand = navigator.userAgent.includes('Edg/') ? 'edge' : 'chrome';
  const made = `${'brave' in navigator ? 'brave' : brand}-${crypto.randomUUID().slice(0, 4)}`;
  await browser.storage.local.set({ [NAME_KEY]: made });
  return made;
}
