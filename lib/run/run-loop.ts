import { JevwError } from '../protocol/errors';
import { runCycle } from './cycle';
import type { Run, RunEnd } from './run';

const HUNG =
  'The page has stopped answering: one of its scripts is stuck. Check whether the last step took effect, and reload the tab.';

/** Runs until the goal is verified, a budget is spent or the run is blocked. `state` is updated in place. */
export async function runLoop(run: Run): Promise<RunEnd> {
  const { clock, state } = run;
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
  const reason = `The goal was not reached in ${max_cycles} cycles. Raise --max-cycles, or split the goal.`;
  return { status: 'exhausted', error_code: 'run.max-cycles', reason };
}

async function endAfter(error: unknown, run: Run): Promise<RunEnd> {
  const { clock, options, stop } = run;
  if (stop.reason instanceof JevwError) {
    throw stop.reason;
  }
  if (stop.aborted) {
    return { status: 'blocked', error_code: 'run.stopped', reason: 'The run was stopped.' };
  }
  if (clock.signal.aborted) {
    const cure = (await run.isHung?.()) ? HUNG : 'Raise --max-wall-s.';
    const reason = `The goal was not reached in ${options.max_wall_s} s. ${cure}`;
    return { status: 'exhausted', error_code: 'run.max-wall', reason };
  }
  if (error instanceof JevwError && error.code === 'gate.site') {
    return { status: 'blocked', error_code: error.code, reason: error.message };
  }
  if (error instanceof JevwError && error.code === 'page.unresponsive') {
    return { status: 'exhausted', error_code: error.code, reason: error.message };
  }
  throw error;
}
