import type { Connection } from '../../host/connection';
import type { Answer, Question } from '../../lib/protocol/question';
import type { Receipt } from '../../lib/protocol/receipt';
import type { ParamsInput } from '../../lib/protocol/requests';
import type { RunResult, RunSummary } from '../../lib/protocol/run';
import { ProblemError } from '../../lib/wording/word-problem';

const STOP_TIMEOUT_MS = 5000;

export type RunRequest =
  | { method: 'run'; params: ParamsInput<'run'> }
  | { method: 'resume'; params: ParamsInput<'resume'> };

export interface Follower {
  onStart?(runId: string): void;
  onQueued?(place: number): void;
  /** Gets the intent (`unknown`) as well as the outcome. */
  onReceipt(receipt: Receipt): void;
  /** `signal` aborts when the question is over. Undefined leaves it to someone else. */
  answer(question: Question, signal: AbortSignal): Promise<Answer | undefined>;
  /** Stops the run once the step in flight has its outcome. */
  stop?: AbortSignal;
}

/** Hanging up also stops a run, but leaves the step in flight without its outcome. */
export function hangUp(browser: Connection): void {
  browser.fail(new ProblemError('run.stopped/hung-up'));
}

/** Starts or resumes a run, and passes on its steps and questions until it ends. */
export async function followRun(
  browser: Connection,
  { method, params }: RunRequest,
  follower: Follower,
): Promise<RunResult> {
  let runId: string | undefined;
  let questionId: string | undefined;
  let asking = new AbortController();

  function stop(): void {
    asking.abort();
    if (runId === undefined) {
      hangUp(browser);
      return;
    }
    browser.call('stop', { run_id: runId }).catch(() => hangUp(browser));
    setTimeout(() => hangUp(browser), STOP_TIMEOUT_MS).unref();
  }

  async function reply(run_id: string, question: Question, signal: AbortSignal): Promise<void> {
    const answer = await follower.answer(question, signal);
    if (answer && !signal.aborted) {
      // It fails only when the question or the run is over, which the run's own result tells.
      await browser.call('answer', { run_id, question_id: question.id, answer }).catch(() => {});
    }
  }

  function onRun({ run_id, question, queued, result }: RunSummary): void {
    if (runId === undefined) {
      follower.onStart?.(run_id);
    }
    runId = run_id;
    if (queued) {
      follower.onQueued?.(queued);
    }
    // A stop that was sent while disconnected found no run, so it is sent again.
    if (follower.stop?.aborted && !result) {
      browser.call('stop', { run_id }).catch(() => {});
    }
    if (question?.id === questionId) {
      return;
    }
    questionId = question?.id;
    asking.abort();
    asking = new AbortController();
    if (question && !follower.stop?.aborted) {
      reply(run_id, question, asking.signal).catch((error) => browser.fail(error));
    }
  }

  follower.stop?.throwIfAborted();
  follower.stop?.addEventListener('abort', stop);
  try {
    return await browser.call(method, params, (event) => {
      if (event.type === 'run') {
        onRun(event.run);
      } else if (event.type === 'receipt') {
        follower.onReceipt(event.receipt);
      }
    });
  } finally {
    follower.stop?.removeEventListener('abort', stop);
    asking.abort();
  }
}
