import { steadyPart } from '../flows/afresh';
import { isSignedAddress } from '../flows/secrets';
import { flowId, loadFlow, markFlow } from '../flows/store';
import type { Flow } from '../protocol/flow';
import type { RunEnd } from '../run/run';
import { withDoubt } from './flow-doubt';
import { type Learner, learnFlow } from './learn-flow';
import type { Plan } from './run-setup';
import type { Services } from './services';

/** Gives a run its flow, and learns from how it ends. No trouble with flows ever fails a run. */
export async function withFlow(
  services: Services,
  learner: Learner,
  loop: () => Promise<RunEnd>,
): Promise<RunEnd> {
  const { plan, setup } = learner;
  const { options, state } = plan;
  if (plan.entry === 'start' && !options.no_replay && !setup.task.isQuestion) {
    await takeUpFlow(services, plan, setup.context.runId).catch(() => {});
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
      await learnFlow(learner, flow).catch(() => {});
    }
  }
}

async function takeUpFlow(services: Services, { options, state }: Plan, runId: string) {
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
