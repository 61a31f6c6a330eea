import { readFileSync } from 'node:fs';
import type { Decider } from '../../lib/decide/decider';
import { type RunnerVerdict, runPlan } from '../../lib/decide/local';
import { makeTask } from '../../lib/plan/make-plan';
import { planOfModel, withNames } from '../../lib/plan/model-steps';
import type { Decision } from '../../lib/protocol/decision';
import { JevwError } from '../../lib/protocol/errors';
import type { Observation } from '../../lib/protocol/snapshot';
import { thresholdsSchema } from '../../lib/protocol/thresholds';
import { doubtDecision } from '../../lib/run/decision-gates';
import { formatRow } from '../../lib/wording/format-row';
import type { Case, Label } from './cases';

export const THRESHOLDS = thresholdsSchema.parse({});
const CASE_TIMEOUT_MS = 300_000;

export interface Scored extends Case {
  outcome: 'right' | 'wrong' | 'abstained';
  /** What it did, or why it did nothing. */
  said: string;
  ms: number;
}

export function loadPage(name: string): Observation {
  const file = new URL(`snapshots/${name}.jsonl`, import.meta.url);
  const [page, ...rows] = readFileSync(file, 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  return { ...page, rows };
}

export function rowsNamed([, part]: Label, page: Observation) {
  return page.rows.filter((row) => formatRow(row).includes(part));
}

/** Asks for a goal's first step. An outage throws: it says nothing of how well a decider picks. */
export async function scoreCase(decider: Decider, given: Case): Promise<Scored> {
  const observation = loadPage(given.page);
  const task = makeTask({ goal: given.goal });
  const started = performance.now();
  const situation = { task, observation, steps: [] };
  const reply = await decider.decide(situation, AbortSignal.timeout(CASE_TIMEOUT_MS));
  const verdict =
    reply.kind === 'plan'
      ? runPlan(planOfModel(withNames(reply.plan.steps, observation.rows), task), 'llm', situation)
      : reply;
  const ms = performance.now() - started;
  // A look on other pages picks nothing, and may write nothing.
  const isLook = verdict.kind === 'decision' && verdict.isLook;
  const step = isLook ? 'It looks elsewhere.' : stepOf(verdict, observation, decider);
  if (typeof step === 'string') {
    return { ...given, ms, said: step, outcome: given.kind === 'abstain' ? 'right' : 'abstained' };
  }
  const row = observation.rows.find(({ idx }) => idx === step.target);
  const isRight = given.right.some(
    (label) =>
      label[0] === step.op &&
      (label[2] === undefined || label[2] === step.value) &&
      rowsNamed(label, observation).some((each) => each === row),
  );
  const said = [step.op, row && formatRow(row), step.value].filter(Boolean).join(' ');
  return { ...given, ms, said, outcome: isRight ? 'right' : 'wrong' };
}

/** The step that would pass the loop's confidence gates, or why there is none. */
function stepOf(
  verdict: RunnerVerdict,
  observation: Observation,
  { name }: Decider,
): Decision | string {
  if (verdict.kind === 'abstain') {
    if (verdict.error_code && !verdict.error_code.endsWith('.reply')) {
      throw new JevwError(verdict.error_code, verdict.detail);
    }
    return verdict.detail;
  }
  const { decision, signals } = verdict;
  if (decision.op === 'BLOCKED') {
    return decision.value ?? 'BLOCKED';
  }
  const proposal = { decision, observation, source: name, cycle: 0 };
  return doubtDecision(proposal, signals, [], THRESHOLDS)?.detail ?? decision;
}
