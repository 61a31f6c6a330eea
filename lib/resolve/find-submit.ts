/** Which button sends a form. Markup is not enough: in a form that a script sends, any button may count as a submit button. */
import { standsApart, startsAnother } from '../language/controls';
import { begins, contains, isWord, says, wordFor } from '../language/lexicon';
import { meansSame } from '../language/likeness';
import { speaksOf } from '../language/records';
import { namesakesOf } from '../language/synonyms';
import { hasWords, keyOf, singulars } from '../language/terms';
import type { DoStep } from '../protocol/plan';
import type { ObservedRow } from '../protocol/row';
import { inSameForm, isInput, isSameRow, rowsOfForm } from '../protocol/row-kinds';
import type { Observation } from '../protocol/snapshot';
import { cameWithEntry, type StepRecord } from '../protocol/step-record';
import { profileOf } from './profile';
import { isSiteWide } from './record-items';

/** The field that was set last, on its page, and the acts that led there. */
export interface Filled {
  field?: ObservedRow;
  page: Observation;
  acts: StepRecord[];
}

/** The step stores a record, where another may search or sign in. */
const stores = ({ kind, after }: DoStep) => kind === 'create' || after === 'written';

/** What a button's label says of the step. */
function wordingOf(step: DoStep, { name: label, role, facts }: ObservedRow) {
  const about = singulars(step.noun);
  const verbs = [keyOf(step.verb), ...namesakesOf(keyOf(step.verb))];
  const name = singulars(label).filter((term) => !isWord(term, 'button', 'icon'));
  const isObject = (term: string) => about.includes(term) || isWord(term, 'padding', 'sentThing');
  const starts = verbs.includes(name[0] ?? '');
  const fitsNoun = starts && name.slice(1).every(isObject);
  const isExact = verbs.includes(name.join('')) || meansSame(step.verb, label, facts);
  const isNew = step.kind === 'create' && says('newThing', label);
  // A plus beside a field adds to that field.
  const isPicture = !hasWords(label) || (facts.icon !== undefined && !begins('saveButton', label));
  return {
    starts,
    isPicture,
    isExact: isExact && !isPicture,
    fitsNoun: fitsNoun && !isPicture,
    namesNoun: fitsNoun && name.some((term) => about.includes(term)),
    sends: role === 'button' && begins('sendsForm', label),
    keeps: stores(step) && !isPicture && (isNew || begins('keepsChanges', label)),
    isBrief: name.length <= 2,
    /** "Add picture" is for a part of the record. */
    addsPart: stores(step) && begins('newThing', label) && !name.slice(1).every(isObject),
  };
}

/** "A private repository" is not made by a form that knows nothing of that, unless the site calls all of them so. */
function makesThatSort(step: DoStep, row: ObservedRow, { field, page, acts }: Filled): boolean {
  const about = singulars(step.noun);
  const around = [
    ...profileOf(row).nearby.flat(),
    ...singulars(page.title, page.heading, field?.name),
  ];
  const unsaid = about.filter((term) => !around.includes(term));
  const list = acts.findLast((act) => act.row && !isInput(act.row))?.before.text ?? '';
  const isOffered = ({ name, options = [] }: ObservedRow) =>
    singulars(name, ...options).some((term) => unsaid.includes(term));
  const isTheirName = () =>
    (says('plainSort', about) ||
      list.split('\n').some((line) => singulars(line).join() === about.join())) &&
    !page.rows.some(isOffered);
  return about.length < 2 || unsaid.length === 0 || isTheirName();
}

/** It brought the form up and would only bring up an empty one, or it does more than save: "Save and send". */
function doesOtherwise(step: DoStep, row: ObservedRow, { field, page, acts }: Filled): boolean {
  const opened = (act: StepRecord) =>
    isSameRow(act.row, row) &&
    !act.traffic?.sent.length &&
    !act.before.fields?.some((each) => isSameRow(each, field));
  const isPlain = (each: ObservedRow) => says('saveButton', each.name) && inSameForm(each, field);
  const keeps = (each: ObservedRow) => begins('saveButton', each.name) && inSameForm(each, field);
  const sendsOut = ({ name }: ObservedRow) => contains('commits', name);
  const hasQuietSave = page.rows.some((each) => keeps(each) && !isInput(each) && !sendsOut(each));
  return (
    contains('turnsAway', row.name) ||
    (stores(step) && startsAnother(row, page.rows)) ||
    (keeps(row) && sendsOut(row) && !contains('commits', step.verb) && hasQuietSave) ||
    (!inSameForm(row, field) && acts.some(opened)) ||
    (step.kind === 'create' && contains('variant', row.name) && page.rows.some(isPlain)) ||
    (step.after === 'written' && contains('savesCopy', row.name))
  );
}

/** How surely this row is the button that sends what was filled in. 0 is not at all. */
function submitScore(step: DoStep, row: ObservedRow, filled: Filled): number {
  const { field, page, acts } = filled;
  const { form, submits } = row.facts;
  const said = wordingOf(step, row);
  const isOwn = form !== undefined && inSameForm(row, field);
  const isApart = stores(step) && !isOwn && standsApart(row, field, page.rows);
  const isAnothers = form?.native || row.role === 'link' || (stores(step) && !isApart);
  const isOtherForm = !isOwn && field?.facts.form?.native && isAnothers;
  const [inForm, isOutside] = [isOwn && row.role !== 'link', !isOwn && !isOtherForm];
  const isDefault = submits && row.name === form?.submitName;
  const isRival = (other: ObservedRow) =>
    other !== row &&
    other.facts.submits &&
    !wordingOf(step, other).isPicture &&
    !contains('turnsAway', other.name);
  const isForPart = said.addsPart && !(field && speaksOf(row.name, field.name));
  // The server takes a form by any of its submit buttons. A script gives each a job of its own.
  const sendsAll =
    inForm && submits && (form?.method === 'post' || !rowsOfForm(row, page.rows).some(isRival));
  const isSure = sendsAll && !said.isPicture && (form?.method === 'post' || !isForPart);
  const mayGuess = inForm && !(isForPart && step.verb === wordFor('saveButton'));
  const maySubmit =
    mayGuess && submits && (sendsAll || !stores(step) || (said.sends && !isForPart));
  const hasVerb = said.isExact || said.fitsNoun;
  const isPlain = hasVerb || (said.keeps && said.isBrief);
  const isNear = step.kind !== 'create' || !(isSiteWide(row) || row.facts.popup);
  const takesAny = (begins('submitVerb', step.verb) || step.noun !== undefined) && !form?.search;
  // The surest sign is first.
  const signs = [
    inForm && said.namesNoun,
    inForm && said.isExact,
    inForm && said.fitsNoun,
    inForm && submits && said.keeps && isDefault,
    inForm && submits && said.keeps,
    isApart && (isPlain || said.keeps) && cameWithEntry(row, acts),
    isSure && isDefault,
    isSure,
    inForm && isPlain && row.role === 'button',
    isApart && isNear && hasVerb,
    isApart && isNear && (page.modal ? said.keeps : isPlain && begins('saveButton', row.name)),
    maySubmit && isDefault,
    maySubmit,
    mayGuess && !submits && said.starts,
    mayGuess && !submits && said.sends,
    isOutside && said.isExact && row.role !== 'link',
    (isOwn || isOutside) && said.isExact,
    isOutside && said.fitsNoun && row.role !== 'link',
    isOutside && said.fitsNoun,
    isOutside && said.isPicture && said.starts && singulars(row.name).length === 1,
    isOutside && takesAny && (submits || (said.sends && said.isBrief)),
  ];
  const first = signs.findIndex(Boolean);
  return first < 0 || doesOtherwise(step, row, filled) || !makesThatSort(step, row, filled)
    ? 0
    : signs.length - first;
}

/** The likeliest of these rows to send the form. */
export function findSubmit(step: DoStep, rows: ObservedRow[], filled: Filled): ObservedRow[] {
  const scores = rows.map((row) => (isInput(row) ? 0 : submitScore(step, row, filled)));
  const best = Math.max(0, ...scores);
  return rows.filter((_, at) => best > 0 && scores[at] === best);
}
