import { steadyPart } from '../flows/afresh';
import { recordSteps } from '../flows/record';
import { flowId, loadFlow, markFlow, saveFlow } from '../flows/store';
import type { RunEnd, RunSetup } from '../loop/run';
import { FLOW_VERSION, type Flow, flowSchema } from '../protocol/flow';
import { readReceipts } from '../receipts/receipt-store';
import type { Scrubber } from '../safety/scrubber';
import type { Plan } from './run-setup';
import type { Services } from './services';

const SIGNED_ADDRESS = /\/\/[^/]*@|[?&#][\w-]*(?:token|key|code|password|secret|sig\w*)=/i;

/** Gives a run its flow, and learns from how it ends. No trouble with flows ever fails a run. */
export async function withFlow(
  services: Services,
  { plan, setup, scrubber }: { plan: Plan; setup: RunSetup; scrubber: Scrubber },
  loop: () => Promise<RunEnd>,
): Promise<RunEnd> {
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
      await learn(plan, flow, scrubber).catch(() => {});
    }
  }
}

async function takeUpFlow({ database }: Services, { options, state }: Plan, runId: string) {
  const { url } = state;
  if (SIGNED_ADDRESS.test(url)) {
    return;
  }
  const id = await flowId({ ...options, url });
  state.flow = { id, url };
  const flow = await loadFlow(id);
  if (!flow) {
    return;
  }
  // A run that died with the browser marked nothing, but its receipts tell.
  const last = flow.last_run ? await readReceipts(database, flow.last_run) : undefined;
  const in_doubt =
    flow.in_doubt || last?.receipts.some(({ result }) => result === 'unknown') === true;
  await markFlow(id, { last_run: runId, in_doubt });
  const fits =
    flow.fixed.every((name) => flow.vars[name] === options.vars[name]) &&
    steadyPart(flow.goal, flow.vars) === steadyPart(flow.goal, options.vars);
  if (fits && !in_doubt) {
    state.replay = { goal: flow.goal, text: flow.text, steps: flow.steps, whole: flow.whole };
  }
}

async function learn(plan: Plan, place: Pick<Flow, 'id' | 'url'>, scrubber: Scrubber) {
  const { options, state, secretNames, files } = plan;
  const { goal, text, vars, expect, expect_url, pause_before, allow_site } = options;
  const known = await loadFlow(place.id);
  const taught = recordSteps({ goal, text, vars, secretNames, ...state });
  // A replay that needed no help may have passed over toggles, which the flow must keep.
  const kept = state.replay ? known : taught;
  if (!kept) {
    return;
  }
  const outline = ({ steps }: Pick<Flow, 'steps'>) =>
    JSON.stringify(steps.map(({ op, target, value }) => [op, target?.role, target?.name, value]));
  const flow: Flow = {
    v: FLOW_VERSION,
    ...place,
    goal,
    text,
    vars,
    steps: kept.steps,
    whole: kept.whole,
    fixed: kept.fixed,
    needs_caller: secretNames.length + files.length > 0,
    checks: { expect, expect_url, pause_before, allow_site },
    repairs: known ? known.repairs + Number(outline(known) !== outline(kept)) : 0,
    used_at: new Date().toISOString(),
    in_doubt: false,
  };
  await saveFlow(flowSchema.parse(scrubber.scrub(flow)));
}
