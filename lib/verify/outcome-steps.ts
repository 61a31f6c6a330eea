/** Whether an act was made on the record that a step names, and whether the server took it. */

import { hasOwnButton } from '../language/controls';
import { begins } from '../language/lexicon';
import { meaningOfMessage } from '../language/messages';
import { haveName, keyCells } from '../language/record-lines';
import {
  addressWords,
  commands,
  hasStems,
  isTitleOf,
  isWithin,
  speaksOf,
} from '../language/records';
import { hasWords, keyOf } from '../language/terms';
import { textOf } from '../language/tokens';
import { type DoStep, type Part, type RecordName, type Step, stepsOf } from '../protocol/plan';
import { isInput, isSameRow, isTickable, isTicked } from '../protocol/row-kinds';
import { addedLines, did, type StepRecord } from '../protocol/step-record';
import { mainWrites } from '../protocol/writes';
import type { Evidence } from './evidence';

type Moment = Pick<StepRecord['before'], 'title' | 'text' | 'url' | 'fields'>;

/** The act was made in the row of the record with that name, which the page showed as one record. */
function takes({ row, before }: StepRecord, { words = '', noun, isPartial }: RecordName): boolean {
  const name = textOf(words);
  if (!row || !hasStems(`${row.name} ${row.facts.rowText}`, name)) {
    return false;
  }
  const own = row.facts.rowText ?? row.name;
  const cells = keyCells(before.text, own, noun);
  const isItself = keyOf(row.name) === keyOf(name) || isTitleOf(row.name, name, noun);
  const lines = before.text
    .split('\n')
    .filter((line) => line.includes('\t') && hasStems(line, name));
  const isTheOnly = isPartial === true && hasWords(name) && lines.length <= 1;
  return (
    isItself || isTheOnly || (cells ? haveName(cells, name) : keyOf(own).startsWith(keyOf(name)))
  );
}

/** Whether what was done at this moment, after these acts, was done to the record. */
function isInHand(names: RecordName[], moment: Moment, earlier: StepRecord[]): boolean {
  const since = earlier.slice(earlier.findLastIndex((act) => act.isLook || did(act, 'BACK')) + 1);
  const shown = [
    moment.title,
    moment.text,
    ...(moment.fields ?? []).map(({ value }) => value),
  ].join('\n');
  const ticked =
    moment.fields?.filter((row) => (row.facts.listed || row.facts.toggles) && isTicked(row)) ?? [];
  const wasChosen = since.some(({ chosenFor }) => chosenFor?.startsWith('find '));
  return (
    wasChosen ||
    names.some((name) => {
      const words = textOf(name.words ?? '');
      const taken = since.findLast((act) => takes(act, name));
      const later = taken ? since.slice(since.indexOf(taken) + 1) : [];
      const tookAnother = later.some(
        ({ row }) => row?.facts.column && (row.facts.href || row.facts.listed),
      );
      const isAlone =
        !taken?.row ||
        !isTickable(taken.row) ||
        ticked.filter(({ facts }) => facts.box.x === taken.row?.facts.box.x).length <= 1;
      const pages = [...since.map(({ before }) => before), moment];
      const home = pages.find(({ title }) => !words || isTitleOf(title, words, name.noun));
      const isEdit = ({ row }: StepRecord) => begins('titleLead', row?.name ?? '');
      const wasTitled =
        home !== undefined && (isWithin(moment.url, home.url) || since.some(isEdit));
      // A form with a new name in it, or a dialog, no longer shows the old one.
      const isShown =
        [shown, ...later.map(({ row }) => row?.value ?? '')].some((text) =>
          hasStems(text, words),
        ) || moment.url === taken?.before.url;
      return !words
        ? since.length === earlier.length && wasTitled
        : taken
          ? !tookAnother && isAlone && isShown
          : wasTitled;
    })
  );
}

export function isOnRecord(act: StepRecord, step: Step, acts: StepRecord[]): boolean {
  const { record } = step;
  const earlier = acts.slice(0, acts.indexOf(act));
  const isOwn = record?.some((name) => takes(act, name));
  const isAnothers =
    act.row?.facts.column !== undefined && !isInput(act.row) && !act.row.facts.submits;
  return (
    !record || 'format' in step || isOwn || (!isAnothers && isInHand(record, act.before, earlier))
  );
}

/** The record's own page is showing at the end. */
export function showsRecord({ record = [] }: Step, { observation, acts }: Evidence): boolean {
  const { title, url } = observation;
  const isOwn = ({ words, noun }: RecordName) =>
    isTitleOf(title, textOf(words ?? ''), noun) &&
    (!noun || speaksOf(`${title} ${addressWords(url)}`, noun));
  return (
    !begins('creating', title) &&
    (record.some(isOwn) || (acts.length > 0 && isInHand(record, observation, acts)))
  );
}

/** Its label says the verb, or it applies an action that does. */
export function saysVerb(
  act: StepRecord,
  { verb, record, format }: DoStep,
  acts: StepRecord[],
): boolean {
  const previous = acts[acts.indexOf(act) - 1];
  if (format) {
    const chosen = act.before.fields?.map((row) => (isTicked(row) ? row.name : row.value)) ?? [];
    const said = [act.row?.name, previous?.row?.name, ...chosen].join(' ');
    return act.receipt.effects.includes('download') && hasStems(said, format);
  }
  const chose = (each?: StepRecord) =>
    did(each, 'SELECT') && commands(each?.value ?? '', verb, record, act.before);
  const applies = chose(previous) && act.row?.facts.submits === true;
  return (
    chose(act) ||
    (did(act, 'CLICK') && (applies || commands(act.row?.name ?? '', verb, record, act.before)))
  );
}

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
  return (
    tookWrite(act) ||
    wasFollowed(act, evidence) ||
    (isAnswer === true && tookWrite(next as StepRecord))
  );
}

/** A field that was found on another page, or that is on its record's own, is not set until it is saved. */
export function needsSave(part: Part, { acts }: Evidence): boolean {
  const isOwnPage = ({ record = [] }: Step, { before }: StepRecord) =>
    record.some(({ words, noun }) => words && isTitleOf(before.title, textOf(words), noun));
  const writes = stepsOf(part).filter(({ after }) => after === 'written');
  return writes.some((step) => acts.some((act) => act.isLook || isOwnPage(step, act)));
}

/** A save needs no act of its own where the page sent the field as it was set, or nothing had to change. */
export function needsNoSave(step: Step, evidence: Evidence): boolean {
  const { acts } = evidence;
  const entry = acts.findLast(
    ({ row, isLook }) =>
      row && !isLook && (isInput(row) || row.role === 'option' || row.facts.popup),
  );
  const hasButton = hasOwnButton(entry?.row) && entry?.before.url === evidence.observation.url;
  const isSent =
    entry &&
    !hasButton &&
    (entry.traffic?.sent.some(({ outcome }) => outcome === 'accepted') ||
      (!step.record && entry.receipt.effects.includes('storage')));
  const isSo = entry
    ? isSent && isOnRecord(entry, step, acts)
    : !step.record || showsRecord(step, evidence);
  return !step.target && isSo === true;
}

/** The page's own check turned the form down without a word: nothing left, nothing is new, and what was typed is still there. */
export function sentNothing(act: StepRecord, { acts, observation }: Evidence): boolean {
  const isKept = (each: StepRecord) =>
    did(each, 'TYPE_TEXT') &&
    observation.rows.some((row) => isSameRow(row, each.row) && row.value === each.value);
  const hasLeft = /request|navigation|storage|dialog/.test(act.receipt.effects.join());
  return (
    act === acts.at(-1) &&
    !hasLeft &&
    addedLines(act, observation).length === 0 &&
    acts.some(isKept)
  );
}

export function wroteNothing({ acts }: Evidence): boolean {
  return !acts.some(tookWrite);
}
