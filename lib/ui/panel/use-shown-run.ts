import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { browser } from 'wxt/browser';
import type { Client } from '../../protocol/client';
import { RUN_TO_SHOW } from '../../protocol/identity';
import type { RunSummary } from '../../protocol/run';
import { isLive } from '../../wording/run-state';
import { runToOpenOn } from './run-book';
import { useSurface } from './surface';

const SEEN_KEY = 'popup-seen-run';

/** The id of the run that is shown, if any. The popup and a notification can name one. */
export function useShownId() {
  const { kind } = useSurface();
  const [shownId, show] = useState<string>();
  useEffect(() => {
    const { session } = browser.storage;
    async function take(): Promise<void> {
      const runId = (await session.get(RUN_TO_SHOW))[RUN_TO_SHOW];
      if (typeof runId === 'string' && runId !== '') {
        show(runId);
        await session.remove(RUN_TO_SHOW);
      }
    }
    const onChanged = (changes: object) => void (RUN_TO_SHOW in changes && take());
    void take();
    // The popup would take back what it has just left for the panel.
    if (kind === 'panel') {
      session.onChanged.addListener(onChanged);
    }
    return () => session.onChanged.removeListener(onChanged);
  }, []);
  return [shownId, show] as const;
}

export function firstToShow(runs: RunSummary[]): string | undefined {
  return runToOpenOn(runs, localStorage.getItem(SEEN_KEY))?.run_id;
}

export function markSeen(run: RunSummary, runs: RunSummary[]): void {
  if (run === runs[0]) {
    // A run that was continued has a new ending to be seen.
    localStorage.setItem(SEEN_KEY, isLive(run) ? '' : run.run_id);
  }
}

/** Tells the worker which endings are before the user's eyes: the shown run's, or else all those in the list. */
export function useSeen(client: Client | undefined, runs: RunSummary[], shown?: RunSummary): void {
  const { kind, windowId } = useSurface();
  const endings = (shown ? [shown] : runs).filter(({ phase }) => phase === 'ended');
  const key = endings.map(({ run_id }) => run_id).join();

  // A paused run stays in front: the user closes the popup to sign in, and comes back to continue.
  useLayoutEffect(() => {
    if (shown && shown.phase !== 'blocked') {
      markSeen(shown, runs);
    }
  }, [shown]);

  useEffect(() => {
    async function tell(): Promise<void> {
      const isInFront = kind !== 'panel' || (await browser.windows.get(windowId)).focused;
      if (key !== '' && isInFront && !document.hidden) {
        await client?.call('seen', { run_id: shown?.run_id });
      }
    }
    // A lost connection is reported by the page as a whole.
    const check = () => void tell().catch(() => {});
    check();
    browser.windows.onFocusChanged.addListener(check);
    document.addEventListener('visibilitychange', check);
    return () => {
      browser.windows.onFocusChanged.removeListener(check);
      document.removeEventListener('visibilitychange', check);
    };
  }, [client, key, shown?.run_id]);
}
