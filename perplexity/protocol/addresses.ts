const THREAD = /^\/(?:search|session|(?:projects|spaces)\/[^/]+)\/(?!new(?:\/|$))([^/]+)\/?$/;
const TEMPORARY = /^\/search\/new(?:\/|$)/;

function pathOf(url: string): string {
  return URL.canParse(url) ? new URL(url).pathname : '';
}

/** Undefined unless it is a thread's final address. */
export function threadId(url: string): string | undefined {
  return THREAD.exec(pathOf(url))?.[1];
}

/** A new thread is here at first, under an id that it does not keep. */
export function isTemporary(url: string): boolean {
  return TEMPORARY.test(pathOf(url));
}

/** Without a query or a fragment; null unless it is a thread's final address. */
export function finalAddress(url: string): string | null {
  return threadId(url) === undefined ? null : new URL(url).origin + pathOf(url);
}

export function isSameThread(one: string | null, other: string | null): boolean {
  const id = threadId(one ?? '');
  return id !== undefined && id === threadId(other ?? '');
}

/** With or without `www.` */
export function isSameSite(url: string, baseUrl: string): boolean {
  const host = (address: string) => new URL(address).host.replace(/^www\./, '');
  return URL.canParse(url) && host(url) === host(baseUrl);
}
