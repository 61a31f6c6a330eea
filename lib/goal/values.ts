import type { ObservedRow } from '../protocol/row';
import type { Value } from './action';
import { dayOf, inFieldFormat } from './dates';
import { findRows } from './match/find-rows';
import { isTextField } from './match/kinds';
import { ARTICLES, labelKey, ordinalOf } from './vocabulary';
import { squeeze, terms, wordSet } from './words';

export interface PageView {
  rows: readonly ObservedRow[];
  text: string;
}

const ABOUT_A_VALUE = wordSet(`value text content contents of in from for shown displayed listed
  given below above on page table that is you see`);

function only<T>(list: T[]): T | undefined {
  return new Set(list).size === 1 ? list[0] : undefined;
}

/** The cell beside a label, the text after "Label:", or the cell under a header in a named row. */
function labelledValue(label: string[], text: string): string | undefined {
  const plain = (words: string) =>
    terms(words).filter((term) => !ARTICLES.has(term) && !ABOUT_A_VALUE.has(term));
  const wanted = label.toSorted().join(' ');
  const isLabel = (...cells: string[]) => plain(cells.join(' ')).sort().join(' ') === wanted;
  const lines = text.split('\n').map((line) => line.split(/\t|[:：] | is (?=\S+$)/).map(squeeze));
  const found: string[] = [];
  let headers: string[] = [];
  for (const cells of lines) {
    if (cells.length === 2 && cells[1] && isLabel(cells[0] ?? '')) {
      found.push(cells[1].replace(/(?<=^\S+)\.$/, ''));
    }
    if (cells.length === headers.length) {
      found.push(...cells.filter((_, at) => at > 0 && isLabel(cells[0] ?? '', headers[at] ?? '')));
    } else {
      headers = cells;
    }
  }
  return only(found);
}

function fieldText(value: Value, page: PageView): string | undefined {
  const start = value.tokens.findIndex((token) => /^(?:in|of|from)$/.test(token.raw));
  const [head, tokens] = [value.tokens.slice(0, Math.max(start, 0)), value.tokens.slice(start + 1)];
  const asked = head.flatMap((token) => token.terms).filter((term) => !ARTICLES.has(term));
  const ordinal = asked[1] === 'word' ? ordinalOf(asked[0] ?? '') : undefined;
  const found = findRows({ text: '', tokens }, page.rows.filter(isTextField));
  const text = only(found?.rows.map((row) => row.value).filter(Boolean) ?? []);
  // The snapshot cuts a long value short, and marks the cut.
  if (!text || text.endsWith('…')) {
    return undefined;
  }
  if (ordinal) {
    return text.match(/[\p{L}\p{N}'’-]+/gu)?.at(ordinal === -1 ? -1 : ordinal - 1);
  }
  return asked.every((term) => ABOUT_A_VALUE.has(term)) ? text : undefined;
}

function read(value: Value, page: PageView): string | undefined {
  const label = terms(value.text).filter((term) => !ARTICLES.has(term) && !ABOUT_A_VALUE.has(term));
  return (label.length > 0 ? labelledValue(label, page.text) : undefined) ?? fieldText(value, page);
}

const SOMEONES_DETAIL =
  /['’]s (?:\w+ )?(?:name|number|phone|e-?mail|address|age|city|country|id|code|password|score|price|total|date)$/;

/** Unquoted, "Mia's age" is to be read from the page. "Mia's party" may be, or else is a text. */
function plainText(value: Value, page: PageView): string | undefined {
  if (value.tokens.some((token) => token.literal) || !/\w['’]s \w/.test(value.text)) {
    return value.text;
  }
  return read(value, page) ?? (SOMEONES_DETAIL.test(value.text) ? undefined : value.text);
}

/** The text that a value stands for. Nothing, when it is described and the page does not show it. */
export function textOf(value: Value, page: PageView): string | undefined {
  const text = value.shape
    ? value.shape.start || value.shape.end
    : value.described
      ? read(value, page)
      : plainText(value, page);
  // Re-casing `{NAME}` would make it the name of no secret.
  if (!value.casing || text === undefined || /\{\w+\}/.test(text)) {
    return text;
  }
  return value.casing === 'upper' ? text.toUpperCase() : text.toLowerCase();
}

export function hasShape(text: string, { start, end }: NonNullable<Value['shape']>): boolean {
  return (
    text.toLowerCase().startsWith(start.toLowerCase()) &&
    text.toLowerCase().endsWith(end.toLowerCase())
  );
}

/** The option that the words name: the same letters, else the same words, else the one that has them. */
export function optionFor(text: string, options: readonly string[]): string | undefined {
  const said = ` ${terms(text).join(' ')} `;
  return (
    options.find((option) => option === text) ??
    only(options.filter((option) => labelKey(option) === labelKey(text))) ??
    only(
      options.filter(
        (option) => ` ${terms(option).join(' ')} `.startsWith(said) && /[(–—:,-]/.test(option),
      ),
    )
  );
}

/** Whether a field that shows `shown` holds `wanted`, allowing for the way that it writes it. */
export function holds(field: ObservedRow, shown: string, wanted: string): boolean {
  if (squeeze(shown) === squeeze(inFieldFormat(wanted, field))) {
    return true;
  }
  if (field.ops.includes('SELECT') || field.facts.popup) {
    const chosen = [shown, ...shown.split(', ')];
    const option = optionFor(wanted, field.options ?? chosen);
    if (option !== undefined && chosen.includes(option)) {
      return true;
    }
  }
  const [shownDay, wantedDay] = [dayOf(shown, field), dayOf(wanted, field)];
  if (shownDay && wantedDay) {
    return JSON.stringify(shownDay) === JSON.stringify(wantedDay);
  }
  if (field.facts.range) {
    return shown !== '' && Number(shown) === Number.parseFloat(wanted);
  }
  // An input mask adds its own brackets and spaces.
  return /^[\d\s()+-]{7,}$/.test(wanted) && shown.replace(/\D/g, '') === wanted.replace(/\D/g, '');
}
