import { followsValues } from '../../flows/afresh';
import { learnFlow } from '../../flows/learn';
import { isSignedAddress } from '../../flows/secrets';
import { flowId, loadFlow, markFlow } from '../../flows/store';
import type { Flow } from '../../protocol/flow';
import type { Task } from '../../protocol/task';
import type { RunEnd } from '../../run/run';
import { readReceipts } from '../../storage/receipts/receipt-store';
import type { ActiveRun } from '../state/active-runs';
import type { Services } from '../state/services';

/** Gives a run its flow, and learns from how it ends. No trouble with flows ever fails a run. */
export async function withFlow(
  services: Services,
  run: ActiveRun,
  task: Task,
  loop: () => Promise<RunEnd>,
): Promise<RunEnd> {
  const { options, state } = run;
  if (run.entry === 'start' && !options.no_replay && !options.flow && !task.isQuestion) {
    await takeUpFlow(services, run, run.summary.run_id).catch(() => {});
  }
  if (run.entry === 'start' && options.flow && state.replay?.steps.length === 0) {
    state.notebook = { kept: (await loadFlow(options.flow).catch(() => undefined))?.plan };
  }
  let end: RunEnd | undefined;
  try {
    end = await loop();
    return end;
  } finally {
    const { flow, steps } = state;
    if (flow && steps.some(({ once, receipt }) => once && receipt.result === 'unknown')) {
      await markFlow(flow.id, { in_doubt: true }).catch(() => {});
    } else if (flow && end?.status === 'done') {
      await learnFlow(run, run.summary.run_id, flow).catch(() => {});
    }
  }
}

async function takeUpFlow(services: Services, { options, state }: ActiveRun, runId: string) {
  const { url } = state;
  if (isSignedAddress(url)) {
    return;
  }
  const id = await flowId({ ...options, url });
  state.flow = { id, url };
  const flow = await loadFlow(id);
  if (!flow || flow.recorded) {
    return;
  }
  const { in_doubt } = await withDoubt(services, flow);
  await markFlow(id, { last_run: runId, in_doubt });
  if (!in_doubt && followsValues(flow, options.vars)) {
    const { goal, text, steps, whole, taught_here, plan } = flow;
    state.replay = plan ? undefined : { goal, text, steps, whole, taught_here };
    state.notebook = plan && { kept: plan };
  }
}

/** A run that died with the browser marked nothing on its flow, but its receipts tell. */
export async function withDoubt({ database, runs }: Services, flow: Flow): Promise<Flow> {
  const { in_doubt, last_run } = flow;
  // The step that a live run is taking is `unknown` too.
  if (in_doubt || last_run === undefined || runs.find(last_run)) {
    return flow;
  }
  const { receipts } = await readReceipts(database, last_run);
  return { ...flow, in_doubt: receipts.some(({ result }) => result === 'unknown') };
}
