import type { ObservedRow, RowState } from '../../protocol/row';
import { singular } from '../words';

export function hasState(row: ObservedRow, ...states: RowState[]): boolean {
  return states.some((state) => row.state?.includes(state));
}

export function isTickable(row: ObservedRow): boolean {
  return (
    row.facts.toggles ?? /^(?:checkbox|switch|radio|menuitemcheckbox|menuitemradio)$/.test(row.role)
  );
}

export function isTicked(row: ObservedRow): boolean {
  return (
    hasState(row, 'checked', 'pressed') || (row.facts.toggles === true && hasState(row, 'selected'))
  );
}

export function isSlider(row: ObservedRow): boolean {
  return row.role === 'slider' || hinted(row, /\bslider\b.*\b(?:handle|thumb|knob)\b/);
}

/** A slider drawn with no ARIA shows its value as the one number beside it. */
export function sliderValue(row: ObservedRow): number | undefined {
  const numbers = (row.value || row.facts.text || row.facts.rowText || '').match(
    /-?\d+(?:\.\d+)?/g,
  );
  return numbers?.length === 1 ? Number(numbers[0]) : undefined;
}

export function isTextField(row: ObservedRow): boolean {
  return !isSlider(row) && (row.ops.includes('TYPE_TEXT') || row.role === 'textbox');
}

export function isList(row: ObservedRow): boolean {
  return row.ops.includes('SELECT');
}

/** It holds a value. */
export function isField(row: ObservedRow): boolean {
  return isTextField(row) || isList(row) || isSlider(row);
}

export function isSearchBox(row: ObservedRow): boolean {
  const { placeholder, hints, form } = row.facts;
  const says = /search|搜索|查找/i.test(`${row.role} ${row.name} ${placeholder} ${hints}`);
  return (
    isTextField(row) && (says || form?.search === true || /^search$/i.test(form?.submitName ?? ''))
  );
}

function hinted(row: ObservedRow, pattern: RegExp): boolean {
  return row.facts.hints !== undefined && pattern.test(row.facts.hints);
}

/** 1: the row is of that kind. Between 0 and 1: people may call it so. */
type Fit = (row: ObservedRow) => number;

function fit(is: (row: ObservedRow) => boolean, passesFor?: (row: ObservedRow) => boolean): Fit {
  return (row) => (is(row) ? 1 : passesFor?.(row) ? 0.5 : 0);
}

const role = (pattern: RegExp) => (row: ObservedRow) => pattern.test(row.role);
const pressable = (row: ObservedRow) => !isField(row) && row.role !== 'scroller';
const ofType = (type: string) => (row: ObservedRow) => row.facts.type?.startsWith(type) === true;

const KINDS: [string, Fit][] = [
  ['button btn', fit(role(/^button$/), pressable)],
  ['link hyperlink', fit((row) => row.role === 'link' || hinted(row, /link/), pressable)],
  ['icon symbol image', fit((row) => pressable(row) && !row.facts.text, pressable)],
  ['tab', fit(role(/^tab$/), pressable)],
  ['checkbox tickbox', fit(role(/checkbox/), isTickable)],
  ['radio radiobutton', fit(role(/radio/))],
  ['switch toggle', fit(role(/^switch$/), pressable)],
  [
    'option choice',
    fit(
      (row) => row.role === 'option' || isTickable(row),
      () => true,
    ),
  ],
  ['menuitem', fit(role(/^menuitem/), pressable)],
  ['field input', fit(isTextField, isField)],
  [
    'textbox textfield textinput inputbox inputfield',
    fit((row) => isTextField(row) && row.facts.tag !== 'textarea', isTextField),
  ],
  [
    'textarea editor',
    fit(
      (row) => isTextField(row) && row.facts.tag !== 'input',
      (row) => row.role === 'scroller',
    ),
  ],
  ['searchbox searchbar searchfield', fit(isSearchBox)],
  ['box', fit((row) => isField(row) || isTickable(row) || /^(?:generic|scroller)$/.test(row.role))],
  ['square tile swatch circle shape', fit(role(/^generic$/), pressable)],
  [
    'dropdown list select combobox listbox scrolllist picker selector',
    fit(
      (row) => isList(row) || row.role === 'scroller',
      (row) => row.facts.popup === true,
    ),
  ],
  ['slider', fit(isSlider)],
  [
    'spinner stepper',
    fit((row) => row.role === 'spinbutton' || (isField(row) && hinted(row, /spinner/))),
  ],
  [
    'date datepicker calendar',
    fit((row) => ofType('date')(row) || (isField(row) && hinted(row, /date/))),
  ],
  ['time', fit(ofType('time'))],
  ['section accordion', fit((row) => hasState(row, 'collapsed', 'expanded') && !isField(row))],
  [
    'result',
    fit(
      (row) =>
        pressable(row) &&
        row.role !== 'button' &&
        /\p{L}{2}/u.test(row.name) &&
        (hinted(row, /result|title/) ||
          (row.facts.rowText?.startsWith(row.name) === true &&
            !/navigation|banner|contentinfo/.test(row.facts.region ?? ''))),
    ),
  ],
];

const FITS = new Map(
  KINDS.flatMap(([nouns, fits]) => nouns.split(' ').map((noun) => [noun, fits] as const)),
);

function fitOf(noun: string): Fit | undefined {
  return FITS.get(noun) ?? FITS.get(singular(noun));
}

export function namesKind(noun: string): boolean {
  return fitOf(noun) !== undefined;
}

/** Undefined when the word names no kind of control. */
export function kindFit(noun: string, row: ObservedRow): number | undefined {
  return fitOf(noun)?.(row);
}
