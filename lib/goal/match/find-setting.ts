import { onceFor } from '../../once-for';
import type { ObservedRow } from '../../protocol/row';
import type { Pair, Phrase, SetAction, Value } from '../action';
import { dayOf } from '../dates';
import { optionFor, type PageView, textOf } from '../values';
import { type Found, findRows, narrow } from './find-rows';
import { hasState, isField, isList, isSearchBox, isSlider, isTextField, isTickable } from './kinds';

/** A field and the text for it, or (`picks`) the radio, box, option or button that is the value. */
export interface Setting extends Found {
  text: string;
  value: Value;
  picks?: 'on' | 'off';
}

const UNNAMED = 0.6;
const ON = /^(?:on|yes|true|enabled|checked|ticked)$/i;
const OFF = /^(?:off|no|false|disabled|unchecked|unticked)$/i;

function takes(row: ObservedRow, text: string): boolean {
  if (row.facts.tag === 'select') {
    return optionFor(text, row.options ?? []) !== undefined;
  }
  if (isSlider(row) || row.facts.type === 'number') {
    return text === '' || /^-?\d+(?:\.\d+)?%?$|^\{\w+\}$/.test(text);
  }
  // A menu is opened on the chance that it holds the words, and a clause is no item of one.
  if (!isField(row) && text.includes(', ')) {
    return false;
  }
  return !hasState(row, 'readonly') || isList(row) || dayOf(text) !== undefined;
}

function unnamedFields(
  manner: SetAction['manner'],
  text: string,
  rows: ObservedRow[],
): ObservedRow[] {
  const typed = rows.filter(isTextField);
  if (manner === 'search') {
    const boxes = typed.filter(isSearchBox);
    const inMain = narrow(boxes, (row) => !/banner|navigation/.test(row.facts.region ?? ''));
    const named = narrow(inMain, (row) =>
      /search|搜索/i.test(`${row.role} ${row.name} ${row.facts.placeholder}`),
    );
    return boxes.length > 0 || typed.length > 1
      ? named
      : typed.filter((row) => !row.facts.secret && row.facts.form?.method !== 'post');
  }
  if (manner === 'choose') {
    const listing = rows.filter((row) => optionFor(text, row.options ?? []) !== undefined);
    const others = rows.filter(
      (row) =>
        isSlider(row) ||
        (isList(row) && !row.options && !/,| (?:and|from|in|as) /.test(text)) ||
        (dayOf(text) && isTextField(row)),
    );
    return listing.length > 0 ? listing : others;
  }
  return typed;
}

function fieldSetting(
  pair: Pair,
  text: string,
  manner: SetAction['manner'],
  page: PageView,
): Setting | undefined {
  const { field, value } = pair;
  const fields = page.rows.filter(
    (row) => isField(row) || (row.facts.popup && row.role !== 'menuitem' && manner !== 'type'),
  );
  const isAbout = (row: ObservedRow) => !value.described || row.value !== text;
  if (!field) {
    const rows = narrow(
      unnamedFields(
        manner,
        text,
        fields.filter((row) => takes(row, text)),
      ),
      isAbout,
    );
    const isListed = rows[0]?.options !== undefined;
    return rows.length > 0
      ? {
          rows,
          score: isListed ? 0.9 : manner === 'choose' ? 0.5 : UNNAMED,
          every: false,
          text,
          value,
        }
      : undefined;
  }
  const found = findRows(field, manner === 'search' ? fields.filter(isTextField) : fields);
  const rows = narrow(found?.rows.filter((row) => takes(row, text)) ?? [], isAbout);
  return found && rows.length > 0 ? { ...found, rows, text, value } : undefined;
}

/** "Large in Size": the value as a control's name, and the field as its place. */
const asControl = onceFor(({ value, field }: Pair): Phrase => {
  const place = field ? [{ raw: 'in', terms: ['in'], literal: false }, ...field.tokens] : [];
  return { text: value.text, tokens: [...value.tokens, ...place] };
});

function pickedSetting(
  pair: Pair,
  manner: SetAction['manner'],
  page: PageView,
): Setting | undefined {
  const { field, value } = pair;
  const isSwitch = ON.test(value.text) || OFF.test(value.text);
  const box =
    field && isSwitch
      ? findRows(
          field,
          page.rows.filter((row) => isTickable(row) && row.role !== 'radio'),
        )
      : undefined;
  if (box) {
    return { ...box, text: value.text, value, picks: ON.test(value.text) ? 'on' : 'off' };
  }
  const choices = page.rows.filter((row) =>
    manner === 'choose' ? !isField(row) : isTickable(row) || row.role === 'option',
  );
  const found = findRows(asControl(pair), choices);
  const rows = narrow(found?.rows ?? [], (row) => isTickable(row) || row.role === 'option');
  return found && { ...found, rows, text: value.text, value, picks: 'on' };
}

/** Every way in which the page can take this instruction, the best first. */
export function findSettings(action: SetAction, page: PageView): Setting[] {
  const mayPick = action.manner === 'choose' || action.manner === 'any';
  return action.pairs
    .flatMap((pair, at) => {
      const text =
        action.manner === 'choose' && !pair.value.shape
          ? pair.value.text.replace(/^the (?=\w+ (?:option|one)$)| (?:option|one)$/g, '')
          : textOf(pair.value, page);
      // An option may be called "the same", but words that describe a value are never typed.
      const isTyped = (setting?: Setting) =>
        setting?.rows.some((row) => !isList(row) && isTextField(row));
      const inField =
        text === undefined ? undefined : fieldSetting(pair, text, action.manner, page);
      const settings = [
        action.manner === 'choose' && pair.value.described && isTyped(inField)
          ? undefined
          : inField,
        mayPick ? pickedSetting(pair, action.manner, page) : undefined,
      ];
      // "First name Ann" fits the field "First name" better than "First" does, at any score.
      const bonus = 0.03 * Math.min(pair.field?.tokens.length ?? 0, 3) - 0.001 * at;
      return settings.flatMap((setting) =>
        setting ? { ...setting, score: setting.score + bonus } : [],
      );
    })
    .sort((a, b) => b.score - a.score);
}
