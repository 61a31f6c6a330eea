import { recordRequest } from '../../lib/step/record-request';
import type { Listed } from '../page/routes';
import { finalAddress, threadId } from '../protocol/addresses';
import type { Params, Result } from '../protocol/methods';
import { GateError } from './gate-error';
import { open } from './open';
import type { SiteCall } from './site-call';

const PAGE_SIZE = 50;
const SIDEBAR_MS = 3000;

/** Newest first, until `isEnough`. Null if any page could not be read. */
export async function readLibrary(
  siteCall: SiteCall,
  isEnough: (threads: Listed[], skewMs: number) => boolean,
): Promise<{ threads: Listed[]; skewMs: number } | null> {
  const known = new Map<string, Listed>();
  for (let offset = 0; ; ) {
    const page = await siteCall.read('libraryPage', { offset, limit: PAGE_SIZE });
    if (!page) {
      return null;
    }
    const before = known.size;
    for (const thread of page.threads) {
      known.set(thread.id, thread);
    }
    // The site may give fewer than were asked for, so only a page with nothing new is the end.
    const threads = [...known.values()];
    if (known.size === before || isEnough(threads, page.skewMs)) {
      return { threads, skewMs: page.skewMs };
    }
    offset += page.threads.length;
  }
}

/** The routes give no address. The site's own links show which of its forms is in use. */
export async function addresser(siteCall: SiteCall): Promise<(id: string) => string> {
  const links = (await siteCall.read('sidebar')).map(({ url }) => url);
  const folder = links.some((url) => new URL(url).pathname.startsWith('/session/'))
    ? 'session'
    : 'search';
  return (id) =>
    links.find((url) => threadId(url) === id) ?? new URL(`/${folder}/${id}`, siteCall.baseUrl).href;
}

export async function history(
  siteCall: SiteCall,
  params: Params<'history'>,
): Promise<Result<'history'>> {
  const { query = '', limit = Number.POSITIVE_INFINITY } = params;
  const matching = <T extends { title: string }>(threads: T[]) =>
    threads
      .filter(({ title }) => title.toLowerCase().includes(query.toLowerCase()))
      .slice(0, limit);
  await open(siteCall, {});
  const library = await readLibrary(siteCall, (threads) => matching(threads).length >= limit);
  if (library) {
    const addressOf = await addresser(siteCall);
    const threads = matching(library.threads).map(({ id, title, updatedAt }) => ({
      id,
      title,
      url: addressOf(id),
      updated_at: updatedAt,
    }));
    return { threads, complete: true };
  }
  const links = await siteCall.until(
    () => siteCall.read('sidebar'),
    ({ length }) => length > 0,
    SIDEBAR_MS,
  );
  const threads = links.flatMap(({ url, title }) => {
    const id = threadId(url);
    return id ? { id, title, url: finalAddress(url) ?? url, updated_at: null } : [];
  });
  return { threads: matching(threads), complete: false };
}

export async function thread(
  siteCall: SiteCall,
  { id }: Params<'thread'>,
): Promise<Result<'thread'>> {
  await open(siteCall, {});
  const entries = await siteCall.read('threadEntries', id);
  if (!entries?.length) {
    throw new GateError(
      'history.unavailable',
      `The site's record of the thread ${id} could not be read whole. Check that it still opens on the site.`,
    );
  }
  return { url: (await addresser(siteCall))(id), entries };
}

export async function forget(
  siteCall: SiteCall,
  { ids }: Params<'forget'>,
): Promise<Result<'forget'>> {
  const wanted = [...new Set(ids.map((id) => threadId(new URL(id, siteCall.baseUrl).href) ?? id))];
  const find = (threads: Listed[], id: string) =>
    threads.find((thread) => thread.id === id || thread.uuid === id);
  await open(siteCall, {});
  const library = await readLibrary(siteCall, (threads) => wanted.every((id) => find(threads, id)));
  if (!library) {
    throw new GateError(
      'history.unavailable',
      'The library could not be read, so nothing was deleted. Delete the threads on the site.',
    );
  }
  const threads = [];
  for (const id of wanted) {
    const thread = find(library.threads, id);
    const error = thread ? await remove(siteCall, thread) : 'The library has no such thread.';
    threads.push({ id, title: thread?.title ?? '', deleted: error === undefined, error });
  }
  return { threads };
}

/** Returns what went wrong, if anything did. It is asked once, whatever comes of it. */
function remove(siteCall: SiteCall, { id, uuid, token }: Listed): Promise<string | undefined> {
  const { session, context, signal } = siteCall;
  return recordRequest(context, `delete the thread ${id}`, signal, async () => {
    const reply = await session.whileRequesting(() =>
      session.consult({ reader: 'removeThread', args: { uuid, token } }, signal),
    );
    const { deleted = false, status = 0 } = (reply ?? {}) as { deleted?: boolean; status?: number };
    const failure =
      status === 0
        ? 'The site did not answer. List the history to see.'
        : `The site answered ${status}.`;
    return deleted ? undefined : failure;
  });
}
