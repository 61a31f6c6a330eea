import type { Listed } from '../page/routes';
import { finalAddress, isTemporary, threadId } from '../protocol/addresses';
import type { Params, Result } from '../protocol/methods';
import { isSameText, showsQuestion } from '../protocol/same-question';
import type { Turn } from '../protocol/shapes';
import { addresser, readLibrary } from './library';
import { isOnSite, open } from './open';
import type { SiteCall } from './site-call';

/** The site's clock is known only to the second, and a little late. */
const CLOCK_SLACK_MS = 2000;
/** A question that was on its way when the caller died has this long to show. */
const ARRIVAL_MS = 2500;
const MOST_UNDATED = 20;

type Status = Result<'find'>['status'];

/** Looks for a thread that began with this question since it was typed. */
export async function findInLibrary(
  siteCall: SiteCall,
  turn: Turn,
  exclude: string[],
): Promise<{ status: Status; url?: string }> {
  const isRecent = ({ updatedAt }: Listed, at: number, skewMs: number) =>
    updatedAt === null
      ? at < MOST_UNDATED
      : Date.parse(updatedAt) - skewMs >= Date.parse(turn.filled_at) - CLOCK_SLACK_MS;
  const library = await readLibrary(siteCall, (threads, skewMs) =>
    threads.slice(-1).some((last) => !isRecent(last, threads.length - 1, skewMs)),
  );
  if (!library) {
    return { status: 'unknown' };
  }
  const others = new Set(exclude.map((url) => threadId(url) ?? url));
  const candidates = library.threads.filter(
    (thread, at) => isRecent(thread, at, library.skewMs) && !others.has(thread.id),
  );
  let status: Status = 'unsent';
  for (const { id } of candidates.toReversed()) {
    const [entry] = (await siteCall.read('threadEntries', id)) ?? [];
    if (entry && isSameText(entry.question, turn.question)) {
      return { status: 'sent', url: (await addresser(siteCall))(id) };
    }
    status = !entry || showsQuestion(entry.question, turn.question) ? 'unknown' : status;
  }
  return { status };
}

/** A follow-up is unsent only if neither the page nor the site's record of the thread has it. */
async function findInThread(siteCall: SiteCall, turn: Turn, url: string, reload: boolean) {
  await open(siteCall, { url, reload });
  if ((await siteCall.progress(turn)).found) {
    return { status: 'sent', url } as const;
  }
  const last = (await siteCall.read('threadEntries', threadId(url) ?? ''))?.at(-1);
  const isAbsent = last && (turn.repeats || !showsQuestion(last.question, turn.question));
  return { status: isAbsent ? 'unsent' : 'unknown' } as const;
}

export async function find(
  siteCall: SiteCall,
  { turn, exclude }: Params<'find'>,
): Promise<Result<'find'>> {
  const here = await siteCall.session.url();
  const isShown = isOnSite(siteCall, here) && (await siteCall.progress(turn)).found;
  // A temporary address cannot be loaded again, so the tab must stay on it.
  if (isShown && turn.url === null && isTemporary(here)) {
    return { status: 'sent', turn };
  }
  await open(siteCall, {});
  const look = (isSecond: boolean): Promise<{ status: Status; url?: string }> =>
    turn.url === null
      ? findInLibrary(siteCall, turn, exclude)
      : findInThread(siteCall, turn, turn.url, isSecond);
  let found = await look(false);
  if (found.status !== 'sent') {
    await siteCall.pause(ARRIVAL_MS);
    found = await look(true);
  }
  const isOthers = exclude.some((url) => threadId(url) === threadId(here));
  const inTab = isShown && turn.url === null && !isOthers ? finalAddress(here) : null;
  const url = found.url ?? inTab;
  if (!url) {
    return { status: found.status, turn };
  }
  return {
    status: 'sent',
    turn: { ...turn, url: finalAddress((await open(siteCall, { url })).url) ?? url },
  };
}
