/** Whether the server took what an outcome asked for. */
import { confirmsLink, hasOwnButton } from '../language/controls';
import { begins, contains, says } from '../language/lexicon';
import { meaningOfMessage } from '../language/messages';
import { hasStems, isHomeOf, savesState, titlesOf } from '../language/records';
import { isKnownAction } from '../language/synonyms';
import { mentions, terms } from '../language/terms';
import { textOf } from '../language/tokens';
import { type Part, type Step, stepsOf } from '../protocol/plan';
import type { ObservedRow } from '../protocol/row';
import { isSameRow, isTextField, rowsOfForm } from '../protocol/row-kinds';
import type { Observation } from '../protocol/snapshot';
import { addedLines, autosavesOf, did, lastEntry, type StepRecord } from '../protocol/step-record';
import { mainWrites, type SentWrite } from '../protocol/writes';
import type { Evidence } from './evidence';
import { isOnRecord, showsRecord } from './on-record';

const tookWrite = ({ traffic, receipt }: StepRecord) =>
  receipt.effects.includes('download') ||
  mainWrites(traffic).some(({ outcome }) => outcome === 'accepted');

/** A link with a token, or with its verb in its query, acts by being followed. The page then says that it worked, or comes back without it. */
function wasFollowed(act: StepRecord, { acts, observation }: Evidence): boolean {
  const [href = '', page] = [
    act.row?.facts.href,
    acts[acts.indexOf(act) + 1]?.before ?? observation,
  ];
  const isBack =
    page.title === act.before.title &&
    page.text !== act.before.text &&
    !observation.rows.some(({ facts }) => facts.href === href);
  const query = href.split('?')[1] ?? '';
  const isAction =
    /nonce|token|csrf|=[\da-f]{10}/i.test(query) ||
    hasStems(query, act.row?.name.toLowerCase() ?? '');
  const worked = isBack || addedLines(act, page).some((line) => meaningOfMessage(line).succeeds);
  return isAction && act.receipt.effects.includes('navigation') && worked;
}

/** A button that came with the act, in a form that wants to be told who the user is. */
export function asksForCode(row: ObservedRow, act: StepRecord, { rows }: Observation): boolean {
  return (
    row.facts.submits === true &&
    !act.before.text.includes(row.name) &&
    (begins('checksIdentity', row.name) || begins('agrees', row.name)) &&
    rowsOfForm(row, rows).some((field) => isTextField(field) && !field.value)
  );
}

/** The button of the form that a link has only led to. */
export function formLedTo(act: StepRecord, page: Observation): ObservedRow | undefined {
  const [writes, name] = [mainWrites(act.traffic), act.row?.name ?? ''];
  const hasWorked = addedLines(act, page).some((line) => meaningOfMessage(line).succeeds);
  // A link that reads like a command may show a form that is sent elsewhere.
  const isNewForm = (row: ObservedRow) =>
    (writes[0] ||
      savesState(row, name, page.rows) ||
      (isKnownAction(name) && !begins('onlyOpens', name))) &&
    page.url === act.row?.facts.href &&
    !hasWorked &&
    row.facts.submits &&
    row.facts.form?.method === 'post' &&
    begins('keepsChanges', row.name) &&
    !act.before.text.includes(row.name) &&
    !act.before.fields?.some(({ facts }) => facts.form?.submitName === row.name);
  return writes.every(({ method }) => method === 'GET')
    ? page.rows.find((row) => confirmsLink(row, act) || isNewForm(row))
    : undefined;
}

/** A dialog may be continued before its button with the verb writes. */
function endsInWrite(acts: StepRecord[], verb?: string): boolean {
  const last = acts.find(
    ({ row, before }) => !(before.modal && begins('carriesOn', row?.name ?? '')),
  );
  return !!last?.before.modal && terms(last.row?.name ?? '')[0] === verb && tookWrite(last);
}

/** The server took a write of this act, or of the answer to the question that it raised. A download counts too. */
export function wasWritten(act: StepRecord, evidence: Evidence): boolean {
  const { acts } = evidence;
  const later = acts.slice(acts.indexOf(act) + 1).filter((each) => !did(each, 'TYPE_TEXT', 'WAIT'));
  const [next] = later;
  const wasRaised =
    next?.row &&
    (!act.before.text.includes(next.row.name) ||
      next.before.modal !== act.before.modal ||
      act.receipt.effects.includes('navigation'));
  const isAnswer = next && !next.isLook && (did(next, 'DIALOG') || wasRaised);
  const [verb] = terms(act.row?.name ?? '');
  const asks = ({ name, facts }: ObservedRow) =>
    facts.submits &&
    !act.before.text.includes(name) &&
    (begins('agrees', name) || terms(name)[0] === verb);
  const { rows } = evidence.observation;
  if (
    !next &&
    ((act.row?.facts.href && rows.some(asks)) ||
      formLedTo(act, evidence.observation) ||
      rows.some((row) => asksForCode(row, act, evidence.observation)))
  ) {
    // The act has only led to the question.
    return false;
  }
  return (
    tookWrite(act) ||
    wasFollowed(act, evidence) ||
    (isAnswer === true && (tookWrite(next as StepRecord) || endsInWrite(later, verb)))
  );
}

/** A field that was found on another page, or that is on its record's own or one of settings, is not set until it is saved. */
export function needsSave(part: Part, { acts }: Evidence): boolean {
  // "The town of Stew" is a record's, and "Town under Billing" a field of a form.
  const isOwned = contains('ownerLink', part.words);
  const headingsOver = ({ before, row }: StepRecord) =>
    [before.heading, ...(isOwned ? [row?.facts.group, row?.facts.form?.title] : [])].join(' · ');
  // A name that the run has typed does not make the form that record's.
  const isOwnPage = ({ record = [] }: Step, act: StepRecord) =>
    record.some(
      (name) =>
        name.words &&
        (isHomeOf(name, act.before, act === acts[0] ? act.before.fields : []) ||
          (hasOwnButton(act.row) && mentions(headingsOver(act), textOf(name.words)))),
    );
  const isInSettings = ({ setting }: Step, { row, before }: StepRecord) =>
    setting &&
    hasOwnButton(row) &&
    row?.facts.form?.method === 'post' &&
    contains('siteSettings', titlesOf(before));
  const writes = stepsOf(part).filter(({ after }) => after === 'written');
  return writes.some((step) =>
    acts.some((act) => act.isLook || isOwnPage(step, act) || isInSettings(step, act)),
  );
}

/** The server took it, and not only to check it or to draw a preview. */
const keeps = ({ outcome, url }: SentWrite) =>
  outcome === 'accepted' &&
  !contains(
    'onlyReads',
    terms(
      url
        .replace(/\/?(?:\?.*)?$/, '')
        .split('/')
        .at(-1) ?? '',
    ).join(' '),
  );

/** A save needs no act of its own where the page sent the field as it was set, or nothing had to change. */
export function needsNoSave(step: Step, evidence: Evidence): boolean {
  const { acts } = evidence;
  const entry = lastEntry(acts);
  const hasButton = hasOwnButton(entry?.row) && entry?.before.url === evidence.observation.url;
  const isSent =
    entry &&
    !hasButton &&
    (autosavesOf(entry).some(keeps) || (!step.record && entry.receipt.effects.includes('storage')));
  const isSo = entry
    ? isSent && isOnRecord(entry, step, acts)
    : !step.record || showsRecord(step, evidence);
  return !step.target && isSo === true;
}

/** The act went on to a further page of the form, which has yet to be saved. */
export function onlyWentOn(act: StepRecord, { acts, observation }: Evidence): boolean {
  const saves = ({ name, facts }: ObservedRow) =>
    facts.submits &&
    (begins('keepsChanges', name) || begins('newThing', name) || says('nextStep', name));
  return (
    says('nextStep', act.row?.name ?? '') && act === acts.at(-1) && observation.rows.some(saves)
  );
}

/** The act sent no form: no write left, nothing new has what was typed, and that is still in its field or behind a new dialog. */
export function sentNothing(act: StepRecord, { acts, observation }: Evidence): boolean {
  const isKept = (each: StepRecord) =>
    did(each, 'TYPE_TEXT') &&
    observation.rows.some((row) => isSameRow(row, each.row) && row.value === each.value);
  const tellsOfIt = (line: string) =>
    meaningOfMessage(line).soundsGood ||
    acts.some((each) => did(each, 'TYPE_TEXT') && mentions(line, each.value ?? ''));
  const hasLeft =
    act.traffic?.sent[0] !== undefined ||
    /navigation|storage|dialog/.test(act.receipt.effects.join());
  const isCovered = observation.modal !== undefined && observation.modal !== act.before.modal;
  return (
    act === acts.at(-1) &&
    !hasLeft &&
    !addedLines(act, observation).some(tellsOfIt) &&
    (isCovered || acts.some(isKept))
  );
}

export function wroteNothing({ acts }: Evidence): boolean {
  return !acts.some(tookWrite);
}
