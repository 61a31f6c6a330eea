const PREFIX = /^(?:[a-z*]+:\/\/|https?(?::\/|\/\/)|\/\/)?(?:\*?\.)?/i;

/** A site as people write one: `example.com`, `*.example.com`, or a whole URL. */
export function addressOfSite(site: string): URL | undefined {
  // A URL drops its scheme's default port, and no web site is on this one's.
  const address = `ftp://${site.trim().replace(PREFIX, '')}`;
  return URL.canParse(address) ? new URL(address) : undefined;
}

export function hostOfSite(site: string): string | undefined {
  return addressOfSite(site)?.hostname.replace(/\.$/, '');
}

/** True when the address is on one of the sites or a subdomain of one. An empty list allows all. */
export function hostAllowed(url: string, sites: readonly string[]): boolean {
  if (sites.length === 0 || url.startsWith('about:')) {
    return true;
  }
  const address = url.replace(/^blob:/, '');
  const host = URL.canParse(address) ? new URL(address).hostname.replace(/\.$/, '') : '';
  return sites
    .map(hostOfSite)
    .some((allowed) => allowed && (host === allowed || host.endsWith(`.${allowed}`)));
}

export function isSiteName(site: string): boolean {
  return /^(\[[\da-f:]+\]|[\w-]+(\.[\w-]+)*)$/.test(hostOfSite(site) ?? '') && !/\s/.test(site);
}

/** The user's standing rules. No caller and no approval lifts them. */
export interface SiteRules {
  never: readonly string[];
  /** Empty for every site. */
  only: readonly string[];
  read_only: readonly string[];
  rehearse: readonly string[];
}

export const NO_SITE_RULES: SiteRules = { never: [], only: [], read_only: [], rehearse: [] };

/** In either, no write leaves the tab. They differ in how a run that tries one ends. */
export type WriteLimit = 'read_only' | 'rehearse';

/** The limit that the rules put on any of these addresses. */
export function limitAt(rules: SiteRules, ...urls: string[]): WriteLimit | undefined {
  return (['read_only', 'rehearse'] as const).find(
    (limit) =>
      rules[limit].length > 0 &&
      urls.some((url) => /^http/.test(url) && hostAllowed(url, rules[limit])),
  );
}

/** Which of the rules keeps jevw from this address, if any does. */
export function barredBy({ never, only }: SiteRules, url = ''): 'never' | 'only' | undefined {
  const address = url.replace(/^blob:/, '');
  if (!/^https?:/i.test(address) || !URL.canParse(address)) {
    return undefined;
  }
  if (never.length > 0 && hostAllowed(address, never)) {
    return 'never';
  }
  return hostAllowed(address, only) ? undefined : 'only';
}
