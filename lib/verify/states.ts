import { takesProse } from '../language/controls';
import { isNegative } from '../language/labels';
import { begins, isWord, says } from '../language/lexicon';
import { mentions, squeeze, terms } from '../language/terms';
import { textOf } from '../language/tokens';
import { hasShape, holds } from '../language/values';
import type { FieldStep, Pair, Target, TickStep, Value } from '../protocol/plan';
import type { ObservedRow } from '../protocol/row';
import {
  hasState,
  isField,
  isSameRow,
  isSlider,
  isTickable,
  isTicked,
  narrow,
  sliderValue,
} from '../protocol/row-kinds';
import type { StepRecord } from '../protocol/step-record';
import { type Evidence, hadEffect } from './evidence';
import { addedWords, FIT, fitOf, readTarget, rowsMeant } from './means';

export type State = FieldStep | TickStep;

/** The page's fields and boxes at one moment, with its text. */
export interface Moment {
  rows: readonly ObservedRow[];
  text: string;
}

/** The state that a box must have. Undefined if its label opposes the words, and no state would do. */
function wantedTick(
  { target, on, byMeaning }: Pick<TickStep, 'target' | 'on' | 'byMeaning'>,
  row: ObservedRow,
) {
  const { every, ordinal } = readTarget(target);
  const heading = byMeaning ? addedWords(target, row.facts.group ?? '') : [];
  if (
    (!byMeaning && (every || ordinal)) ||
    !isNegative([...addedWords(target, row.name), ...heading])
  ) {
    return on;
  }
  return byMeaning && begins('switchesOff', row.name) && !isNegative(heading) ? !on : undefined;
}

/** Whether the page gives this text where the words say: in a field, or on a line about them. */
function isOnPage(shown: string, words: string, { rows, text }: Moment): boolean {
  const lines = text.split('\n');
  const asked = terms(textOf(words)).filter((term) => !isWord(term, 'aboutValue'));
  const headerOf = (at: number) => {
    const cells = lines[at]?.split('\t') ?? [];
    const top =
      lines.slice(0, at).findLastIndex((line) => line.split('\t').length !== cells.length) + 1;
    return lines[top]?.split('\t')[cells.findIndex((cell) => squeeze(cell) === shown)] ?? '';
  };
  const isAbout = (line: string, at: number) =>
    mentions(line, shown) && asked.every((term) => terms(`${line} ${headerOf(at)}`).includes(term));
  return (
    shown !== '' &&
    (lines.some(isAbout) || rows.filter(({ value }) => mentions(value, shown)).length > 0)
  );
}

function isValue(value: Value, row: ObservedRow, shown: string, moment: Moment): boolean {
  const { words, shorter, endsPolitely, described, shape, casing } = value;
  const others = { ...moment, rows: moment.rows.filter(({ idx }) => idx !== row.idx) };
  if (shape) {
    return hasShape(shown, shape) && shown !== (shape.start || shape.end);
  }
  const recase = (text: string) =>
    casing === 'upper' ? text.toUpperCase() : casing ? text.toLowerCase() : text;
  // A message that lost its "please" is not the message.
  const texts = [
    words,
    ...(shorter === undefined || (endsPolitely && takesProse(row)) ? [] : [shorter]),
  ].map((each) => recase(textOf(each)));
  const isWritten = (text: string) =>
    shown.endsWith('…')
      ? squeeze(text).startsWith(squeeze(shown.slice(0, -1)))
      : holds(row, shown, text);
  const mayBeRead = described || /['’]s /.test(words);
  return (
    ((!described || row.options !== undefined) && texts.some(isWritten)) ||
    (mayBeRead && recase(shown) === shown && isOnPage(shown, words, others))
  );
}

const placed = ({ field, value }: Pair): Target => ({
  words: value.shorter ?? value.words,
  within: field && `${field.words} ${field.within ?? ''}`,
});

/** A value may also be a box's state, or a control of its own: a radio, an option, a suggestion. */
function asTick({ field, value }: Pair): Pick<TickStep, 'target' | 'on' | 'byMeaning'>[] {
  const text = textOf(value.shorter ?? value.words);
  const isSwitch = field && (says('on', text) || says('off', text));
  return [
    ...(isSwitch ? [{ target: field, on: says('on', text), byMeaning: true }] : []),
    { target: placed({ field, value }), on: true },
  ];
}

const wasTouched =
  ({ acts }: Evidence) =>
  (row: ObservedRow) =>
    acts.some((act) => isSameRow(act.row, row));

function boxesShow(
  tick: Pick<TickStep, 'target' | 'on' | 'byMeaning' | 'except' | 'inTheirGroup'>,
  { rows }: Moment,
  evidence: Evidence,
) {
  const boxes = rows.filter((row) => isTickable(row) || hasState(row, 'checked', 'pressed'));
  const spared = tick.except?.flatMap((each) => rowsMeant(each, boxes)) ?? [];
  const { every } = readTarget(tick.target);
  const named = rowsMeant(
    tick.target,
    boxes.filter(
      (row) => every || wantedTick(tick, row) !== undefined || wasTouched(evidence)(row),
    ),
  );
  const isItem = (row: ObservedRow) =>
    !spared.includes(row) &&
    !hasState(row, 'disabled') &&
    !begins('tickAll', row.name) &&
    (!tick.inTheirGroup ||
      spared.some(
        ({ facts }) => facts.group === row.facts.group && facts.form?.id === row.facts.form?.id,
      ));
  const meant = every ? named.filter(isItem) : narrow(named, wasTouched(evidence));
  const areRight = meant.every(
    (row) => isTicked(row) === wantedTick(tick, row) && !hasState(row, 'mixed'),
  );
  return named.length === 0 ? undefined : areRight && !(every && evidence.observation.omitted > 0);
}

function fieldsShow(
  { field, value }: Pair,
  moment: Moment,
  evidence: Evidence,
): boolean | undefined {
  const fields = moment.rows.filter((row) => isField(row) || (row.facts.popup && row.value));
  const named = field ? rowsMeant(field, fields) : fields;
  const isRight = (row: ObservedRow) =>
    isValue(value, row, isSlider(row) ? String(sliderValue(row)) : row.value, moment);
  const isHidden = (row: ObservedRow) =>
    hasState(row, 'filled') || row.value.endsWith('…') || /\{\w+\}/.test(value.words);
  if (!field) {
    return named.some(isRight) || undefined;
  }
  const meant = readTarget(field).every ? named : narrow(named, wasTouched(evidence));
  return meant.length === 0 || meant.some(isHidden)
    ? undefined
    : readTarget(field).every
      ? meant.every(isRight)
      : meant.some(isRight);
}

/** What the page says of a state at one moment. Undefined when it does not show the control, or hides its value. */
export function shows(state: State, moment: Moment, evidence: Evidence): boolean | undefined {
  if (state.by === 'ticking') {
    return boxesShow(state, moment, evidence);
  }
  const mayTick = state.by === 'any' || state.by === 'choosing';
  const verdicts = state.pairs.flatMap((pair) => [
    fieldsShow(pair, moment, evidence),
    ...(mayTick ? asTick(pair).map((tick) => boxesShow(tick, moment, evidence)) : []),
  ]);
  return verdicts.includes(true) || (verdicts.includes(false) ? false : undefined);
}

/** Whether this act brought the state about, on a control that means it, and was seen to. */
export function brings(act: StepRecord, state: State): boolean {
  const { row, receipt, before, value, readBack } = act;
  const moment = { rows: before.fields ?? [], text: before.text };
  const isOn = (target: Target | undefined) => {
    const rivals = row && moment.rows.filter((each) => isField(each) === isField(row));
    const isAmong = rivals?.some((each) => isSameRow(each, row));
    return (
      row &&
      (!target ||
        (isAmong
          ? rowsMeant(target, rivals ?? []).some((each) => isSameRow(each, row))
          : fitOf(target, row) > FIT.none))
    );
  };
  const flips = (tick: Pick<TickStep, 'target' | 'on' | 'byMeaning'>) =>
    row && hadEffect(act) && isOn(tick.target) && wantedTick(tick, row) === !isTicked(row);
  if (!row || !/^(?:TYPE_TEXT|SELECT)$/.test(receipt.op)) {
    const ticks =
      state.by === 'ticking'
        ? [state]
        : state.by === 'searching'
          ? []
          : state.pairs.flatMap(asTick);
    // A suggestion or an item of a menu is not near the field that it fills.
    const picks =
      state.by !== 'ticking' &&
      row &&
      !isTickable(row) &&
      hadEffect(act) &&
      state.pairs.some((pair) =>
        pair.value.shape
          ? hasShape(row.name, pair.value.shape)
          : fitOf({ words: placed(pair).words }, row) >= FIT.named &&
            (state.by === 'choosing' || row.role === 'option'),
      );
    return (
      /^(?:CLICK|PRESS)$/.test(receipt.op) &&
      !(row && isField(row)) &&
      (picks === true || ticks.some(flips))
    );
  }
  const isEntered = (pair: Pair) =>
    isOn(pair.field) &&
    (value === null ? row.facts.secret !== undefined : isValue(pair.value, row, value, moment)) &&
    (readBack === undefined ||
      /\{\w+\}/.test(value ?? '') ||
      isValue(pair.value, row, readBack, moment));
  return state.by !== 'ticking' && receipt.result === 'ok' && state.pairs.some(isEntered);
}
