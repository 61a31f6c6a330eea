import { actsOf } from '../goal/acts';
import { isTextField } from '../goal/match/kinds';
import { anywhere, normalise } from '../policy/phrases';
import { DECLINES } from '../policy/vocabulary';
import { findWall } from '../policy/walls';
import type { ObservedRow } from '../protocol/row';
import type { StepRecord } from '../protocol/step-record';
import type { Evidence } from './evidence';
import { reportsSuccess } from './trouble';

/** More new lines than this are a new page or section, which may ask what it likes. */
const MOST_LINES_OF_A_QUESTION = 8;
const ASKS = /[?？؟]/;
const LEADS_TO_SIGN_IN = anywhere(
  '(?:sign|log) ?(?:in|on|up|out|off)|register|account|password|登录|登入|注册|注销|退出',
);
const ASKED_TO_SIGN_IN = 'The site asked for a sign-in before it would take the last step.';

function addedLines({ before }: StepRecord, { observation }: Evidence): string[] {
  const old = new Set(before.text.split('\n'));
  return observation.text.split('\n').filter((line) => !old.has(line));
}

/** The question that the last act raised, in a modal or not, while its answers are still on offer. */
export function openQuestion(evidence: Evidence): string | undefined {
  const { observation, task } = evidence;
  const last = actsOf(evidence.steps).at(-1);
  if (!last || task.isQuestion || !/^(?:CLICK|PRESS|SELECT|DRAG)$/.test(last.receipt.op)) {
    return undefined;
  }
  const added = addedLines(last, evidence);
  const isLabel = (line: string) => observation.rows.some(({ name }) => name === line);
  const question = added.find((line) => ASKS.test(line) && !isLabel(line));
  const isNew = ({ name }: ObservedRow) =>
    added.some((line) => line.includes(name)) || !last.before.text.includes(name);
  const offered = observation.rows.filter((row) => row.name !== '' && isNew(row));
  const answers = offered.filter(({ role }) => role === 'button');
  const declines = offered.some(({ name }) => DECLINES.test(normalise(name)));
  const isModal = observation.modal !== undefined && observation.modal !== last.before.modal;
  const isSmall = isModal || added.length <= MOST_LINES_OF_A_QUESTION;
  // "Saved. Add another?" asks about what comes next, and so does a form that was opened.
  const isOver = added.some(reportsSuccess);
  const isForm = offered.some(isTextField);
  const isChoice = answers.length > 1 || (answers.length > 0 && declines);
  return isChoice && isSmall && !isOver && !isForm ? question : undefined;
}

/** A sign-in that answers a commit has taken its place, and signing in may not bring it back. */
export function signInInstead(evidence: Evidence): string | undefined {
  const { observation, steps } = evidence;
  const last = actsOf(steps).at(-1);
  const label = `${last?.row?.name} ${last?.row?.facts.form?.submitName}`;
  const hadSecret = last?.before.fields?.some(({ facts }) =>
    /password|code/.test(facts.secret ?? ''),
  );
  if (!last?.once || hadSecret || LEADS_TO_SIGN_IN.test(normalise(label))) {
    return undefined;
  }
  if (addedLines(last, evidence).some(reportsSuccess)) {
    return undefined;
  }
  if (/sign-in|code/.test(findWall(observation) ?? '')) {
    return ASKED_TO_SIGN_IN;
  }
  const wasAsked = steps
    .slice(steps.indexOf(last))
    .some(({ receipt }) => receipt.detail === ASKED_TO_SIGN_IN);
  return wasAsked ? 'Nothing shows that the last step went through after the sign-in.' : undefined;
}
