import { ArrowLeft, Hand, ReceiptText, Settings } from 'lucide-preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { RunSummary } from '../../lib/protocol/run';
import { TopBar } from '../../lib/ui/top-bar';
import { isLive } from '../../lib/wording/run-state';
import { type Draft, EMPTY_DRAFT, saveDraft } from './draft';
import { GoalForm } from './goal-form';
import { RecentRuns } from './recent-runs';
import { runToOpenOn } from './run-book';
import { RunView } from './run-view';
import { SavedFlows } from './saved-flows';
import { useWorker } from './use-worker';
import { Welcome } from './welcome';

const SEEN_KEY = 'popup-seen-run';

export function App({ savedDraft, inTab }: { savedDraft: Draft; inTab: boolean }) {
  const [draft, setDraft] = useState(savedDraft);
  const [shownId, setShownId] = useState<string>();
  const { client, runs, receipts, trouble } = useWorker(shownId);
  const shown = runs.find((run) => run.run_id === shownId);
  const asking = runs.find((run) => run !== shown && run.phase === 'asking');
  const loaded = client !== undefined;

  useLayoutEffect(() => {
    if (loaded) {
      setShownId(runToOpenOn(runs, localStorage.getItem(SEEN_KEY))?.run_id);
    }
  }, [loaded]);

  // A paused run stays in front: the user closes the popup to sign in, and comes back to continue.
  useLayoutEffect(() => {
    if (shown && shown.phase !== 'blocked') {
      markSeen(shown);
    }
  }, [shown]);

  function markSeen(run: RunSummary): void {
    if (run === runs[0]) {
      // A run that was continued has a new ending to be seen.
      localStorage.setItem(SEEN_KEY, isLive(run) ? '' : run.run_id);
    }
  }

  function changeDraft(next: Draft): void {
    setDraft(next);
    void saveDraft(next);
  }

  function leave(run: RunSummary): void {
    markSeen(run);
    setShownId(undefined);
  }

  function reuse(run: RunSummary): void {
    const atAddress = !run.session.startsWith('tab-') && run.url !== '';
    const place = atAddress ? ({ where: 'address', address: run.url } as const) : {};
    changeDraft({ ...EMPTY_DRAFT, goal: run.goal, ...place });
    leave(run);
  }

  function started(runId: string): void {
    changeDraft({ ...EMPTY_DRAFT, address: draft.address });
    setShownId(runId);
  }

  return (
    <>
      <TopBar>
        <nav class="row">
          {shown && (
            <button type="button" class="plain" onClick={() => leave(shown)}>
              <ArrowLeft />
              New goal
            </button>
          )}
          <a
            href={`/options.html#receipts/${shown?.run_id ?? ''}`}
            target="_blank"
            rel="noopener"
            title="Receipts"
            aria-label="Receipts"
          >
            <ReceiptText />
          </a>
          <a
            href="/options.html#settings"
            target="_blank"
            rel="noopener"
            title="Settings"
            aria-label="Settings"
          >
            <Settings />
          </a>
        </nav>
      </TopBar>
      <main class="stack">
        {trouble && (
          <p class="card neutral" role="status">
            {trouble}
          </p>
        )}
        {asking && (
          <button type="button" class="call warning" onClick={() => setShownId(asking.run_id)}>
            <Hand />
            <span class="clipped">Needs you: {asking.goal}</span>
          </button>
        )}
        {client && shown && (
          <RunView key={shownId} client={client} run={shown} receipts={receipts} onReuse={reuse} />
        )}
        {client && !shown && (
          <>
            {runs.length === 0 && <Welcome />}
            <GoalForm
              client={client}
              draft={draft}
              inTab={inTab}
              onChange={changeDraft}
              onStarted={started}
            />
            <SavedFlows client={client} onStarted={setShownId} />
            <RecentRuns runs={runs} onShow={setShownId} onReuse={reuse} />
          </>
        )}
      </main>
    </>
  );
}
