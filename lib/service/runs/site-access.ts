import { browser } from 'wxt/browser';

/** The user can limit an extension to some sites, in chrome://extensions. */
export function mayReach(url: string): Promise<boolean> {
  const { protocol, hostname } = new URL(url);
  return browser.permissions
    .contains({ origins: [`${protocol}//${hostname}/*`] })
    .catch(() => true);
}
