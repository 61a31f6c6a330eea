import { actsOf } from '../../goal/acts';
import { withoutEchoes } from '../../goal/match/echoes';
import { hasState, isField } from '../../goal/match/kinds';
import { goalOf } from '../../goal/parse-goal';
import type { StepRecord } from '../../protocol/step-record';
import { isProblem } from '../../wording/problem';
import type { Decider, Situation, Verdict } from '../decider';
import { follow } from './follow';
import { doubt, finish, type Move, type Scene } from './move';
import { memoOf, progressOf } from './progress';
import { planQuestion } from './question';

/** `local` has no probabilities: it either finds one row that fits every word, or abstains. */
const CONFIDENCE = 0.9;

function toVerdict(move: Move, memo?: string): Verdict {
  if (move.kind === 'doubt') {
    return { kind: 'abstain', reason: move.reason, detail: move.detail };
  }
  const { op, row, value } = move.kind === 'met' ? finish('DONE') : move;
  const decision = { op, target: row?.idx ?? null, confidence: CONFIDENCE, value: value ?? null };
  return { kind: 'decision', decision, memo };
}

/** What comes next may depend on the last step, so a step in doubt stops the run. */
function doubtAbout(last: StepRecord | undefined): Move | undefined {
  if (
    !last ||
    last.passed ||
    last.receipt.result === 'ok' ||
    last.receipt.op.startsWith('SCROLL')
  ) {
    return undefined;
  }
  const { op, result, detail } = last.receipt;
  const { row } = last;
  const isIdleClick =
    op === 'CLICK' && row && (isField(row) || hasState(row, 'selected', 'current', 'collapsed'));
  // A question that the site mixed with a saved draft is unsent, and is typed again.
  if (op === 'TYPE_TEXT' && row?.facts.part === 'composer') {
    return undefined;
  }
  const needsNoEffect = !last.once && (op === 'HOVER' || op === 'PRESS' || isIdleClick);
  if (result === 'no_effect' && needsNoEffect) {
    return undefined;
  }
  const outcome =
    result === 'no_effect' ? 'had no effect that could be seen' : 'may or may not have happened';
  const cause =
    result === 'no_effect' && !isProblem(last.receipt.problem, 'act.no-effect/nothing-seen')
      ? detail
      : undefined;
  return doubt(
    'stuck',
    `${op}${last.row ? ` on "${last.row.name}"` : ''} ${outcome}, and is not repeated. ${cause ?? ''}`.trim(),
  );
}

/** What the page would not take, it will not take again until it changes. */
function refusal(last: StepRecord | undefined, digest: string): Move | undefined {
  const isOwn = last?.receipt.source === 'local' && last.receipt.op !== 'DONE';
  return isOwn && last.receipt.result === 'refused' && last.before.digest === digest
    ? doubt('blocked', last.receipt.detail ?? `${last.receipt.op} was refused.`)
    : undefined;
}

function decide(situation: Situation): Verdict {
  const { task } = situation;
  const { observation: page, steps } = withoutEchoes(task, situation.observation, situation.steps);
  const made = actsOf(steps);
  const goal = goalOf(task);
  const revealed = page.rows.filter(
    ({ idx }) => idx > (situation.newestRow ?? Number.POSITIVE_INFINITY),
  );
  const scene: Scene = { task, goal, page, revealed, steps: made, tried: [], upcoming: [] };
  const inDoubt = page.dialog
    ? undefined
    : (refusal(steps.at(-1), page.digest) ?? doubtAbout(made.at(-1)));
  if (inDoubt) {
    return toVerdict(inDoubt);
  }
  if (task.isQuestion && !page.dialog) {
    return toVerdict(planQuestion(scene));
  }
  const { move, at } = follow(progressOf(goal, steps, task), scene);
  return toVerdict(move, memoOf(at, move.kind === 'act' && move.completes));
}

export const localDecider: Decider = {
  name: 'local',
  decide: async (situation) => decide(situation),
};
