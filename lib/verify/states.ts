import {
  isMainLine,
  isOfOtherColumn,
  onlySearches,
  selectsRow,
  signsIn,
  switchesRow,
  takesOut,
  takesProse,
} from '../language/controls';
import { isNegative } from '../language/labels';
import { begins, isWord, says } from '../language/lexicon';
import { hasUnreadWord } from '../language/near-misses';
import { mentions, squeeze, terms } from '../language/terms';
import { textOf } from '../language/tokens';
import {
  hasShape,
  holds,
  inCase,
  isUndecided,
  itemsIn,
  narrow,
  sliderValue,
} from '../language/values';
import { onceFor } from '../once-for';
import { asControl, type FieldStep, type Pair, type TickStep, type Value } from '../protocol/plan';
import type { ObservedRow } from '../protocol/row';
import {
  hasState,
  inSameGroup,
  isField,
  isList,
  isSameRow,
  isSlider,
  isTextField,
  isTickable,
  isTicked,
} from '../protocol/row-kinds';
import { did, type StepRecord } from '../protocol/step-record';
import { type Evidence, hadEffect, isChosenFor } from './evidence';
import { inOtherWords } from './in-other-words';
import { addedWords, FIT, fitOf, readTarget, rowsMeant } from './means';

export type State = FieldStep | TickStep;
type Tick = Omit<TickStep, 'kind' | 'by' | 'after'> & { isValue?: boolean };
/** The page's fields and boxes at one moment, with its text. */
type Moment = { rows: readonly ObservedRow[]; text: string };

export const momentBefore = ({ before }: StepRecord) => ({ ...before, rows: before.fields ?? [] });
const hasSecret = (text: string) => /\{\w+\}/.test(text);
const wasTouched = (row: ObservedRow, { acts }: Evidence) =>
  acts.some((act) => isSameRow(act.row, row));

/** The state that a box must have. Undefined if its label may oppose the words, and no state would do. */
function wantedTick({ on, byMeaning, ...tick }: Tick, row: ObservedRow): boolean | undefined {
  const target = inOtherWords(tick.target, row) ?? tick.target;
  if (tick.isUnnamed) {
    return switchesRow(row) ? on : undefined;
  }
  if (byMeaning && (selectsRow(row) || isOfOtherColumn(row, `${target.words} ${target.within}`))) {
    return undefined;
  }
  if (tick.isValue && takesOut(row, target.words)) {
    return undefined;
  }
  const { every, ordinal, said } = readTarget(target);
  const heading = byMeaning ? addedWords(target, row.facts.group ?? '') : [];
  const added = [...addedWords(target, row.name), ...heading];
  const mayOppose = isNegative(added) || hasUnreadWord(row.name, said, byMeaning);
  const isOpposed = mayOppose && (byMeaning || !(every || ordinal));
  const switchesOff = byMeaning && begins('switchesOff', row.name) && !isNegative(heading);
  return !isOpposed ? on : switchesOff ? !on : undefined;
}

/** Whether the page gives this text where the words say: in a field, or on a line about them. */
function isOnPage(shown: string, words: string, { rows, text }: Moment): boolean {
  const table = text.split('\n').map((line) => line.split('\t'));
  const asked = terms(textOf(words)).filter((term) => !isWord(term, 'aboutValue'));
  const isAbout = (cells: string[], at: number) => {
    const top = table.slice(0, at).findLastIndex(({ length }) => length !== cells.length) + 1;
    const header = table[top]?.[cells.findIndex((cell) => squeeze(cell) === shown)] ?? '';
    const line = cells.join(' ');
    return mentions(line, shown) && asked.every((term) => mentions(`${line} ${header}`, term));
  };
  return shown !== '' && (table.some(isAbout) || rows.some(({ value }) => mentions(value, shown)));
}

function isValue(value: Value, row: ObservedRow, shown: string, moment: Moment): boolean {
  const { words, shorter = words, endsPolitely, described, shape, casing } = value;
  if (shape) {
    return hasShape(shown, shape) && shown !== (shape.start || shape.end);
  }
  if (value.leaves) {
    const kept = itemsIn(row.value).filter((item) => item !== textOf(shorter));
    return itemsIn(shown).toSorted().join() === kept.toSorted().join();
  }
  if (value.joins && isTextField(row) && !isList(row)) {
    const items = [...itemsIn(row.value), textOf(shorter)];
    return (
      row.role !== 'searchbox' &&
      items.every((item) => ` ${shown.replaceAll(',', ' ')} `.includes(` ${item} `))
    );
  }
  // A message that lost its "please" is not the message.
  const texts = endsPolitely && takesProse(row) ? [words] : [words, shorter];
  const start = shown.endsWith('…') && squeeze(shown.slice(0, -1));
  const isWritten = (text: string) =>
    start ? squeeze(text).startsWith(start) : holds(row, shown, text);
  const isText = (!described || row.options) && !isUndecided(shorter, row);
  const isLiteral = isText && texts.some((each) => isWritten(inCase(textOf(each), casing)));
  const mayBeRead = (described || /['’]s /.test(words)) && inCase(shown, casing) === shown;
  const rows = moment.rows.filter(({ idx }) => idx !== row.idx);
  return isLiteral || (mayBeRead && isOnPage(shown, words, { ...moment, rows }));
}

/** A value may also be a box's state, or a control of its own: a radio, an option, a suggestion. */
const asTicks = onceFor((pair: Pair): Tick[] => {
  const [target, text] = [pair.field, textOf(asControl(pair).words)];
  const isSwitch = target && (says('on', text) || says('off', text));
  const own = { target: asControl(pair), on: true, isValue: true };
  if (pair.onlyFieldFor) {
    return [];
  }
  return isSwitch ? [{ target, on: says('on', text), byMeaning: true }, own] : [own];
});

function boxesShow(tick: Tick, { rows }: Moment, evidence: Evidence): boolean | undefined {
  const { every } = readTarget(tick.target);
  const isTouched = (row: ObservedRow) => wasTouched(row, evidence);
  const boxes = rows.filter((row) => isTickable(row) || isTicked(row));
  const spared = tick.except?.flatMap((each) => rowsMeant(each, boxes)) ?? [];
  const mayBe = (row: ObservedRow) => every || wantedTick(tick, row) !== undefined;
  const named = tick.isUnnamed
    ? boxes.filter(mayBe).filter(isTouched)
    : rowsMeant(tick.target, boxes.filter(mayBe));
  const items = named
    .filter((row) => !hasState(row, 'disabled') && !begins('tickAll', row.name))
    .filter((row) => !tick.inTheirGroup || spared.some((each) => inSameGroup(each, row)))
    .filter((row) => !spared.includes(row));
  const isRight = (row: ObservedRow) =>
    isTicked(row) === wantedTick(tick, row) && !hasState(row, 'mixed');
  const areRight = (every ? items : narrow(named, isTouched)).every(isRight);
  return named.length === 0 ? undefined : areRight && !(every && evidence.observation.omitted > 0);
}

/** A value that was given for a form's only field is in no other. */
function mayHold({ onlyFieldFor }: Pair, row: ObservedRow, { rows }: Moment): boolean {
  return !onlyFieldFor || (row.facts.form !== undefined && isMainLine(row, rows, onlyFieldFor));
}

function fieldsShow(pair: Pair, moment: Moment, evidence: Evidence) {
  const { field, value } = pair;
  const isTouched = (row: ObservedRow) => wasTouched(row, evidence);
  const fields = moment.rows
    .filter((row) => isField(row) || (row.facts.popup && row.value))
    .filter((row) => !signsIn(row) || isTouched(row));
  const isRight = (row: ObservedRow) =>
    isValue(value, row, isSlider(row) ? String(sliderValue(row)) : row.value, moment);
  if (!field) {
    return fields.some((row) => isRight(row) && mayHold(pair, row, moment)) || undefined;
  }
  const [{ every }, named] = [readTarget(field), rowsMeant(field, fields)];
  const meant = every ? named : narrow(named, isTouched);
  // A field that turns its text into a chip is left empty, and so is a list that adds what is chosen.
  const becameChip = ({ value, before, firstChange }: StepRecord) =>
    value &&
    mentions(moment.text, value) &&
    (!mentions(before.text, value) || firstChange?.added.includes(value));
  const chips = evidence.acts.filter(becameChip).map(({ row }) => row?.idx);
  const hides = (row: ObservedRow) =>
    hasState(row, 'filled') ||
    row.value.endsWith('…') ||
    ((!row.value || row.value === row.name) && chips.includes(row.idx));
  const isKnown = meant.length > 0 && !meant.some(hides) && !hasSecret(value.words);
  return isKnown ? meant[every ? 'every' : 'some'](isRight) : undefined;
}

/** What the page says of a state at one moment. Undefined when it does not show the control, or hides its value. */
export function shows(state: State, moment: Moment, evidence: Evidence): boolean | undefined {
  // Of the ways to divide the words, those that an act bears out say which field is meant.
  const wasMade = (pair: Pair) =>
    evidence.acts.some((act) => brings(act, { ...(state as FieldStep), pairs: [pair] }));
  const pairs = 'pairs' in state ? narrow(state.pairs, wasMade) : [];
  const mayTick = state.by === 'any' || state.by === 'choosing';
  const ticks = 'on' in state ? [state] : mayTick ? pairs.flatMap(asTicks) : [];
  // A record's value is not in a box that only stands near those words.
  const isNamed = (tick: Tick) => (row: ObservedRow) =>
    'on' in state ||
    !state.record ||
    wasTouched(row, evidence) ||
    fitOf(tick.target, row) >= FIT.named;
  const verdicts = [
    ...pairs.map((pair) => fieldsShow(pair, moment, evidence)),
    ...ticks.map((tick) =>
      boxesShow(tick, { ...moment, rows: moment.rows.filter(isNamed(tick)) }, evidence),
    ),
  ];
  return verdicts.includes(true) || (verdicts.includes(false) ? false : undefined);
}

/** Whether this act brought the state about, on a control that means it, and was seen to. */
export function brings(act: StepRecord, state: State): boolean {
  const { row, receipt, value, readBack } = act;
  if (!row || isChosenFor(act, state)) {
    return row !== undefined;
  }
  const [moment, pairs] = [momentBefore(act), 'pairs' in state ? state.pairs : []];
  const alike = moment.rows.filter((each) => isField(each) === isField(row));
  const rivals = alike.filter((each) => signsIn(row) || !signsIn(each));
  const isAmong = (some: ObservedRow[]) => some.some((each) => isSameRow(each, row));
  const isOn = (target: Pair['field']) =>
    !target ||
    (isAmong(rivals) ? isAmong(rowsMeant(target, rivals)) : fitOf(target, row) > FIT.none);
  if (did(act, 'TYPE_TEXT', 'SELECT')) {
    const isSent = (pair: Pair) =>
      value === null ? !!row.facts.secret : isValue(pair.value, row, value, moment);
    const isKept = (pair: Pair) =>
      !readBack || hasSecret(value ?? '') || isValue(pair.value, row, readBack, moment);
    const isSet = (pair: Pair) =>
      isSent(pair) &&
      isKept(pair) &&
      isOn(pair.field) &&
      mayHold(pair, row, moment) &&
      !(state.by === 'any' && pair.field && onlySearches(row, pair.field.words));
    return receipt.result === 'ok' && pairs.some(isSet);
  }
  const ticks = 'on' in state ? [state] : state.by === 'searching' ? [] : pairs.flatMap(asTicks);
  const flips = (tick: Tick) =>
    (tick.isUnnamed || isOn(tick.target)) && wantedTick(tick, row) === !isTicked(row);
  // A suggestion or an item of a menu is not near the field that it fills.
  const isChoice = state.by === 'choosing' || row.role === 'option';
  const picks = ({ value: { shape, words, shorter = words } }: Pair) =>
    shape ? hasShape(row.name, shape) : isChoice && fitOf({ words: shorter }, row) >= FIT.named;
  const isClick = did(act, 'CLICK', 'PRESS') && hadEffect(act) && !isField(row);
  return isClick && (ticks.some(flips) || (!isTickable(row) && pairs.some(picks)));
}
