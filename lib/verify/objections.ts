import { meaningOfLabel } from '../language/labels';
import { begins, contains, says } from '../language/lexicon';
import { meaningOfMessage } from '../language/messages';
import { terms } from '../language/terms';
import { findWall } from '../policy/walls';
import type { Problem } from '../protocol/errors';
import type { ObservedRow } from '../protocol/row';
import { hasState, isTextField } from '../protocol/row-kinds';
import { addedLines, type StepRecord } from '../protocol/step-record';
import { isProblem, problem } from '../wording/problem';
import { isAtPosition } from './acts';
import { causedError } from './errors';
import type { Evidence } from './evidence';
import { FIT, fitOf, positionAsked } from './means';

/** More new lines than this are a new page or section, which may ask what it likes. */
const MOST_LINES_OF_A_QUESTION = 8;

const succeeds = (line: string) => meaningOfMessage(line).succeeds;

/** The question that the last act raised, in a modal or not, while its answers are still on offer. */
function openQuestion(last: StepRecord, { observation, task }: Evidence): string | undefined {
  const { rows, modal } = observation;
  const added = addedLines(last, observation);
  const offered = rows.filter(
    ({ name }) =>
      name !== '' &&
      (added.some((line) => line.includes(name)) || !last.before.text.includes(name)),
  );
  const answers = offered.filter(({ role }) => role === 'button');
  const isChoice =
    answers.length > 1 ||
    (answers.length > 0 && offered.some(({ name }) => meaningOfLabel(name).declines));
  const isSmall =
    (modal !== undefined && modal !== last.before.modal) ||
    added.length <= MOST_LINES_OF_A_QUESTION;
  // "Saved. Add another?" asks about what comes next, and so does a form that was opened.
  const isOver = task.isQuestion || added.some(succeeds) || offered.some(isTextField);
  return /^(?:CLICK|PRESS|SELECT|DRAG)$/.test(last.receipt.op) && isChoice && isSmall && !isOver
    ? added.find((line) => meaningOfMessage(line).asks && !rows.some(({ name }) => name === line))
    : undefined;
}

/** A sign-in that answers a commit has taken its place, and signing in may not bring it back. */
function signInInstead(last: StepRecord, { observation, steps }: Evidence): Problem | undefined {
  const hadSecret = last.before.fields?.some(({ facts }) =>
    /password|code/.test(facts.secret ?? ''),
  );
  const isAboutAccount = contains(
    'aboutAccount',
    `${last.row?.name} ${last.row?.facts.form?.submitName}`,
  );
  if (!last.once || hadSecret || isAboutAccount || addedLines(last, observation).some(succeeds)) {
    return undefined;
  }
  if (/sign-in|code/.test(findWall(observation) ?? '')) {
    return problem('run.blocked/sign-in-instead');
  }
  const wasAsked = steps.some(
    ({ receipt }) =>
      receipt.step > last.receipt.step && isProblem(receipt.problem, 'run.blocked/sign-in-instead'),
  );
  return wasAsked ? problem('run.blocked/lost-to-sign-in') : undefined;
}

/** A sign-in can be turned down in any words, or in none. What shows it is the form coming back. */
function signInCameBack({ receipt, row, before }: StepRecord, { observation }: Evidence): boolean {
  const isPassword = ({ facts }: ObservedRow) => facts.secret === 'password';
  const sent = receipt.op === 'PRESS' ? row?.facts.form?.submitName : row?.name;
  const wasSent =
    says('signIn', sent ?? '') &&
    before.fields?.some((each) => isPassword(each) && hasState(each, 'filled'));
  // A counter or a clock is no news.
  const linesOf = (text: string) => text.replace(/-?[\d.:]+|-/g, '').split('\n');
  const added = () =>
    linesOf(observation.text).filter((line) => !linesOf(before.text).includes(line));
  return (
    wasSent === true &&
    observation.rows.some(isPassword) &&
    (receipt.effects.includes('navigation') || added().some((line) => terms(line).length > 2)) &&
    !added().some((line) => meaningOfMessage(line).soundsGood)
  );
}

function invalidField({ observation, acts: all }: Evidence): ObservedRow | undefined {
  const acts = all.filter(({ before }) => before.url === observation.url);
  const sends = ({ row, receipt }: StepRecord, field: ObservedRow) =>
    (row?.facts.submits || receipt.op === 'PRESS' || row?.role === 'button') &&
    field.facts.form &&
    row?.facts.form?.id === field.facts.form.id;
  // A form that was sent and then emptied leaves its required fields marked.
  const wasEmptied = (field: ObservedRow) =>
    field.value === '' &&
    !hasState(field, 'filled') &&
    acts.some(
      ({ row, receipt, value }) =>
        row?.idx === field.idx && receipt.op === 'TYPE_TEXT' && value !== '',
    );
  return observation.rows.find(
    (field) =>
      hasState(field, 'invalid') &&
      !wasEmptied(field) &&
      acts.some((act) => act.row?.idx === field.idx || sends(act, field)),
  );
}

function touchedForbidden(evidence: Evidence): ObservedRow | undefined {
  const forbids = (words: string, act: StepRecord, row: ObservedRow) => {
    const isVerb =
      begins('pronoun', terms(words).slice(1)) && terms(words)[0] === terms(row.name)[0];
    const least = positionAsked({ words }, row) ? FIT.placed : FIT.named;
    return (
      isVerb || (fitOf({ words }, row) >= least && isAtPosition({ words }, act, row, evidence))
    );
  };
  const { forbidden } = evidence.task.plan;
  return evidence.acts.find((act) =>
    forbidden.some(({ control = '' }) => act.row && forbids(control, act, act.row)),
  )?.row;
}

/** What refuses DONE whatever else holds. */
export function objection(evidence: Evidence): Problem | undefined {
  const last = evidence.acts.at(-1);
  if (!last) {
    return undefined;
  }
  const [message, invalid, question, touched] = [
    causedError(evidence),
    invalidField(evidence),
    openQuestion(last, evidence),
    touchedForbidden(evidence),
  ];
  return [
    signInInstead(last, evidence),
    message && problem('run.blocked/page-error', { message }),
    signInCameBack(last, evidence) && problem('run.blocked/password-again'),
    invalid &&
      problem('run.blocked/field-invalid', { name: invalid.name, rule: invalid.facts.rule ?? '' }),
    question && problem('run.blocked/still-asks', { question }),
    touched && problem('run.blocked/touched-forbidden', { name: touched.name }),
  ].find((each) => typeof each === 'object');
}
