import { withoutPrintedGoal } from '../../language/printed-goal';
import { fillVariables } from '../../language/variables';
import { isReadStep, type Plan, type ReadStep, type Target } from '../../protocol/plan';
import { hasState, isField, isInput } from '../../protocol/row-kinds';
import { actsOf, did, type StepRecord } from '../../protocol/step-record';
import { followsLiveSearch } from '../../verify/evidence';
import { isProblem } from '../../wording/problem';
import { explain } from '../../wording/word-problem';
import type { Decider, Situation, Verdict } from '../decider';
import { hasEntries } from './explore';
import { follow } from './follow';
import { leaveField } from './leave-field';
import { doubt, finish, type Move, type Scene } from './move';
import { progressOf, stepAt, wasNotSuggested, wasOutOfReach } from './progress';
import { askQuestion } from './question';
import { looksOf } from './recall';
import { wayHere } from './seek-answer';

type Source = keyof typeof CONFIDENCE;
/** The runner makes no plans. */
export type RunnerVerdict = Exclude<Verdict, { kind: 'plan' }>;

/** The runner has no probabilities: it either finds one row that fits every word, or abstains. */
const CONFIDENCE = { local: 0.9, replay: 1, llm: 0.9, jev: 0.9 };

/** What comes next may depend on the last act, so an act in doubt stops the run. */
function doubtAbout(acts: StepRecord[], hasFiles: boolean, source: Source): Move | undefined {
  const last = acts.at(-1);
  const onlyScrolled = did(last, 'SCROLL_UP', 'SCROLL_DOWN');
  if (!last || last.passed || last.isLook || last.receipt.result === 'ok' || onlyScrolled) {
    return undefined;
  }
  const { row, receipt } = last;
  const { op, result, detail, problem } = receipt;
  const isSettled = row && (isField(row) || hasState(row, 'selected', 'current', 'collapsed'));
  const needsNoEffect =
    !last.once && (did(last, 'HOVER', 'PRESS') || (op === 'CLICK' && isSettled));
  // A question that the site mixed with a saved draft is unsent, and is typed again.
  const isUnsent = op === 'TYPE_TEXT' && row?.facts.part === 'composer';
  // A menu or a fold that was only tried may turn out to be none.
  const wasGuess =
    !last.once && /CLICK/.test(op) && last.memo?.includes('"prepare"') && row && !isInput(row);
  const asksForFile = hasFiles && isProblem(problem, 'act.no-effect/opens-chooser');
  if (
    (result === 'no_effect' && (needsNoEffect || wasGuess)) ||
    followsLiveSearch(last, acts) ||
    isUnsent ||
    asksForFile ||
    (source === 'local' && wasNotSuggested(last))
  ) {
    return undefined;
  }
  if (problem && receipt.error_code === 'act.no-option') {
    return doubt('blocked', 'run.blocked/refused', { cause: problem });
  }
  const act = `${op}${row ? ` on "${row.name}"` : ''}`;
  const cause = isProblem(problem, 'act.no-effect/nothing-seen') ? '' : (problem ?? detail ?? '');
  return result === 'no_effect'
    ? doubt('stuck', 'run.blocked/no-effect', { act, cause })
    : doubt('stuck', 'run.blocked/in-doubt', { act });
}

/** What the page would not take, it will not take again until it changes. */
function refusal(last: StepRecord | undefined, source: string, digest: string): Move | undefined {
  const { op, result, problem, detail } = last?.receipt ?? {};
  const isOwn =
    last?.receipt.source === source &&
    !last.isLook &&
    !wasOutOfReach(last) &&
    op !== 'DONE' &&
    last.before.digest === digest;
  const refused = doubt('blocked', 'run.blocked/refused', { cause: problem ?? detail ?? '' });
  return isOwn && result === 'refused' ? refused : undefined;
}

function nextOf(plan: Plan, source: Source, situation: Situation, from = 0) {
  const { task, observation, newestRow = Number.POSITIVE_INFINITY } = situation;
  // A recorded element is known by all of its text.
  const { observation: page, steps } =
    source === 'replay' ? situation : withoutPrintedGoal(task, observation, situation.steps);
  const revealed = page.rows.filter(({ idx }) => idx > newestRow);
  const acts = actsOf(steps);
  const scene: Scene = {
    task,
    plan,
    page,
    revealed,
    acts,
    tried: [],
    made: [],
    looks: [],
    upcoming: [],
    memory: situation.memory,
  };
  const own = steps.slice(from);
  const stop =
    refusal(own.at(-1), source, page.digest) ??
    doubtAbout(actsOf(own), task.files.length > 0, source);
  const asks = task.isQuestion && source !== 'llm' && source !== 'jev';
  const early = !page.dialog && (stop ?? (asks && askQuestion(scene)));
  const leaving = source === 'local' ? leaveField(own, scene) : undefined;
  const { move, at } =
    early && !leaving ? { move: early } : follow(progressOf(source, own, scene), scene);
  return { move: leaving ?? move, at, step: at && stepAt(plan, at), scene, steps };
}

export interface DueReading {
  step: ReadStep & { target: Target };
  /** For the receipt that finishes the step. */
  memo: string;
  way: ReturnType<typeof wayHere>;
  /** Turning the page would lose what is entered. */
  mustStay: boolean;
  isLast: boolean;
}

/** The `read` step that the plan has come to, which needs more of the page than an observation has. */
export function readingDue(
  plan: Plan,
  source: Source,
  situation: Situation,
): DueReading | undefined {
  const { at, step, scene, steps } = nextOf(plan, source, situation);
  if (!at || !isReadStep(step)) {
    return undefined;
  }
  const { tried } = progressOf(source, steps, scene);
  return {
    step,
    memo: JSON.stringify({ at, purpose: 'finish' }),
    way: wayHere(step, { ...scene, looks: looksOf(tried) }),
    mustStay: hasEntries(scene),
    isLast: at.part === plan.parts.length - 1,
  };
}

/** The one runner: the next act of any plan. It keeps no state, and finds its place from the receipts, those numbered `from` on. */
export function runPlan(plan: Plan, source: Source, situation: Situation, from = 0): RunnerVerdict {
  const { task, observation: page } = situation;
  const { move, at, step } = nextOf(plan, source, situation, from);
  if ('problem' in move) {
    const { detail, problem } = explain(move.problem);
    const stuckAt = at && !page.dialog ? { part: at.part, step } : undefined;
    const clicks = move.offers?.map(
      ({ idx }) => ({ op: 'CLICK', target: idx, confidence: 1, value: null }) as const,
    );
    const suggested = clicks?.length ? clicks : undefined;
    return { kind: 'abstain', reason: move.reason, detail, problem, stuckAt, suggested };
  }
  const { op, row, value = null, purpose } = move.kind === 'met' ? finish('DONE') : move;
  const { leads, recall, isGuess } = move.kind === 'act' ? move : {};
  const decision = { op, target: row?.idx ?? null, confidence: CONFIDENCE[source], value };
  const { suspect, by_model: byModel, chosen_for: chosen } = step?.recorded ?? {};
  const isTrusted = chosen && plan.recordedHere && purpose !== 'prepare';
  const chosenFor = isTrusted ? fillVariables(chosen, task.vars) : undefined;
  const memo = at && JSON.stringify({ at, purpose, leads, recall, isGuess });
  const isLook = purpose === 'look';
  return { kind: 'decision', decision, memo, suspect, byModel, chosenFor, isLook };
}

export const localDecider: Decider = {
  name: 'local',
  decide: async (situation) => runPlan(situation.task.plan, 'local', situation),
};
