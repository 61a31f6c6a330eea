import type { Task } from '../decide/decider';
import { steadyPart } from '../flows/afresh';
import { isSignedAddress } from '../flows/secrets';
import { flowId, loadFlow, markFlow } from '../flows/store';
import type { Flow } from '../protocol/flow';
import type { RunEnd } from '../run/run';
import { withDoubt } from './flow-doubt';
import { learnFlow } from './learn-flow';
import type { ActiveRun } from './state/active-runs';
import type { Services } from './state/services';

/** Gives a run its flow, and learns from how it ends. No trouble with flows ever fails a run. */
export async function withFlow(
  services: Services,
  run: ActiveRun,
  task: Task,
  loop: () => Promise<RunEnd>,
): Promise<RunEnd> {
  const { options, state } = run;
  if (run.entry === 'start' && !options.no_replay && !task.isQuestion) {
    await takeUpFlow(services, run, run.summary.run_id).catch(() => {});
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
      await learnFlow(run, flow).catch(() => {});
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
  if (!flow) {
    return;
  }
  const { in_doubt } = await withDoubt(services, flow);
  await markFlow(id, { last_run: runId, in_doubt });
  if (!in_doubt && followsValues(flow, options.vars)) {
    const { goal, text, steps, whole, taught_here } = flow;
    state.replay = { goal, text, steps, whole, taught_here };
  }
}

function followsValues({ goal, vars: taught, fixed, whole }: Flow, vars: Flow['vars']): boolean {
  const steady = steadyPart(goal, vars);
  return (
    fixed.every((name) => taught[name] === vars[name]) &&
    steady === steadyPart(goal, taught) &&
    (steady === undefined || !whole)
  );
}
