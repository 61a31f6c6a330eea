import { steadyPart } from '../flows/afresh';
import { recordSteps } from '../flows/record';
import { holdsToken, isSignedAddress, withoutTokens } from '../flows/secrets';
import { flowId, loadFlow, markFlow, saveFlow } from '../flows/store';
import type { RunEnd, RunSetup } from '../loop/run';
import { FLOW_VERSION, type Flow, flowSchema } from '../protocol/flow';
import { readReceipts } from '../receipts/receipt-store';
import type { Scrubber } from '../safety/scrubber';
import type { Plan } from './run-setup';
import type { Services } from './services';

interface Learner {
  plan: Plan;
  setup: RunSetup;
  scrubber: Scrubber;
}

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
      await learn(learner, flow).catch(() => {});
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
  const in_doubt = flow.in_doubt || (await wasCutOff(services, flow.last_run));
  await markFlow(id, { last_run: runId, in_doubt });
  if (!in_doubt && followsValues(flow, options.vars)) {
    const { goal, text, steps, whole, taught_here } = flow;
    state.replay = { goal, text, steps, whole, taught_here };
  }
}

/** A run that died with the browser marked nothing, but its receipts tell. */
async function wasCutOff({ database, runs }: Services, runId: string | undefined) {
  // The step that a live run is taking is `unknown` too.
  if (runId === undefined || runs.find(runId)) {
    return false;
  }
  const { receipts } = await readReceipts(database, runId);
  return receipts.some(({ result }) => result === 'unknown');
}

function followsValues({ goal, vars: taught, fixed, whole }: Flow, vars: Flow['vars']): boolean {
  const steady = steadyPart(goal, vars);
  return (
    fixed.every((name) => taught[name] === vars[name]) &&
    steady === steadyPart(goal, taught) &&
    (steady === undefined || !whole)
  );
}

async function learn({ plan, setup, scrubber }: Learner, { id, url }: Pick<Flow, 'id' | 'url'>) {
  const { runId } = setup.context;
  const { options, secretNames, files } = plan;
  const { goal, text, vars, expect, expect_url, pause_before, allow_site } = options;
  const checks = { expect, expect_url, pause_before, allow_site };
  const known = await loadFlow(id);
  const kept = stepsToKeep(plan, known);
  if (!kept || holdsToken([vars, checks])) {
    return;
  }
  const flow: Flow = {
    ...kept,
    v: FLOW_VERSION,
    id,
    url: withoutTokens(url),
    goal,
    text,
    vars,
    needs_caller: secretNames.length + files.length > 0 || holdsToken(url),
    checks,
    repairs: known ? known.repairs + Number(outline(known) !== outline(kept)) : 0,
    used_at: new Date().toISOString(),
    // This run left no commit in doubt, but one that began since still may.
    last_run: known?.last_run === runId ? undefined : known?.last_run,
    in_doubt: false,
  };
  await saveFlow(flowSchema.parse(scrubber.scrub(flow)));
}

function stepsToKeep({ options, state, secretNames }: Plan, known: Flow | undefined) {
  if (!state.replay) {
    const taught = recordSteps({ ...options, secretNames, ...state });
    return taught && { ...taught, taught_here: true };
  }
  // A replay may have passed over toggles, which the flow must keep. Another run may have taught
  // it anew meanwhile, for values that are not this run's.
  return JSON.stringify(known?.steps) === JSON.stringify(state.replay.steps) ? known : undefined;
}

function outline({ steps }: Pick<Flow, 'steps'>): string {
  return JSON.stringify(
    steps.map(({ op, target, value }) => [op, target?.role, target?.name, value]),
  );
}
