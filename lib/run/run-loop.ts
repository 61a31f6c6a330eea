import { JevwError } from '../protocol/errors';
import { problem } from '../wording/problem';
import { explainEnd } from '../wording/word-problem';
import { runCycle } from './cycle';
import { stopAtQuestion } from './keep-question';
import { useValuesRead } from './read-step';
import type { Run, RunEnd } from './run';

/** Runs until the goal is verified, a budget is spent or the run is blocked. `state` is updated in place. */
export async function runLoop(run: Run): Promise<RunEnd> {
  const { clock, state } = run;
  useValuesRead(run);
  clock.start();
  try {
    await run.begin(run.signal);
    const end = await cycleToEnd(run);
    if (end.status !== 'done') {
      // The run's own reason for ending matters more than a tab that can no longer be read.
      state.downloads.push(...(await run.context.page.takeDownloads(run.signal).catch(() => [])));
    }
    return end;
  } catch (error) {
    return await endAfter(error, run);
  } finally {
    clock.stop();
    state.wallMs = clock.elapsedMs;
    await run.context.receipts.flush?.();
  }
}

async function cycleToEnd(run: Run): Promise<RunEnd> {
  const { max_cycles } = run.options;
  while (run.state.cycles < max_cycles) {
    run.signal.throwIfAborted();
    const end = await runCycle(run);
    if (end) {
      return end;
    }
  }
  return { status: 'exhausted', ...explainEnd('run.max-cycles/spent', { cycles: max_cycles }) };
}

async function endAfter(error: unknown, run: Run): Promise<RunEnd> {
  const { clock, options, stop } = run;
  if (stop.reason instanceof JevwError) {
    throw stop.reason;
  }
  if (stop.aborted) {
    return {
      status: 'blocked',
      ...explainEnd(stopAtQuestion(run) ?? problem('run.stopped/working')),
    };
  }
  if (clock.signal.aborted) {
    const code = (await run.isHung?.()) ? 'run.max-wall/page-hung' : 'run.max-wall/spent';
    return { status: 'exhausted', ...explainEnd(code, { seconds: options.max_wall_s }) };
  }
  if (
    error instanceof JevwError &&
    (error.code === 'gate.site' || error.code === 'gate.read-only')
  ) {
    return {
      status: 'blocked',
      error_code: error.code,
      reason: error.message,
      problem: error.problem,
    };
  }
  if (error instanceof JevwError && error.code === 'page.unresponsive') {
    return {
      status: 'exhausted',
      error_code: error.code,
      reason: error.message,
      problem: error.problem,
    };
  }
  throw error;
}
