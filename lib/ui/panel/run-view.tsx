import { AppWindow, Download, Play, RotateCcw, Square } from 'lucide-preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Client } from '../../protocol/client';
import type { Receipt } from '../../protocol/receipt';
import type { RunSummary } from '../../protocol/run';
import { workerSource } from '../../storage/receipts/source';
import { isLive, shownState } from '../../wording/run-state';
import { ErrorNote } from '../error-note';
import { Outcome } from '../outcome';
import { PageLink } from '../page-link';
import { downloadReceipts } from '../receipt-export';
import { RunStatus } from '../run-status';
import { showQuote } from '../show-quote';
import { useAction } from '../use-action';
import { QuestionCard } from './question-card';
import { StepList } from './step-list';
import { untilStarted } from './until-started';

interface Props {
  client: Client;
  run: RunSummary;
  receipts: Receipt[];
  onReuse(run: RunSummary): void;
  onContinued(runId: string): void;
}

export function RunView({ client, run, receipts, onReuse, onContinued }: Props) {
  const action = useAction();
  const title = useRef<HTMLHeadingElement>(null);
  const { run_id, phase, question } = run;
  const live = isLive(run);
  const stop = () => client.call('stop', { run_id });
  const dismiss = () => client.call('dismiss', { run_id });
  const showTab = () => client.call('show_tab', { run_id, session: run.session });
  const resume = () =>
    untilStarted((onEvent) => client.call('resume', { run_id }, onEvent)).then(onContinued);

  // The control that had the keyboard has just gone. A heading takes it, where Enter does nothing.
  useLayoutEffect(() => {
    if (!question) {
      title.current?.focus();
    }
  }, [live, question?.id]);

  return (
    <>
      <div class="field">
        <h2 class="goal" tabIndex={-1} ref={title} title={run.goal}>
          {run.goal}
        </h2>
        <div class="row muted">
          <span class="state" role="status">
            <RunStatus state={shownState(run)} />
          </span>
          <PageLink url={run.result?.url || run.url} />
        </div>
      </div>
      {run.queued && <p class="muted">Queued: number {run.queued} in line.</p>}
      {question && (
        <QuestionCard key={question.id} client={client} runId={run_id} question={question} />
      )}
      {!live && <Outcome run={run} onShowQuote={showQuote} />}
      <StepList receipts={receipts} live={live} />
      <div class="actions field">
        <ErrorNote message={action.error} />
        <div class="row">
          {live && (
            <button type="button" onClick={() => action.start(stop)}>
              <Square />
              Stop
            </button>
          )}
          {phase === 'blocked' && (
            <button type="button" class="primary" onClick={() => action.start(resume)}>
              <Play />
              Continue
            </button>
          )}
          {phase === 'blocked' && (
            <button type="button" onClick={() => action.start(dismiss)}>
              Give up
            </button>
          )}
          {phase === 'ended' && (
            <button type="button" onClick={() => onReuse(run)}>
              <RotateCcw />
              Use again
            </button>
          )}
          <button type="button" class="plain last" onClick={() => action.start(showTab)}>
            <AppWindow />
            Go to tab
          </button>
          <button
            type="button"
            class="plain"
            title="Download receipts"
            aria-label="Download receipts"
            disabled={receipts.length === 0}
            onClick={() => action.start(() => downloadReceipts(workerSource(client), run_id))}
          >
            <Download />
          </button>
        </div>
      </div>
    </>
  );
}
