import { browser } from 'wxt/browser';
import { problem } from '../../wording/problem';
import { hasActingAddress, mayActAgain } from '../activity/acting-addresses';
import type { DrivenTab } from '../driven-tab';
import { unlessUnscriptable } from '../see/ask-top';
import type { Attempt } from './attempt';
import { Refused } from './refused';

type Way = 'back' | 'forward';

interface History {
  currentIndex: number;
  entries: { url: string }[];
}

/** Returns why it may have had no effect, and leaves the settling to its caller. */
export async function moveInHistory(attempt: Attempt, way: Way) {
  const { tab, signal } = attempt;
  const link = await tab.top(signal).catch(unlessUnscriptable);
  if (await mayRepeatAct(tab, way, { maySkip: !link })) {
    throw new Refused('act.unsupported-op/history-act');
  }
  const byBrowser = () => browser.tabs[way === 'back' ? 'goBack' : 'goForward'](tab.id);
  await attempt.arm();
  // The browser's own move passes over the pages that a script left, so it serves only where no script can run.
  await attempt.send(1, () =>
    link ? attempt.ask({ link }, way, {}) : byBrowser().catch(() => {}),
  );
  await attempt.verdict();
  const nowhere = way === 'back' ? 'act.no-effect/no-history' : 'act.no-effect/no-forward';
  return attempt.effects.length === 0 ? problem(nowhere) : undefined;
}

/** Chrome asks the server again for any page that it has not kept. Only the debugger tells which comes next. */
async function mayRepeatAct({ id, cdp }: DrivenTab, way: Way, { maySkip }: { maySkip: boolean }) {
  const history = await cdp.send<History>('Page.getNavigationHistory').catch(() => undefined);
  if (!history) {
    return hasActingAddress(id);
  }
  const { entries, currentIndex: at } = history;
  const ahead = way === 'back' ? entries.slice(0, at).reverse() : entries.slice(at + 1);
  const reachable = maySkip ? ahead : ahead.slice(0, 1);
  return (await Promise.all(reachable.map(({ url }) => mayActAgain(id, url)))).includes(true);
}
