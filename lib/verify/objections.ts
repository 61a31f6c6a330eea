import { meaningOfLabel } from '../language/labels';
import { begins, contains, says } from '../language/lexicon';
import { meaningOfMessage } from '../language/messages';
import { terms } from '../language/terms';
import { findWall } from '../policy/walls';
import type { Problem } from '../protocol/errors';
import type { ObservedRow } from '../protocol/row';
import {
  hasState,
  inModal,
  inSameForm,
  isField,
  isSameRow,
  isTextField,
} from '../protocol/row-kinds';
import { addedLines, did, type StepRecord } from '../protocol/step-record';
import { mainWrites } from '../protocol/writes';
import { isProblem, problem } from '../wording/problem';
import { isAtPosition } from './carries-out';
import { causedError } from './errors';
import type { Evidence } from './evidence';
import { FIT, fitOf, positionAsked, rowsMeant } from './means';
import { formLedTo } from './written';

/** More new lines than this are a new page or section, which may ask what it likes. */
const MOST_LINES_OF_A_QUESTION = 8;

const reportsSuccess = (lines: string[], lang?: string) =>
  lines.some((line) => meaningOfMessage(line, lang).succeeds);
const isPassword = ({ facts }: ObservedRow) => facts.secret === 'password';

/** The question that the last act raised, in a modal or not, while its answers are still on offer. */
function openQuestion(last: StepRecord, { observation, task }: Evidence): string | undefined {
  const { rows, modal, lang } = observation;
  const [verb = ''] = terms(last.row?.name ?? '');
  const added = addedLines(last, observation);
  const isNew = (name: string) =>
    added.some((line) => line.includes(name)) || !last.before.text.includes(name);
  const offered = rows.filter(({ name }) => name !== '' && isNew(name));
  const mayDecline = offered.some(({ name }) => meaningOfLabel(name, lang).declines);
  const isChoice = offered.filter(({ role }) => role === 'button').length > (mayDecline ? 0 : 1);
  const isSmall =
    (modal !== undefined && modal !== last.before.modal) ||
    added.length <= MOST_LINES_OF_A_QUESTION;
  // "Saved. Add another?" asks about what comes next, and so does a form that was opened.
  const isOver = reportsSuccess(added, lang) || offered.some(isTextField);
  // The page's text lacks the words of some buttons, which may have been there before the write too.
  const wasThere = (name: string) =>
    mainWrites(last.traffic).length > 0 &&
    modal === last.before.modal &&
    last.before.buttons?.includes(name);
  // A choice between going on and not needs no question mark.
  const isYesOrNo =
    mayDecline &&
    offered.some(({ name }) => meaningOfLabel(name, lang).agrees && !wasThere(name)) &&
    !offered.some(isField);
  const isOpen = (line: string) => {
    const question = meaningOfMessage(line).question;
    const repeatsVerb = terms(question).includes(verb) && !contains('oneMore', question);
    return repeatsVerb || (!isOver && (question !== '' || isYesOrNo));
  };
  return did(last, 'CLICK', 'PRESS', 'SELECT', 'DRAG') && isChoice && isSmall && !task.isQuestion
    ? added.find((line) => isOpen(line) && !rows.some(({ name }) => name === line))
    : undefined;
}

/** The button that was pressed has sent nothing, and turned into a question. */
function secondClick(last: StepRecord, { observation }: Evidence): string | undefined {
  const asks = ({ role, name }: ObservedRow) =>
    role === 'button' &&
    says('asksAgain', name) &&
    name !== last.row?.name &&
    !last.before.text.includes(name);
  const isGone = !observation.rows.some((row) => isSameRow(row, last.row));
  return last.once && isGone && !last.traffic?.sent.length
    ? observation.rows.find(asks)?.name
    : undefined;
}

/** A dialog's title or text may have the words of its button. A click there leaves its question as it was. */
function missedAnswer({ acts, observation }: Evidence): string | undefined {
  const { rows, modal, lang } = observation;
  const last = acts.findLast((act) => !did(act, 'HOVER'));
  const { row, before, traffic } = last ?? {};
  if (!last || !row || !did(last, 'CLICK', 'DOUBLE_CLICK') || !inModal(row, last.before)) {
    return undefined;
  }
  const own = rows.filter((each) => inModal(each, observation));
  const now = own.find((each) => isSameRow(each, row));
  const answers = ({ idx, name }: ObservedRow) => {
    const { agrees, declines, irreversible } = meaningOfLabel(name, lang);
    return idx !== row.idx && (agrees || declines || irreversible);
  };
  const isAsItWas =
    modal === before?.modal &&
    now?.state?.join() === row.state?.join() &&
    addedLines(last, observation).length === 0 &&
    mainWrites(traffic).length === 0;
  // A plain box in a form may be one of its choices, unless it has the words of an answer.
  const isAside =
    /^(?:generic|heading|scroller)$/.test(row.role) &&
    (!own.some(isField) || meaningOfLabel(row.name, lang).agrees || modal === row.name);
  return now && isAside && isAsItWas && own.some(answers) ? modal || row.name : undefined;
}

/** The link for the goal's verb has only led to the form that would do it. A goal that dictates the click asks no more. */
function unsentForm(last: StepRecord, { observation, task }: Evidence): string | undefined {
  const hasVerb = (label = '') =>
    !begins('dictates', task.goal) && terms(task.goal)[0] === terms(label)[0];
  const isUnsent = mainWrites(last.traffic).length === 0;
  // "Continue" may have led only to the next page of the verb's dialog.
  const isMidway = isUnsent && begins('carriesOn', last.row?.name ?? '');
  if (isMidway && hasVerb(observation.modal)) {
    return observation.modal;
  }
  const hasOnlyOpened = isUnsent && last.once && observation.modal !== last.before.modal;
  const isLeft = (row: ObservedRow) =>
    hasOnlyOpened && row.role === 'button' && inModal(row, observation) && hasVerb(row.name);
  return hasVerb(last.row?.name)
    ? (formLedTo(last, observation) ?? observation.rows.find(isLeft))?.name
    : undefined;
}

/** A sign-in that answers a commit has taken its place, and signing in may not bring it back. */
function signInInstead(last: StepRecord, { observation, steps }: Evidence): Problem | undefined {
  const { before, row, once } = last;
  const hadSecret = before.fields?.some(({ facts }) => /password|code/.test(facts.secret ?? ''));
  const { lang } = observation;
  const isAboutAccount = [row?.name, row?.facts.form?.submitName].some((name = '') =>
    contains('aboutAccount', `${name} ${meaningOfLabel(name, lang).gloss ?? ''}`),
  );
  if (!once || hadSecret || isAboutAccount || reportsSuccess(addedLines(last, observation), lang)) {
    return undefined;
  }
  if (/sign-in|code/.test(findWall(observation) ?? '')) {
    return problem('run.blocked/sign-in-instead');
  }
  const since = steps.filter(({ receipt }) => receipt.step > last.receipt.step);
  const wasAsked = since.some(({ receipt }) =>
    isProblem(receipt.problem, 'run.blocked/sign-in-instead'),
  );
  return wasAsked ? problem('run.blocked/lost-to-sign-in') : undefined;
}

/** A sign-in can be turned down in any words, or in none. What shows it is the form coming back. */
function signInCameBack({ receipt, row, before }: StepRecord, { observation }: Evidence): boolean {
  const sent = receipt.op === 'PRESS' ? row?.facts.form?.submitName : row?.name;
  const wasFilled = before.fields?.some((each) => isPassword(each) && hasState(each, 'filled'));
  const { lang } = observation;
  const signsIn = says('signIn', meaningOfLabel(sent ?? '', lang).gloss ?? sent ?? '');
  if (!signsIn || !wasFilled || !observation.rows.some(isPassword)) {
    return false;
  }
  // A counter or a clock is no news.
  const linesOf = (text: string) => text.replace(/-?[\d.:]+|-/g, '').split('\n');
  const added = linesOf(observation.text).filter((line) => !linesOf(before.text).includes(line));
  const hasAnswered =
    receipt.effects.includes('navigation') || added.some((line) => terms(line).length > 2);
  return hasAnswered && !added.some((line) => meaningOfMessage(line, lang).soundsGood);
}

/** A file that was chosen and not sent is lost when a plain link leads away. */
function lostFile(last: StepRecord, { acts }: Evidence): boolean {
  const chosen = acts.at(-2);
  const isUnsent = did(chosen, 'UPLOAD') && !chosen?.receipt.effects.includes('request');
  const hasLeft = last.receipt.effects.includes('navigation') && last.row?.role === 'link';
  return isUnsent && hasLeft && !last.traffic?.sent.length;
}

function invalidField({ observation, acts: all }: Evidence): ObservedRow | undefined {
  const acts = all.filter(({ before }) => before.url === observation.url);
  const senders = acts.filter(
    (act) => act.row?.facts.submits || did(act, 'PRESS') || act.row?.role === 'button',
  );
  return observation.rows.find((field) => {
    const own = acts.filter(({ row }) => row?.idx === field.idx);
    const wasSent = field.facts.form && senders.some(({ row }) => inSameForm(row, field));
    // A form that was sent and then emptied leaves its required fields marked.
    const isEmpty = field.value === '' && !hasState(field, 'filled');
    const wasEmptied = isEmpty && own.some((act) => did(act, 'TYPE_TEXT') && act.value !== '');
    return hasState(field, 'invalid') && !wasEmptied && (own.length > 0 || wasSent);
  });
}

function touchedForbidden(evidence: Evidence): ObservedRow | undefined {
  const forbids = (words: string, act: StepRecord, row: ObservedRow) => {
    const [target, [verb, ...rest]] = [{ words }, terms(words)];
    const isCounted = positionAsked(target, row);
    const rivals = [row, ...evidence.observation.rows.filter((each) => !isSameRow(each, row))];
    const isMeant = isCounted
      ? isAtPosition(target, act, evidence)
      : rowsMeant(target, rivals).includes(row);
    const fits = fitOf(target, row) >= (isCounted ? FIT.placed : FIT.named);
    return (begins('pronoun', rest) && verb === terms(row.name)[0]) || (fits && isMeant);
  };
  const bans = evidence.task.plan.forbidden.map(({ control = '' }) => control);
  return evidence.acts.find((act) => bans.some((ban) => act.row && forbids(ban, act, act.row)))
    ?.row;
}

/** What refuses DONE whatever else holds. */
export function objection(evidence: Evidence): Problem | undefined {
  const last = evidence.acts.at(-1);
  if (!last) {
    return undefined;
  }
  const [message, question] = [
    causedError(evidence),
    missedAnswer(evidence) ??
      openQuestion(last, evidence) ??
      secondClick(last, evidence) ??
      unsentForm(last, evidence),
  ];
  const [invalid, touched] = [invalidField(evidence), touchedForbidden(evidence)];
  const rule = invalid?.facts.rule ?? '';
  return [
    signInInstead(last, evidence),
    message && problem('run.blocked/page-error', { message }),
    signInCameBack(last, evidence) && problem('run.blocked/password-again'),
    invalid && problem('run.blocked/field-invalid', { name: invalid.name, rule }),
    lostFile(last, evidence) && problem('run.blocked/file-lost', { name: last.row?.name ?? '' }),
    question && problem('run.blocked/still-asks', { question }),
    touched && problem('run.blocked/touched-forbidden', { name: touched.name }),
  ].find((each) => typeof each === 'object');
}
