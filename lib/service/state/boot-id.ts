import { browser } from 'wxt/browser';

const BOOT_KEY = 'boot';

let boot: Promise<string> | undefined;

/** Names this start of the browser. It stays the same across workers, for as long as tab ids are valid. */
export function bootId(): Promise<string> {
  boot ??= browser.storage.session.get(BOOT_KEY).then(async ({ [BOOT_KEY]: stored }) => {
    if (typeof stored === 'string') {
      return stored;
    }
    const made = crypto.randomUUID();
    await browser.storage.session.set({ [BOOT_KEY]: made });
    return made;
  });
  return boot;
}
