import { browser } from 'wxt/browser';
import { LIMITS } from '../protocol/limits';
import type { TabChoice } from '../protocol/run';
import { NO_SITE_RULES } from '../protocol/sites';
import { parsePageUrl } from '../validate/page-url';
import { ProblemError } from '../wording/word-problem';
import { FinishedSessions } from './finished-sessions';
import { createOwnTab, followActiveTabs } from './own-tabs';
import { RunQueue } from './run-queue';
import { loadSessions, type SavedSession, saveSessions } from './saved-sessions';
import type { SessionRequest, Sessions } from './session-api';
import { clearSiteBlocks } from './site-block';
import { TabSession } from './tab-session';
import { Interception } from './wire/interception';

/**
 * How many sessions are remembered after their tab closes, so that the error can say that it was
 * closed.
 */
const TABLESS_KEPT = 32;

/** The worker's sessions. Their tabs are remembered for as long as the browser runs. */
export function createSessions(): Sessions {
  const sessions = new Map<string, TabSession>();
  const busy = new Set<string>();
  const queue = new RunQueue(LIMITS.runs, LIMITS.queuedRuns);
  const finished = new FinishedSessions((tabId) =>
    restored.then(() => holderOf(tabId) !== undefined),
  );
  let lastChange: Promise<unknown> = Promise.resolve();
  const save = () => saveSessions([...sessions].map(([name, { saved }]) => [name, saved]));
  const add = (name: string, saved: SavedSession) => {
    const session = new TabSession(name, saved, save);
    sessions.set(name, session);
    return session;
  };
  const holderOf = (tabId: number) =>
    [...sessions.values()].find(({ stack }) => stack.held.some(({ id }) => id === tabId));

  async function restore(): Promise<void> {
    const [stored] = await Promise.all([loadSessions(), clearSiteBlocks(), finished.restore()]);
    for (const [name, saved] of stored) {
      add(name, saved).reattach(saved);
    }
  }

  async function obtain({ name, tab, create }: SessionRequest): Promise<TabSession> {
    const tabId = tab === undefined ? undefined : await usersTab(tab, { willLoad: create });
    const known = sessions.get(name);
    const holder = tabId === undefined ? known : holderOf(tabId);
    if (tabId !== undefined && holder === known) {
      known?.stack.switchTo(String(tabId));
    }
    const current = known?.stack.held.at(-1);
    if (known && current && (tabId ?? current.id) === current.id) {
      return known;
    }
    if (tabId === undefined && !create) {
      throw known
        ? new ProblemError('tab.closed/of-session', { session: name })
        : new ProblemError('session.none/no-tab', { session: name });
    }
    if (holder && holder !== known && busy.has(holder.name)) {
      throw new ProblemError('session.busy/tab', { session: holder.name });
    }
    const reservedRows = known?.saved.reservedRows ?? 0;
    // Tabs that a session leaves for another stay open: their content may be the user's work.
    holder?.release();
    known?.release();
    const held =
      tabId === undefined ? { id: await createOwnTab(), own: true } : { id: tabId, own: false };
    const session = add(name, { tabs: [held], reservedRows });
    save();
    return session;
  }

  /**
   * Changes run one at a time, because another caller could claim a new tab before it joins its
   * session.
   */
  function oneAtATime<T>(change: () => Promise<T>): Promise<T> {
    const changed = lastChange.then(change);
    lastChange = changed.catch(() => {});
    return changed;
  }

  async function lend<T>(request: SessionRequest, work: (session: TabSession) => Promise<T>) {
    const session = await oneAtATime(() => obtain(request));
    finished.remove(request.name);
    forgetTabless();
    const { site, allowSites = [], rules = NO_SITE_RULES, pauseWords = [] } = request;
    session.pauseWords = pauseWords;
    return session.lend({ site, allowSites, rules }, () => work(session));
  }

  function forgetTabless(): void {
    const tabless = [...sessions.values()].filter(
      ({ name, stack }) => stack.held.length === 0 && !busy.has(name),
    );
    for (const session of tabless.slice(0, -TABLESS_KEPT)) {
      session.release();
      sessions.delete(session.name);
    }
  }

  async function closeFinished(name: string): Promise<void> {
    const session = sessions.get(name);
    const isFree = () => !busy.has(name);
    if (session && isFree() && !(await finished.areTakenOver(session.stack.held)) && isFree()) {
      await session.close();
    }
  }

  async function exclusively<T>(name: string, work: () => Promise<T>): Promise<T> {
    if (busy.has(name)) {
      throw new ProblemError('session.busy/name', { session: name });
    }
    busy.add(name);
    try {
      await restored;
      return await work();
    } finally {
      busy.delete(name);
    }
  }

  followActiveTabs();
  Interception.settleOrphans();
  const restored = restore();

  return {
    use: (request, work) =>
      exclusively(request.name, async () => {
        const { turn, tab, create } = request;
        if (!turn) {
          return lend(request, work);
        }
        // "The active tab" is the one that the user saw as they asked, however long the wait.
        const pinned = tab === 'active' ? await usersTab(tab, { willLoad: create }) : tab;
        return queue.during(turn, () => lend({ ...request, tab: pinned }, work));
      }),
    retire(name) {
      for (const surplus of finished.add(name)) {
        void oneAtATime(() => closeFinished(surplus));
      }
    },
    close: (name) =>
      exclusively(name, async () => {
        const closed = (await sessions.get(name)?.close()) ?? false;
        sessions.delete(name);
        finished.remove(name);
        save();
        return closed;
      }),
    async bringToFront(name) {
      await restored;
      const id = sessions.get(name)?.stack.held.at(-1)?.id;
      const tab = id === undefined ? undefined : await browser.tabs.update(id, { active: true });
      if (!tab) {
        throw new ProblemError('tab.closed/of-run');
      }
      await browser.windows.update(tab.windowId, { focused: true });
    },
    async listTabs() {
      await restored;
      return (await browser.tabs.query({})).flatMap(({ id, url = '', title = '', active }) =>
        id === undefined ? [] : { id, url, title, active, session: holderOf(id)?.name },
      );
    },
  };
}

/** The id of a tab that the user names. Throws unless it shows a page that can be driven. */
async function usersTab(choice: TabChoice, { willLoad = false }): Promise<number> {
  const [tab] =
    choice === 'active'
      ? await browser.tabs.query({ active: true, lastFocusedWindow: true })
      : [await browser.tabs.get(choice).catch(() => undefined)];
  if (tab?.id === undefined) {
    throw new ProblemError('tab.not-found/no-such-tab', { tab: String(choice) });
  }
  const url = tab.url || tab.pendingUrl || 'about:blank';
  if (!(willLoad && url === 'about:blank')) {
    parsePageUrl(url);
  }
  return tab.id;
}
