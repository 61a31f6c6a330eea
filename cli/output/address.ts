/** An address as a link on the page would give it: without its origin, if that is the page's. */
export function fromPage(url: string, page: string): string {
  const origin = URL.canParse(page) ? new URL(page).origin : page;
  const path = url.slice(origin.length);
  return url.startsWith(`${origin}/`) && !path.startsWith('//') ? path : url;
}
