import { ArrowLeft, PanelRight, ReceiptText, Settings } from 'lucide-preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { RunSummary } from '../../protocol/run';
import { isLive } from '../../wording/run-state';
import { TopBar } from '../top-bar';
import { type Draft, EMPTY_DRAFT, saveDraft } from './draft';
import { GoalForm } from './goal-form';
import { OtherRuns } from './other-runs';
import { RecentRuns } from './recent-runs';
import { RunView } from './run-view';
import { SavedFlows } from './saved-flows';
import { moveToPanel, useSurface } from './surface';
import { draftOf } from './use-again';
import { firstToShow, markSeen, useSeen, useShownId } from './use-shown-run';
import { useWorker } from './use-worker';
import { Welcome } from './welcome';

export function App({ savedDraft }: { savedDraft: Draft }) {
  const surface = useSurface();
  const [draft, setDraft] = useState(savedDraft);
  const [shownId, setShownId] = useShownId();
  const { client, runs, receipts, trouble } = useWorker(shownId);
  const shown = runs.find((run) => run.run_id === shownId);
  const loaded = client !== undefined;
  useSeen(client, runs, shown);

  useLayoutEffect(() => {
    if (loaded) {
      setShownId((named) => named ?? firstToShow(runs));
    }
  }, [loaded]);

  function changeDraft(next: Draft): void {
    setDraft(next);
    void saveDraft(next);
  }

  function leave(run: RunSummary): void {
    markSeen(run, runs);
    setShownId(undefined);
  }

  function reuse(run: RunSummary): void {
    changeDraft(draftOf(run));
    leave(run);
  }

  function follow(runId: string): void {
    setShownId(runId);
    void moveToPanel(surface, runId);
  }

  function started(runId: string): void {
    changeDraft({ ...EMPTY_DRAFT, address: draft.address });
    follow(runId);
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
          {surface.kind === 'popup' && (
            <button
              type="button"
              class="plain"
              title="Open the side panel"
              aria-label="Open the side panel"
              onClick={() => moveToPanel(surface, shownId)}
            >
              <PanelRight />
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
        {client && (
          <OtherRuns
            client={client}
            runs={runs.filter((run) => run !== shown && isLive(run))}
            onShow={setShownId}
          />
        )}
        {client && shown && (
          <RunView
            key={shownId}
            client={client}
            run={shown}
            receipts={receipts}
            onReuse={reuse}
            onContinued={follow}
          />
        )}
        {client && !shown && (
          <>
            {runs.length === 0 && <Welcome />}
            <GoalForm client={client} draft={draft} onChange={changeDraft} onStarted={started} />
            <SavedFlows client={client} onStarted={follow} />
            <RecentRuns runs={runs} onShow={setShownId} onReuse={reuse} />
          </>
        )}
      </main>
    </>
  );
}
