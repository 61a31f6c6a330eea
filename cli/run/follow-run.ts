import type { Connection } from '../../host/connection';
import { JevwError } from '../../lib/protocol/errors';
import type { Question } from '../../lib/protocol/question';
import type { Receipt } from '../../lib/protocol/receipt';
import type { ParamsInput } from '../../lib/protocol/requests';
import type { RunResult, RunSummary } from '../../lib/protocol/run';
import { onInterrupt } from '../on-interrupt';
import { formatStep } from '../output/format-step';
import { note } from '../output/streams';
import type { ReceiptsFile } from '../receipts-file';
import type { Answerer } from './answerer';

const STOP_TIMEOUT_MS = 5000;

export type RunRequest =
  | { method: 'run'; params: ParamsInput<'run'> }
  | { method: 'resume'; params: ParamsInput<'resume'> };

/** Starts or resumes a run, shows and files its steps, and answers its questions until it ends. */
export async function followRun(
  browser: Connection,
  { method, params }: RunRequest,
  { answerer, receipts }: { answerer: Answerer; receipts: ReceiptsFile },
): Promise<RunResult> {
  let runId: string | undefined;
  let questionId: string | undefined;
  let asking = new AbortController();
  let lastOp: Receipt['op'] | undefined;
  let stopping = false;

  // Hanging up also stops a run, but leaves the step in flight without its outcome.
  function hangUp(): void {
    browser.fail(new JevwError('run.stopped', 'Stopped. `jevw receipts` shows what was done.'));
  }

  function stop(): void {
    if (stopping || runId === undefined) {
      hangUp();
      return;
    }
    stopping = true;
    asking.abort();
    browser.call('stop', { run_id: runId }).catch(hangUp);
    setTimeout(hangUp, STOP_TIMEOUT_MS).unref();
  }

  async function reply(run_id: string, question: Question, signal: AbortSignal): Promise<void> {
    const answer = await answerer.answer(question, signal);
    if (answer && !signal.aborted) {
      // It fails only when the question or the run is over, which the run's own result tells.
      await browser.call('answer', { run_id, question_id: question.id, answer }).catch(() => {});
    }
  }

  function onRun({ run_id, question }: RunSummary): void {
    runId = run_id;
    if (question?.id === questionId) {
      return;
    }
    questionId = question?.id;
    asking.abort();
    asking = new AbortController();
    if (question && !stopping) {
      reply(run_id, question, asking.signal).catch((error) => browser.fail(error));
    }
  }

  function onReceipt(receipt: Receipt): void {
    receipts.record(receipt);
    if (receipts.broken && !stopping) {
      stop();
    }
    if (receipt.result === 'unknown' || (receipt.op === 'WAIT' && lastOp === 'WAIT')) {
      return;
    }
    lastOp = receipt.op;
    note(formatStep(receipt), receipt.result === 'ok' ? undefined : 'yellow');
  }

  const stopListening = onInterrupt(stop);
  try {
    return await browser.call(method, params, (event) =>
      event.type === 'run' ? onRun(event.run) : onReceipt(event.receipt),
    );
  } finally {
    stopListening();
    asking.abort();
  }
}
