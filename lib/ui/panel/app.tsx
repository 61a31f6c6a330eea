import { useLayoutEffect, useState } from 'preact/hooks';
import { flowOfRowsSession, isRowsSession } from '../../protocol/batch';
import type { RunSummary } from '../../protocol/run';
import { isLive } from '../../wording/run-state';
import { TopBar } from '../top-bar';
import { type Draft, EMPTY_DRAFT, saveDraft } from './draft';
import { FlowsView, openNext } from './flows/flows-view';
import { GoalForm } from './goal-form';
import { ListView } from './list/list-view';
import { useList } from './list/use-list';
import { OtherRuns } from './other-runs';
import { PanelNav } from './panel-nav';
import { RecentRuns } from './recent-runs';
import { RunningBatches } from './rows/batch-progress';
import { RunView } from './run-view';
import { moveToPanel, useSurface } from './surface';
import { draftOf } from './use-again';
import { firstToShow, markSeen, useSeen, useShownId } from './use-shown-run';
import { useWorker } from './use-worker';
import { useView, ViewPanel, ViewTabs } from './view-tabs';
import { Welcome } from './welcome';

export function App({ savedDraft }: { savedDraft: Draft }) {
  const surface = useSurface();
  const [draft, setDraft] = useState(savedDraft);
  const [shownId, setShownId] = useShownId();
  const { client, runs, receipts, trouble } = useWorker(shownId);
  const shown = runs.find((run) => run.run_id === shownId);
  const [view, chooseView] = useView(() => setShownId(undefined));
  const list = useList();
  const loaded = client !== undefined;
  useSeen(client, runs, shown);

  useLayoutEffect(() => {
    if (loaded && view === 'goal') {
      setShownId((named) => named ?? firstToShow(runs));
    }
  }, [loaded]);

  // The notification of a batch names its session, and leads to its flow's page.
  const batchToShow = shownId !== undefined && isRowsSession(shownId) ? shownId : undefined;
  useLayoutEffect(() => {
    if (batchToShow) {
      openNext(flowOfRowsSession(batchToShow));
      void chooseView('flows');
    }
  }, [batchToShow]);

  function changeDraft(next: Draft): void {
    setDraft(next);
    void saveDraft(next);
  }

  function leave(run: RunSummary): void {
    markSeen(run, runs);
    setShownId(undefined);
    void chooseView('goal');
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
        <PanelNav shown={shown} onLeave={leave} />
      </TopBar>
      <main class="stack">
        {client && !shown && <ViewTabs view={view} onChoose={chooseView} />}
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
        {client && <RunningBatches client={client} />}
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
          <ViewPanel view={view}>
            {view === 'goal' && (
              <>
                {runs.length === 0 && <Welcome />}
                <GoalForm
                  client={client}
                  draft={draft}
                  onChange={changeDraft}
                  onStarted={started}
                />
                <RecentRuns runs={runs} onShow={setShownId} onReuse={reuse} />
              </>
            )}
            {view === 'list' && <ListView list={list} />}
            {view === 'flows' && <FlowsView key={batchToShow} client={client} onStarted={follow} />}
          </ViewPanel>
        )}
      </main>
    </>
  );
}
