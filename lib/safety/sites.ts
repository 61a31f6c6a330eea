/** The host name in a site as people write one: `example.com`, `*.example.com`, or a whole URL. */
export function hostOfSite(site: string): string | undefined {
  const bare = site.trim().replace(/^([a-z]+:\/\/)?(\*?\.)?/i, '');
  const address = `http://${bare}`;
  return URL.canParse(address) ? new URL(address).hostname.replace(/\.$/, '') : undefined;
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
