import { escapePattern } from '../escape-pattern';
import { begins, says } from '../language/lexicon';
import { meaningOfMessage } from '../language/messages';
import { statesOf } from '../language/records';
import { hasWords, terms } from '../language/terms';
import type { Notice } from '../protocol/snapshot';
import { addedLines, did, type StepRecord } from '../protocol/step-record';
import { mainWrites } from '../protocol/writes';
import { type Evidence, typedTexts } from './evidence';

const LONGEST_MESSAGE = 160;
const MOST_LINES_OF_A_MESSAGE = 4;
const OPENING_LINES = 3;
const TITLE_PARTS = /\s[-–—|·•]\s|\s*[|｜]\s*|: /;

/** The words in which the page says that it is an error page, in its title or at its head. */
function errorPage(last: StepRecord, evidence: Evidence): string | undefined {
  const { observation, text, task } = evidence;
  // A report named "Page not found" is where a link of that name leads.
  const ours = [task.goal, last.row?.name ?? '', ...typedTexts(evidence)].join('\n').toLowerCase();
  const isTheirs = (said: string) => !ours.includes(said.trim().toLowerCase());
  const isError = (said: string) => meaningOfMessage(said).namesErrorPage;
  const hasArrived =
    last.before.url !== observation.url && !last.row?.facts.form?.search && !task.isQuestion;
  // Below the first line, a lone number is more likely a count or a price.
  const headings = (hasArrived ? text.main.trim().split('\n', OPENING_LINES) : []).filter(
    (line, at) => at === 0 || /\p{L}/u.test(line),
  );
  // A title may go on, as in "Page not found at /offers".
  const isTitled = observation.title
    .split(TITLE_PARTS)
    .some((part) => isTheirs(part) && (isError(part) || begins('errorTitle', part)));
  return isTitled ? observation.title : headings.filter(isTheirs).find(isError);
}

/** Whether an alert came with a commit. A page may announce its title so, to a screen reader. */
function wasRaised(alert: string, { acts, observation }: Evidence): boolean {
  const inputs = acts.filter(({ receipt }) => receipt.op !== 'DIALOG');
  const raises = ({ once, before }: StepRecord, at: number) =>
    once &&
    !before.alerts.includes(alert) &&
    (inputs[at + 1]?.before ?? observation).alerts.includes(alert);
  return alert !== observation.title && inputs.some(raises);
}

/** The state that was asked for may sound bad: "Offer suspended", "Changed from 'Pending' to 'Declined'". Only a plain or green notice can mean that. */
function withoutStates(message: string, { observation, acts }: Evidence): string {
  const last = acts.findLast(({ traffic }) => mainWrites(traffic).length > 0);
  const notice = observation.notices?.find(({ text }) => text === message);
  if (!last || !notice || notice.tone === 'error') {
    return message;
  }
  const chosen = acts.findLast((act) => did(act, 'SELECT'))?.value;
  const change = chosen && new RegExp(`(?:from \\S+(?: \\S+)? )?to \\W?${escapePattern(chosen)}`);
  const states = notice.tone === 'success' ? statesOf(terms(last.row?.name ?? '')[0] ?? '') : [];
  return states.reduce((rest, state) => rest.replace(state, ''), message.replace(change || '', ''));
}

/** An error that the run brought about, in the page's words. */
export function causedError(evidence: Evidence): string | undefined {
  const { observation, task, acts } = evidence;
  const last = acts.findLast(({ receipt }) => receipt.op !== 'DIALOG');
  if (!last) {
    return undefined;
  }
  const ours = [task.goal, ...typedTexts(evidence)].filter((text) => text.length > 3);
  const meaning = (message: string) =>
    meaningOfMessage(
      ours.reduce((rest, text) => rest.replaceAll(text, ''), withoutStates(message, evidence)),
      observation.lang,
    );
  const isOld = (alert: string) =>
    (!last.once && acts.every(({ before }) => before.alerts.includes(alert))) || isFixture(alert);
  // A page of settings may have a long warning in red, which it had before anything was sent.
  const isFixture = (alert: string) => {
    const first = acts.findIndex(({ before }) => before.alerts.includes(alert));
    const cameWithPage = first > 0 && acts.slice(0, first).every(({ once }) => !once);
    const isConfirmed = observation.notices?.some(({ tone }) => tone === 'success') === true;
    return alert.length > LONGEST_MESSAGE && cameWithPage && isConfirmed;
  };
  // A save may lead to a list that has nothing in it.
  const isEmptyList = (alert: string) =>
    last.before.url !== observation.url && says('emptyList', alert);
  // Many pages put an error in a plain paragraph. A whole new page may mention errors innocently.
  const added = addedLines(last, observation);
  const { form } = last.row?.facts ?? {};
  const isMessage =
    added.length <= MOST_LINES_OF_A_MESSAGE &&
    !task.isQuestion &&
    !form?.search &&
    (last.once || form || last.row?.role === 'button');
  // Where words do not tell, markup does. A new page in words that we read may be red for its own reasons.
  const failsUnsaid = ({ text, tone }: Notice) => {
    const { unread, succeeds } = meaning(text);
    const isRed = tone === 'error' && !succeeds && added.length <= MOST_LINES_OF_A_MESSAGE;
    return tone !== 'success' && hasWords(text) && (unread || isRed) && wasRaised(text, evidence);
  };
  const dialogs = acts.slice(acts.indexOf(last) + 1).map(({ before }) => before.text);
  return (
    observation.alerts.find(
      (alert) => !isOld(alert) && !isEmptyList(alert) && meaning(alert).failsAsAlert,
    ) ??
    observation.notices?.find(failsUnsaid)?.text ??
    added.find((line) => isMessage && line.length < LONGEST_MESSAGE && meaning(line).fails) ??
    errorPage(acts.at(-1) ?? last, evidence) ??
    dialogs.find((message) => !meaning(message).question && meaning(message).fails)
  );
}
