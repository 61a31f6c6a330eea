import { followsValues } from '../../flows/afresh';
import { withBoxes } from '../../flows/boxes';
import { inputsOf } from '../../flows/inputs';
import type { Replay } from '../../flows/plan-of-flow';
import { markFlow, requireFlow } from '../../flows/store';
import type { Recording } from '../../flows/task-of-recording';
import { usesVariable } from '../../language/template';
import type { Flow } from '../../protocol/flow';
import { type RunOptions, runOptionsSchema } from '../../protocol/run';
import { parsePageUrl } from '../../validate/page-url';
import { ProblemError } from '../../wording/word-problem';

const DEFAULT_CYCLES = runOptionsSchema.shape.max_cycles.parse(undefined);

export interface Prepared {
  options: RunOptions;
  replay?: Replay;
  recording?: Recording;
}

/** Puts the flow that a run names in the place of its goal. No run changes that flow, or doubts it for the next. */
export async function withStoredFlow(given: RunOptions): Promise<Prepared> {
  if (given.flow === undefined) {
    return { options: given };
  }
  const flow = await requireFlow(given.flow);
  const vars = withBoxes(flow, { ...given.vars, ...flow.constants });
  checkInputs(flow, { ...given, vars });
  const { id, goal, text, steps, looks, whole, taught_here, checks } = flow;
  const url = given.url ?? (given.tab === undefined ? flow.url : undefined);
  if (url?.includes('[masked]')) {
    throw new ProblemError('args.invalid/flow-needs-url');
  }
  const options: RunOptions = {
    ...given,
    flow: id,
    goal: flow.recorded ? (flow.name ?? goal) : goal,
    text,
    url,
    vars,
    expect: [...checks.expect, ...given.expect],
    expect_url: [...checks.expect_url, ...given.expect_url],
    pause_before: [...checks.pause_before, ...given.pause_before],
    allow_site: given.allow_site.length > 0 ? given.allow_site : checks.allow_site,
    max_cycles: given.max_cycles + (given.max_cycles === DEFAULT_CYCLES ? steps.length * 2 : 0),
  };
  markFlow(id, { used_at: new Date().toISOString() }).catch(() => {});
  if (flow.recorded) {
    return { options, recording: { steps: movedTo(url, flow), looks, taught_here } };
  }
  const follows = followsValues(flow, given.vars);
  return { options, replay: follows ? { goal, text, steps, whole, taught_here } : undefined };
}

/** The steps, for a run that starts at another installation of the application. */
function movedTo(url: string | undefined, flow: Flow): Flow['steps'] {
  const [from, to] = [flow.url, url ?? flow.url].map((each) => new URL(parsePageUrl(each)).origin);
  const move = (text: string) =>
    `${text}/`.startsWith(`${from}/`) ? text.replace(`${from}`, `${to}`) : text;
  return from === to
    ? flow.steps
    : JSON.parse(JSON.stringify(flow.steps), (_, value) =>
        typeof value === 'string' ? move(value) : value,
      );
}

function checkInputs(flow: Flow, { vars, secrets }: RunOptions): void {
  const wanted = inputsOf(flow);
  const params = (names: string[]) => ({ flow: flow.name ?? flow.id, names });
  const lacking = wanted.vars.filter((name) => !Object.hasOwn(vars, name));
  if (lacking.length > 0) {
    throw new ProblemError('args.invalid/flow-needs-vars', params(lacking));
  }
  const withheld = wanted.secrets.filter((name) => !Object.hasOwn(secrets, name));
  if (withheld.length > 0) {
    throw new ProblemError('args.invalid/flow-needs-secrets', params(withheld));
  }
  // A cell of somebody's spreadsheet must not get a password typed where everybody can read it.
  const leaking = Object.entries(vars).filter(([, value]) =>
    Object.keys(secrets).some((name) => usesVariable(value, name)),
  );
  if (leaking.length > 0) {
    throw new ProblemError(
      'args.invalid/value-names-secret',
      params(leaking.map(([name]) => name)),
    );
  }
}
