import { withoutEchoes } from '../goal/match/echoes';
import { goalOf } from '../goal/parse-goal';
import { squeeze } from '../goal/words';
import { firstUnmet } from './actions';
import { type Evidence, typedTexts } from './evidence';
import { asksForAnswer, checkKeywords, extractAnswer } from './keywords';
import { objection } from './objections';

export type DoneCheck =
  { done: true; verifiedBy: string; answer: string | null } | { done: false; reason: string };

function refuse(reason: string): DoneCheck {
  return { done: false, reason };
}

function isOurAnswer(evidence: Evidence): boolean {
  const { question } = evidence.text;
  const letters = (text: string) => text.replace(/[^\p{L}\p{N}]/gu, '');
  return (
    question === undefined ||
    typedTexts(evidence).some((typed) => letters(typed) === letters(question))
  );
}

function checkExpected(evidence: Evidence): DoneCheck {
  const { text, observation, task } = evidence;
  const shown = squeeze(text.all).toLowerCase();
  const missing = evidence.expect.find((wanted) => !shown.includes(squeeze(wanted).toLowerCase()));
  if (missing !== undefined) {
    return refuse(`The page does not show "${missing}".`);
  }
  const elsewhere = evidence.expectUrl.find((part) => !observation.url.includes(part));
  if (elsewhere !== undefined) {
    return refuse(`The address does not contain "${elsewhere}".`);
  }
  const answer = asksForAnswer(evidence) ? extractAnswer(task.goal, evidence) : text.answer;
  return { done: true, verifiedBy: 'expect', answer: answer || null };
}

function byKeywords(wanted: string, evidence: Evidence): DoneCheck {
  const finding = checkKeywords(wanted, evidence);
  return 'answer' in finding
    ? { done: true, verifiedBy: 'keywords', answer: finding.answer }
    : refuse(finding.reason);
}

/** Judges from the page and the receipts alone. Who decided the steps, and why, plays no part. */
export function checkDone(given: Evidence): DoneCheck {
  const { task } = given;
  if (task.isQuestion && !isOurAnswer(given)) {
    return refuse('The page shows no answer to the question that was typed.');
  }
  if (given.expect.length + given.expectUrl.length > 0) {
    return given.observation.busy ? refuse('The page is still busy.') : checkExpected(given);
  }
  const evidence = { ...given, ...withoutEchoes(task, given.observation, given.steps) };
  const goal = goalOf(task);
  const reason = objection(evidence, goal);
  if (reason !== undefined) {
    return refuse(reason);
  }
  let actions = goal.instructions.filter(({ readings }) => readings.length > 0);
  for (let unmet = firstUnmet(actions, evidence); unmet; unmet = firstUnmet(actions, evidence)) {
    if (!unmet.loose || /\b(?:all|each|every|both)\b/i.test(unmet.text)) {
      return refuse(`No step or state on the page bears out "${unmet.text}".`);
    }
    actions = actions.filter((instruction) => instruction !== unmet);
  }
  const others = goal.instructions.filter((instruction) => !actions.includes(instruction));
  if (actions.length > 0 && others.length === 0) {
    return { done: true, verifiedBy: 'actions', answer: evidence.text.answer ?? null };
  }
  return byKeywords(
    actions.length > 0 ? others.map(({ text }) => text).join('. ') : task.goal,
    evidence,
  );
}
