import { ProblemError } from '../wording/word-problem';

const LOCAL_HOST = /^(localhost|127\.\d+\.\d+\.\d+|\[::1\])(:\d+)?([/?#]|$)/i;
const BARE_HOST = /^[\p{L}\p{N}-]+(\.[\p{L}\p{N}-]+)+(:\d+)?([/?#]|$)/u;
const BROWSER_SCHEME =
  /^(chrome(-[a-z]+)?|edge|brave|about|devtools|view-source|file|data|blob|javascript):$/;
const WEB_STORE = /^(chromewebstore\.google\.com\/|chrome\.google\.com\/webstore)/;

/** Reads an address as a person types it, and refuses one that an extension cannot drive. */
export function parsePageUrl(input: string): string {
  const address = withScheme(input.trim());
  if (!URL.canParse(address)) {
    throw new ProblemError('args.url/invalid', { url: input });
  }
  const url = new URL(address);
  if (BROWSER_SCHEME.test(url.protocol) || WEB_STORE.test(url.host + url.pathname)) {
    throw new ProblemError('page.restricted/address', { url: input });
  }
  if (url.protocol !== 'http:' && url.protocol !== 'https:') {
    throw new ProblemError('args.url/invalid', { url: input });
  }
  return url.href;
}

function withScheme(address: string): string {
  if (LOCAL_HOST.test(address)) {
    return `http://${address}`;
  }
  return BARE_HOST.test(address) ? `https://${address}` : address;
}
