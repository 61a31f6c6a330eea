import type { Goal } from '../goal/action';
import { actsOf } from '../goal/acts';
import { hasState } from '../goal/match/kinds';
import { isForbidden } from '../goal/match/targets';
import { labelKey, synonymsOf } from '../goal/vocabulary';
import { words } from '../goal/words';
import type { ObservedRow } from '../protocol/row';
import { dialogText } from '../wording/describe-dialog';
import { errorPage } from './error-page';
import { type Evidence, typedTexts } from './evidence';
import { openQuestion, signInInstead } from './interruptions';
import { isBadAlert, soundsRight, soundsWrong } from './trouble';

const LONGEST_MESSAGE = 160;
const MOST_LINES_OF_A_MESSAGE = 4;

function causedError(evidence: Evidence): string | undefined {
  const { observation, task } = evidence;
  const acts = actsOf(evidence.steps);
  const [first, last] = [acts[0], acts.findLast((step) => step.receipt.op !== 'DIALOG')];
  if (!first || !last) {
    return undefined;
  }
  const ours = [task.goal, ...typedTexts(evidence)];
  const own = (message: string) =>
    ours.reduce((rest, text) => (text.length > 3 ? rest.replaceAll(text, '') : rest), message);
  const isOld = (message: string) =>
    acts.every((step) => step.before.alerts.includes(message)) && !last.once;
  const alert = observation.alerts.find((message) => !isOld(message) && isBadAlert(own(message)));
  // Many pages put an error in a plain paragraph. A whole new page may mention errors innocently.
  const before = new Set(last.before.text.split('\n'));
  const added = observation.text.split('\n').filter((line) => !before.has(line));
  const isMessage =
    added.length <= MOST_LINES_OF_A_MESSAGE &&
    !task.isQuestion &&
    !last.row?.facts.form?.search &&
    (last.once || last.row?.facts.form !== undefined || last.row?.role === 'button');
  const line = isMessage
    ? added.find((each) => each.length < LONGEST_MESSAGE && soundsWrong(own(each)))
    : undefined;
  const told = acts
    .slice(acts.indexOf(last) + 1)
    .map((dialog) => dialog.before.text)
    .find(
      (message) =>
        !/[?？]/.test(message) &&
        soundsWrong(own(message.replace(/can(?:not|['’]t) be undone/i, ''))),
    );
  return alert ?? line ?? errorPage(evidence) ?? told;
}

/** A sign-in can be turned down in any words, or in none. What shows it is the form coming back. */
function signInCameBack({ observation, steps }: Evidence): boolean {
  const last = actsOf(steps).at(-1);
  const sent = last?.receipt.op === 'PRESS' ? last.row?.facts.form?.submitName : last?.row?.name;
  const asksPassword = (rows: readonly ObservedRow[] = []) =>
    rows.some((row) => row.facts.secret === 'password');
  const wasSent =
    synonymsOf('signin').includes(labelKey(sent ?? '')) &&
    last?.before.fields?.some((row) => row.facts.secret === 'password' && hasState(row, 'filled'));
  if (!last || !wasSent || !asksPassword(observation.rows)) {
    return false;
  }
  // A counter or a clock is no news.
  const linesOf = (text: string) => text.replace(/-?[\d.:]+|-/g, '').split('\n');
  const before = new Set(linesOf(last.before.text));
  const added = linesOf(observation.text).filter((line) => !before.has(line));
  const isAnswered =
    last.receipt.effects.includes('navigation') || added.some((line) => words(line).length > 2);
  return isAnswered && !added.some(soundsRight);
}

function invalidField({ observation, steps }: Evidence): ObservedRow | undefined {
  const acts = actsOf(steps).filter((step) => step.before.url === observation.url);
  return observation.rows.find(
    (row) =>
      hasState(row, 'invalid') &&
      acts.some(({ row: touched, receipt }) => {
        const sentForm =
          (touched?.facts.submits || receipt.op === 'PRESS' || touched?.role === 'button') &&
          touched?.facts.form !== undefined &&
          touched.facts.form.id === row.facts.form?.id;
        // A form that was sent and then emptied leaves its required fields marked.
        const wasEmptied =
          row.value === '' &&
          !hasState(row, 'filled') &&
          acts.some(
            (step) =>
              step.row?.idx === row.idx && step.receipt.op === 'TYPE_TEXT' && step.value !== '',
          );
        return !wasEmptied && (touched?.idx === row.idx || sentForm);
      }),
  );
}

/** What refuses DONE whatever else holds. */
export function objection(evidence: Evidence, goal: Goal): string | undefined {
  const { observation } = evidence;
  if (observation.busy) {
    return 'The page is still busy.';
  }
  if (observation.dialog) {
    return `A dialog is still open: "${dialogText(observation.dialog)}".`;
  }
  const signIn = signInInstead(evidence);
  if (signIn !== undefined) {
    return signIn;
  }
  const error = causedError(evidence);
  if (error !== undefined) {
    return `The page shows an error: "${error}".`;
  }
  if (signInCameBack(evidence)) {
    return 'The page still asks for a password.';
  }
  const invalid = invalidField(evidence);
  if (invalid !== undefined) {
    return `The field "${invalid.name}" is invalid. ${invalid.facts.rule ?? ''}`.trim();
  }
  const question = openQuestion(evidence);
  if (question !== undefined) {
    return `The page still asks: "${question}" Say in the goal how to answer.`;
  }
  const touched = actsOf(evidence.steps).find(
    (step) => step.row && isForbidden(goal.forbidden, step.row, observation.rows),
  );
  return touched && `The goal says to leave "${touched.row?.name}" alone, and it was acted on.`;
}
