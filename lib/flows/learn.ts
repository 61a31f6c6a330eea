import { FLOW_VERSION, type Flow, flowSchema } from '../protocol/flow';
import type { Notebook } from '../protocol/model-plan';
import type { RunOptions } from '../protocol/run';
import { holdsToken } from '../redact/mask';
import type { Scrubber } from '../redact/scrubber';
import type { Replay } from './plan-of-flow';
import { recordSteps } from './record';
import { recordPlan } from './record-plan';
import { type Lesson, withoutTokens } from './secrets';
import { loadFlow, saveFlow } from './store';

/** A run that ended in a verified DONE. */
interface Finished {
  options: Pick<RunOptions, 'goal' | 'text' | 'vars'> & Flow['checks'];
  state: Pick<Lesson, 'steps' | 'suspects' | 'byModel'> & { replay?: Replay; notebook?: Notebook };
  secretNames: string[];
  files: unknown[];
  scrubber: Scrubber;
}

export async function learnFlow(run: Finished, runId: string, start: Pick<Flow, 'id' | 'url'>) {
  const { id, url } = start;
  const { options, secretNames, files, scrubber } = run;
  const { goal, text, vars, expect, expect_url, pause_before, allow_site } = options;
  const checks = { expect, expect_url, pause_before, allow_site };
  const known = await loadFlow(id);
  const kept = stepsToKeep(run, known);
  // A flow with a name is the user's, and only they change it.
  if (!kept || known?.name !== undefined || holdsToken([vars, checks])) {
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

function stepsToKeep({ options, state, secretNames }: Finished, known: Flow | undefined) {
  if (!state.replay) {
    const lesson = { ...options, secretNames, ...state };
    const acts = recordSteps(lesson);
    const taught = (!acts?.whole && recordPlan(lesson, state.notebook?.made ?? [])) || acts;
    return taught && { ...taught, taught_here: true };
  }
  // A replay may have passed over toggles, which the flow must keep. Another run may have taught
  // it anew meanwhile, for values that are not this run's.
  return JSON.stringify(known?.steps) === JSON.stringify(state.replay.steps) ? known : undefined;
}

function outline({ steps }: Pick<Flow, 'steps'>): string {
  const acts = steps.map(({ op, target, value }) => [op, target?.role, target?.name, value]);
  return JSON.stringify(acts);
}
