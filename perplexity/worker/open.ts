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
import { DRIFT_CURE, Halt, stopAt } from './halt';
import type { Visit } from './visit';

const MOUNT_MS = 15_000;
const TOOLBAR_MS = 3000;
/** A challenge sometimes passes by itself. */
export const CHALLENGE_MS = 4000;

export function isOnSite(visit: Visit, url: string): boolean {
  return isSameSite(url, visit.baseUrl);
}

export async function load(visit: Visit, url: string): Promise<void> {
  await visit.session.open(url, visit.signal).catch((error) => {
    const isUnreachable = error instanceof JevwError && error.code === 'page.unreachable';
    throw isUnreachable ? new Halt('attach.navigate', error.message) : error;
  });
}

/** Waits for the app to mount, and stops at a wall. */
export async function ready(visit: Visit): Promise<Seen> {
  const isUp = (page: Seen) =>
    page.composer !== null && (!page.on_thread || page.bubbles + page.prose_count > 0);
  let page = await visit.pageUntil((seen) => isUp(seen) || seen.wall !== null, MOUNT_MS);
  if (page.wall?.error_code === 'site.challenge') {
    page = await visit.pageUntil((seen) => seen.wall === null, CHALLENGE_MS);
    page = page.wall ? page : await visit.pageUntil(isUp, MOUNT_MS);
  }
  // A notice of a limit does not keep a thread from being read. Sending checks for it again.
  stopAt(page.wall?.error_code === 'site.quota' ? null : page.wall);
  if (!isOnSite(visit, page.url)) {
    throw new Halt(
      'attach.navigate',
      `The tab is at ${page.url}, not on Perplexity. If that is a sign-in, finish it.`,
    );
  }
  stopAt(await visit.read('signedOut'));
  if (!isUp(page)) {
    const what = page.on_thread ? 'no thread; it may have been deleted' : 'no box for a question';
    throw new Halt('attach.navigate', `${page.url} shows ${what}. ${DRIFT_CURE}`);
  }
  return page.hasToolbar ? page : visit.pageUntil((seen) => seen.hasToolbar, TOOLBAR_MS);
}

function checkAddress(visit: Visit, url: string): void {
  // Loading an address with a question in it sends that question.
  if (!isOnSite(visit, url) || isTemporary(url) || new URL(url).searchParams.has('q')) {
    throw new Halt(
      'attach.navigate',
      `"${url}" is not a thread of ${visit.baseUrl}. Give a thread's address.`,
    );
  }
}

type Wish = Partial<Pick<Params<'open'>, 'url' | 'new_thread' | 'reload'>>;

export async function open(visit: Visit, { url, new_thread, reload }: Wish): Promise<Seen> {
  const wanted = new_thread ? undefined : url;
  if (wanted !== undefined) {
    checkAddress(visit, wanted);
  }
  const here = await visit.session.url();
  const isHere = isOnSite(visit, here);
  if (new_thread || !isHere) {
    await load(visit, wanted ?? visit.baseUrl);
  } else if (wanted !== undefined && (reload || !isSameThread(wanted, here))) {
    await load(visit, wanted);
  } else if (reload) {
    await load(visit, finalAddress(here) ?? visit.baseUrl);
  }
  const page = await ready(visit);
  if (page.wall && !reload && !new_thread && !isTemporary(page.url)) {
    // The notice of a limit stays until the page is loaded again, even once the limit has renewed.
    return open(visit, { url, reload: true });
  }
  if (new_thread && (page.on_thread || page.bubbles > 0)) {
    throw new Halt(
      'attach.still-thread',
      `The home page led to the thread ${page.url}. ${DRIFT_CURE}`,
    );
  }
  if (wanted !== undefined && threadId(wanted) !== undefined && !page.on_thread) {
    throw new Halt(
      'attach.navigate',
      `${wanted} led to ${page.url}. The thread may have been deleted; start a new one.`,
    );
  }
  const created = here === '' || here === 'about:blank';
  visit.account.gates.attach = { ok: true, created, tab_count: 1, url: page.url };
  return page;
}

/** The page, with the composer free to be used. */
export async function clearedComposer(visit: Visit): Promise<Seen> {
  let page = await ready(visit);
  stopAt(page.wall);
  if (page.generating) {
    // The stop button can linger after an answer's end.
    page = await visit.pageUntil((seen) => !seen.generating, MOUNT_MS);
  }
  if (page.generating) {
    throw new Halt(
      'submit.busy',
      'The thread is still answering. Wait for it, or start a new thread.',
    );
  }
  for (let covers = 0; page.covered && covers < 2; covers++) {
    await visit.act('CLICK', 'dismiss');
    page = await visit.read('state');
  }
  return page;
}
