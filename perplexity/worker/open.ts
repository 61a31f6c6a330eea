import { JevwError } from '../../lib/protocol/errors';
import type { Seen } from '../page/readers';
import {
  finalAddress,
  isSameSite,
  isSameThread,
  isTemporary,
  threadId,
} from '../protocol/addresses';
import type { Params } from '../protocol/methods';
import { DRIFT_CURE, GateError, stopAt } from './gate-error';
import type { SiteCall } from './site-call';

const MOUNT_MS = 15_000;
const TOOLBAR_MS = 3000;
/** A challenge sometimes passes by itself. */
export const CHALLENGE_MS = 4000;

export function isOnSite(siteCall: SiteCall, url: string): boolean {
  return isSameSite(url, siteCall.baseUrl);
}

export async function load(siteCall: SiteCall, url: string): Promise<void> {
  await siteCall.session.open(url, siteCall.signal).catch((error) => {
    const isUnreachable = error instanceof JevwError && error.code === 'page.unreachable';
    throw isUnreachable ? new GateError('attach.navigate', error.message) : error;
  });
}

/** Waits for the app to mount, and stops at a wall. */
export async function ready(siteCall: SiteCall): Promise<Seen> {
  const isUp = (page: Seen) =>
    page.composer !== null && (!page.on_thread || page.bubbles + page.prose_count > 0);
  let page = await siteCall.pageUntil((seen) => isUp(seen) || seen.wall !== null, MOUNT_MS);
  if (page.wall?.error_code === 'site.challenge') {
    page = await siteCall.pageUntil((seen) => seen.wall === null, CHALLENGE_MS);
    page = page.wall ? page : await siteCall.pageUntil(isUp, MOUNT_MS);
  }
  // A notice of a limit does not keep a thread from being read. Sending checks for it again.
  stopAt(page.wall?.error_code === 'site.quota' ? null : page.wall);
  if (!isOnSite(siteCall, page.url)) {
    throw new GateError(
      'attach.navigate',
      `The tab is at ${page.url}, not on Perplexity. If that is a sign-in, finish it.`,
    );
  }
  stopAt(await siteCall.read('signedOut'));
  if (!isUp(page)) {
    const what = page.on_thread ? 'no thread; it may have been deleted' : 'no box for a question';
    throw new GateError('attach.navigate', `${page.url} shows ${what}. ${DRIFT_CURE}`);
  }
  return page.hasToolbar ? page : siteCall.pageUntil((seen) => seen.hasToolbar, TOOLBAR_MS);
}

function checkAddress(siteCall: SiteCall, url: string): void {
  // Loading an address with a question in it sends that question.
  if (!isOnSite(siteCall, url) || isTemporary(url) || new URL(url).searchParams.has('q')) {
    throw new GateError(
      'attach.navigate',
      `"${url}" is not a thread of ${siteCall.baseUrl}. Give a thread's address.`,
    );
  }
}

type Wish = Partial<Pick<Params<'open'>, 'url' | 'new_thread' | 'reload'>>;

export async function open(siteCall: SiteCall, { url, new_thread, reload }: Wish): Promise<Seen> {
  const wanted = new_thread ? undefined : url;
  if (wanted !== undefined) {
    checkAddress(siteCall, wanted);
  }
  const here = await siteCall.session.url();
  const isHere = isOnSite(siteCall, here);
  if (new_thread || !isHere) {
    await load(siteCall, wanted ?? siteCall.baseUrl);
  } else if (wanted !== undefined && (reload || !isSameThread(wanted, here))) {
    await load(siteCall, wanted);
  } else if (reload) {
    await load(siteCall, finalAddress(here) ?? siteCall.baseUrl);
  }
  const page = await ready(siteCall);
  if (page.wall && !reload && !new_thread && !isTemporary(page.url)) {
    // The notice of a limit stays until the page is loaded again, even once the limit has renewed.
    return open(siteCall, { url, reload: true });
  }
  if (new_thread && (page.on_thread || page.bubbles > 0)) {
    throw new GateError(
      'attach.still-thread',
      `The home page led to the thread ${page.url}. ${DRIFT_CURE}`,
    );
  }
  if (wanted !== undefined && threadId(wanted) !== undefined && !page.on_thread) {
    throw new GateError(
      'attach.navigate',
      `${wanted} led to ${page.url}. The thread may have been deleted; start a new one.`,
    );
  }
  const created = here === '' || here === 'about:blank';
  siteCall.gateState.gates.attach = { ok: true, created, tab_count: 1, url: page.url };
  return page;
}

/** The page, with the composer free to be used. */
export async function clearedComposer(siteCall: SiteCall): Promise<Seen> {
  let page = await ready(siteCall);
  stopAt(page.wall);
  if (page.generating) {
    // The stop button can linger after an answer's end.
    page = await siteCall.pageUntil((seen) => !seen.generating, MOUNT_MS);
  }
  if (page.generating) {
    throw new GateError(
      'submit.busy',
      'The thread is still answering. Wait for it, or start a new thread.',
    );
  }
  for (let covers = 0; page.covered && covers < 2; covers++) {
    await siteCall.act('CLICK', 'dismiss');
    page = await siteCall.read('state');
  }
  return page;
}
