import { contains } from '../language/lexicon';
import { meaningOfMessage } from '../language/messages';
import { withoutPrintedGoal } from '../language/printed-goal';
import { keyOf, squeeze } from '../language/terms';
import { textOf } from '../language/tokens';
import type { Problem } from '../protocol/errors';
import { type Step, stepsOf } from '../protocol/plan';
import { actsOf } from '../protocol/step-record';
import { dialogText } from '../wording/describe-dialog';
import { describeOutcome, describeUnsent } from '../wording/describe-request';
import { type ProblemArgs, problem } from '../wording/problem';
import { asks, isAnswered } from './answers';
import { carriesOut } from './carries-out';
import { type Evidence, typedTexts } from './evidence';
import { checkKeywords, extractAnswer } from './keywords';
import { firstUnmet } from './ledger';
import { lostValue } from './lost-value';
import { objection } from './objections';
import { recordingFault, withoutRecorded } from './recording';
import { rolledBack } from './rollback';
import { failedWrite, sentToSignIn, unsentWrites } from './writes';
import { wroteNothing } from './written';

export type DoneCheck =
  { done: true; verifiedBy: string; answer: string | null } | { done: false; problem: Problem };

export type Expected = Record<'expect' | 'expect_url', string[]>;

const refuse = (...why: ProblemArgs): DoneCheck => ({ done: false, problem: problem(...why) });

/** The first of the user's own expectations that a page does not meet. */
export function unmetExpectation(expected: Expected, page: { text: string; url: string }) {
  const shown = squeeze(page.text).toLowerCase();
  const text = expected.expect.find((wanted) => !shown.includes(squeeze(wanted).toLowerCase()));
  const part = expected.expect_url.find((wanted) => !page.url.includes(wanted));
  const inAddress = part ? problem('run.blocked/address-differs', { part }) : undefined;
  return text ? problem('run.blocked/text-missing', { text }) : inAddress;
}

function checkPlan(evidence: Evidence): DoneCheck {
  const { task, steps, text, answers = [] } = evidence;
  const parts = task.plan.parts.filter((part) => !isAnswered(part, answers));
  if (parts.length === 0 && answers.length > 0) {
    return { done: true, verifiedBy: 'keywords', answer: null };
  }
  let proved = parts.filter(({ certainty }) => certainty !== 'unread');
  for (let unmet = firstUnmet(proved, evidence); unmet; unmet = firstUnmet(proved, evidence)) {
    const onlySets = stepsOf(unmet).every(({ kind }) => kind === 'set');
    const isForAll = contains('every', unmet.words) && !asks(unmet);
    // A record's page has the goal's words whether or not anything was done to it.
    const wasTried = (step: Step) =>
      step.after === 'written' &&
      evidence.acts.some((act) => act.isLook || carriesOut(act, step, evidence));
    const isUnwritten = stepsOf(unmet).some(wasTried) && wroteNothing(evidence);
    // So has the page on which a view was only looked for.
    const isUnseen =
      stepsOf(unmet).some(({ after }) => after === 'viewed') && steps.some(({ isLook }) => isLook);
    if (unmet.certainty === 'sure' || onlySets || isForAll || isUnwritten || isUnseen) {
      return refuse('run.blocked/not-borne-out', { words: textOf(unmet.words) });
    }
    proved = proved.filter((part) => part !== unmet);
  }
  const others = parts.filter((part) => !proved.includes(part));
  if (proved.length > 0 && others.length === 0) {
    return { done: true, verifiedBy: 'actions', answer: text.answer ?? null };
  }
  const cutOff = steps.find(({ receipt }) => receipt.result === 'unknown');
  // The goal's words are often on the page before anything is done. Only an answer proves its question.
  if (cutOff && !task.isQuestion) {
    return refuse('run.blocked/cut-off', { step: cutOff.receipt.step });
  }
  const deeds = others.filter((part) => !asks(part)).map((part) => stepsOf(part)[0]?.kind);
  const isDeed = others.length === 0 || deeds.some((kind) => kind !== 'open');
  const wanted =
    proved.length + answers.length > 0
      ? others.map(({ words }) => textOf(words)).join('. ')
      : task.goal;
  const found = checkKeywords(
    wanted,
    isDeed ? 'does' : deeds.length > 0 ? 'looks' : 'asks',
    evidence,
  );
  return typeof found === 'string'
    ? { done: true, verifiedBy: 'keywords', answer: found }
    : { done: false, problem: found };
}

/** What the server said counts before the user's expectations, unless a refusal is what they expect. */
function wireFault(evidence: Evidence, { expect }: Expected): Problem | undefined {
  const write = failedWrite(evidence)?.write ?? sentToSignIn(evidence);
  const [requests, undone] = [unsentWrites(evidence), rolledBack(evidence)];
  const isExpected =
    /^bad/.test(write?.outcome ?? '') && expect.some((text) => meaningOfMessage(text).failsAsAlert);
  if (write && !isExpected) {
    return problem('run.blocked/write-failed', { outcome: describeOutcome(write) });
  }
  if (requests) {
    return problem('run.blocked/write-dropped', { requests: describeUnsent(requests) });
  }
  const lost = lostValue(evidence);
  if (lost) {
    return problem('run.blocked/value-lost', { name: lost.name });
  }
  return undone && expect.length === 0
    ? problem('run.blocked/rolled-back', { name: undone.row?.name ?? '' })
    : undefined;
}

/** Judges by the plan's postconditions, the receipts and the page. Who chose the acts, and why, plays no part. */
export function checkDone(given: Omit<Evidence, 'acts'>, expected: Expected): DoneCheck {
  const { task, text } = given;
  const { observation, steps } = withoutPrintedGoal(task, given.observation, given.steps);
  const evidence = { ...given, observation, steps, acts: actsOf(steps) };
  if (observation.dialog || observation.busy) {
    return observation.dialog
      ? refuse('run.blocked/dialog-open', { message: dialogText(observation.dialog) })
      : refuse('run.blocked/busy');
  }
  const onWire = wireFault(evidence, expected) ?? recordingFault(evidence);
  if (onWire) {
    return { done: false, problem: onWire };
  }
  const letters = (words: string) => keyOf(words).replace(/[^\p{L}\p{N}]/gu, '');
  const answered = task.isQuestion ? text.question : undefined;
  if (answered !== undefined && !typedTexts(evidence).map(letters).includes(letters(answered))) {
    return refuse('run.blocked/no-answer');
  }
  if (expected.expect.length + expected.expect_url.length === 0) {
    const fault = objection(evidence);
    return fault ? { done: false, problem: fault } : checkPlan(withoutRecorded(evidence));
  }
  const fault = unmetExpectation(expected, { text: text.all, url: observation.url });
  const answer =
    (task.plan.parts.some(asks) ? extractAnswer(task.goal, true, evidence) : text.answer) || null;
  return fault ? { done: false, problem: fault } : { done: true, verifiedBy: 'expect', answer };
}
