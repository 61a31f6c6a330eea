import type { SourceList } from '../page/answer';
import type { Wanted } from '../page/turns';
import { isTemporary } from '../protocol/addresses';
import type { Params, Result } from '../protocol/methods';
import { GateError, stopAt } from './gate-error';
import type { SiteCall } from './site-call';
import { checkThread, notOnPage } from './wait';

/** The list fills after the text has settled. Without a count to reach, it must stand still this long. */
const STILL_MS = 1200;
const FILL_MS = 8000;

async function readList(siteCall: SiteCall, from: SourceList['from'], announced: number | null) {
  let [count, grewAt] = [0, performance.now()];
  const isFull = ({ length }: unknown[]) => {
    if (length !== count) {
      [count, grewAt] = [length, performance.now()];
    }
    const stillMs = performance.now() - grewAt;
    return announced && count > 0
      ? count >= announced || stillMs > 4 * STILL_MS
      : stillMs > STILL_MS;
  };
  const sources = await siteCall.until(() => siteCall.read('listedSources', from), isFull, FILL_MS);
  return sources.length > 0 ? { from, sources } : undefined;
}

/** The sources as the page lists them, for when the site's record cannot be read. */
async function shownSources(siteCall: SiteCall, turn: Wanted, announced: number | null) {
  const ways = await siteCall.read('sourceWays', turn);
  const isClicked = ways.button && (await siteCall.act('CLICK', 'sources', { rung: 1 })).rung !== 0;
  siteCall.gateState.gates.expand = isClicked ? 'clicked' : 'none';
  const pane = isClicked || ways.pane ? await readList(siteCall, 'pane', announced) : undefined;
  if (pane || !ways.links) {
    return pane;
  }
  await siteCall.act('CLICK', 'links-tab', { rung: 2 });
  siteCall.gateState.gates.expand = 'clicked';
  const links = await readList(siteCall, 'links', announced);
  await siteCall.act('CLICK', 'answer-tab', { rung: 2 });
  await siteCall.until(
    () => siteCall.progress(turn),
    ({ chars }) => chars > 0,
    FILL_MS,
  );
  return links;
}

export async function extract(
  siteCall: SiteCall,
  params: Params<'extract'>,
): Promise<Result<'extract'>> {
  const { gates } = siteCall.gateState;
  const turn = params.turn ?? (await siteCall.read('lastTurn'));
  if (!turn) {
    stopAt((await siteCall.read('state')).wall);
    throw new GateError('extract.empty', 'The tab shows no question. Open a thread first.');
  }
  const scrolled = await siteCall.read('reveal', turn);
  gates.scroll = {
    ...scrolled,
    warning: scrolled.settled ? undefined : 'complete.scroll-unsettled',
  };
  gates.expand = 'none';
  const { wall, url } = await siteCall.progress(turn);
  stopAt(wall);
  if (params.turn && !isTemporary(url)) {
    checkThread(params.turn, url);
  }
  let read = await siteCall.read('answer', { turn });
  if (read?.sources_from === 'chips' && (read.chips > 0 || read.announced)) {
    const list = await shownSources(siteCall, turn, read.announced);
    await siteCall.read('reveal', turn);
    read = await siteCall.read('answer', { turn, list });
  }
  if (!read) {
    throw notOnPage();
  }
  if (read.text === '') {
    throw new GateError(
      'extract.empty',
      'The answer has no text: it has not begun, or is a picture or a file. Look at its thread.',
    );
  }
  gates.extract = { ok: true, chars: read.text.length };
  return { ...read, url: read.url || (params.turn?.url ?? '') };
}
