/** Whether an act was made on the record that a step names. */
import { isInBlankForm, isTextArea } from '../language/controls';
import { begins, isWord } from '../language/lexicon';
import { haveName, keyCells } from '../language/record-lines';
import {
  addressWords,
  commands,
  hasStems,
  isHomeOf,
  isTitleOf,
  isWithin,
  setsState,
  speaksOf,
  titlesOf,
} from '../language/records';
import { hasWords, keyOf } from '../language/terms';
import { textOf } from '../language/tokens';
import type { DoStep, RecordName, Step } from '../protocol/plan';
import { isInput, isTickable, isTicked } from '../protocol/row-kinds';
import { did, type StepRecord } from '../protocol/step-record';
import type { Evidence } from './evidence';

type Moment = Pick<StepRecord['before'], 'title' | 'heading' | 'text' | 'url' | 'fields'>;

/** The act was made in the row of the record with that name, which the page showed as one record. */
function takes({ row, before }: StepRecord, { words = '', noun, isPartial }: RecordName): boolean {
  const name = textOf(words);
  if (!row || !hasStems(`${row.name} ${row.facts.rowText}`, name)) {
    return false;
  }
  const own = row.facts.rowText ?? row.name;
  const label = row.facts.lead ?? row.name;
  const cells = keyCells(before.text, own, noun);
  const isItself =
    keyOf(label) === keyOf(name) ||
    isTitleOf(label, name, noun) ||
    haveName(row.facts.rowNames ?? [], name);
  const lines = before.text
    .split('\n')
    .filter((line) => line.includes('\t') && hasStems(line, name));
  const isTheOnly = isPartial === true && hasWords(name) && lines.length <= 1;
  return (
    isItself || isTheOnly || (cells ? haveName(cells, name) : keyOf(own).startsWith(keyOf(name)))
  );
}

/** A further page of the record may call it only as its link did, by a login say. */
function isUnder({ row }: Partial<StepRecord> = {}, moment: Moment): boolean {
  return (
    !!row?.facts.href &&
    isWithin(moment.url, row.facts.href) &&
    hasStems(titlesOf(moment), row.name)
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
      if (name.words && !words) {
        // An empty variable names no record.
        return false;
      }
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
      const home = pages.find((page) => !words || isHomeOf(name, page, page.fields));
      const isEdit = ({ row }: StepRecord) => begins('titleLead', row?.name ?? '');
      const wasTitled =
        home !== undefined && (isWithin(moment.url, home.url) || since.some(isEdit));
      // A form with a new name in it, or a dialog, no longer shows the old one.
      const isShown =
        [shown, ...later.map(({ row }) => row?.value ?? '')].some((text) =>
          hasStems(text, words),
        ) ||
        moment.url === taken?.before.url ||
        isUnder(taken, moment);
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
  const { row, before } = act;
  const mayAdd = 'pairs' in step && (step.renames || (row && isTextArea(row)));
  const isAnothers =
    row &&
    (isInput(row)
      ? !mayAdd && isInBlankForm(row, before.fields ?? [])
      : row.facts.column !== undefined && !row.facts.submits);
  return (
    !record || 'format' in step || isOwn || (!isAnothers && isInHand(record, act.before, earlier))
  );
}

/** The record's own page is showing at the end. */
export function showsRecord({ record = [] }: Step, { observation, acts }: Evidence): boolean {
  const [title, { url }] = [titlesOf(observation), observation];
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
  { acts, downloads = [] }: Pick<Evidence, 'acts' | 'downloads'>,
): boolean {
  const previous = acts[acts.indexOf(act) - 1];
  const hasSaved = act.receipt.effects.includes('download');
  if (format !== undefined) {
    const chosen = act.before.fields?.map((row) => (isTicked(row) ? row.name : row.value)) ?? [];
    const said = [act.row?.name, previous?.row?.name, ...chosen].join(' ');
    const isOfType = downloads.some(({ path }) =>
      path.toLowerCase().endsWith(`.${format.toLowerCase()}`),
    );
    return hasSaved && (format === '' || isOfType || hasStems(said, format));
  }
  if (hasSaved && isWord(verb, 'exportVerb') && hasStems(addressWords(act.row?.facts.href), verb)) {
    return true;
  }
  const chose = (each?: StepRecord) =>
    did(each, 'SELECT') && commands(each?.value ?? '', verb, record, act.before);
  const picked =
    previous?.row?.role === 'radio' && commands(previous.row.name, verb, record, act.before);
  const applies = (chose(previous) || picked) && act.row?.facts.submits === true;
  const isState = setsState(act.row?.name ?? '', verb, previous?.row);
  return (
    chose(act) ||
    (did(act, 'CLICK') &&
      (applies || isState || commands(act.row?.name ?? '', verb, record, act.before)))
  );
}
