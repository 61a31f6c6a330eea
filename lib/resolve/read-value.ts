import { takesProse } from '../language/controls';
import { isInSpans, isWord, spansOf, trailing, without } from '../language/lexicon';
import { ordinalOf } from '../language/numbers';
import { isPossessive, squeeze } from '../language/terms';
import { textOf, tokenise } from '../language/tokens';
import { inCase, theOnly } from '../language/values';
import type { Value } from '../protocol/plan';
import type { ObservedRow } from '../protocol/row';
import { isList, isTextField } from '../protocol/row-kinds';
import type { Observation } from '../protocol/snapshot';
import { findRows } from './find-rows';
import type { Phrase } from './phrase';

export type PageView = Pick<Observation, 'text'> & { rows: readonly ObservedRow[] };

const labelOf = (...texts: string[]) => without('aboutValue', texts.join(' ')).sort().join(' ');

/** "Total: 5" or a table's row, as cells. */
const cellsOf = (line: string) => line.split(/\t|[:：] /).map(squeeze);

/** The cell beside a label, the text after "Label:", or the cell under a header in a named row. */
function labelledValue(label: string, text: string): string | undefined {
  const found: string[] = [];
  let headers: string[] = [];
  for (const cells of label ? text.split('\n').map(cellsOf) : []) {
    const [first = '', second] = cells;
    if (cells.length === 2 && second && labelOf(first) === label) {
      found.push(second.replace(/(?<=^\S+)\.$/, ''));
    }
    if (cells.length === headers.length) {
      found.push(...cells.filter((_, at) => at > 0 && labelOf(first, headers[at] ?? '') === label));
    } else {
      headers = cells;
    }
  }
  return theOnly(found);
}

/** "the text in the textarea", or "the last word of Notes". */
function fieldText(phrase: Phrase, { rows }: PageView): string | undefined {
  const start = phrase.findIndex((word) => isWord(word, 'relation'));
  const asked = phrase.slice(0, Math.max(start, 0)).filter((word) => !isWord(word, 'article'));
  const found = findRows(phrase.slice(start + 1), rows.filter(isTextField));
  const shown = theOnly(found?.rows.map(({ value }) => value).filter(Boolean) ?? []);
  // The snapshot cuts a long value short, and marks the cut.
  const text = shown?.endsWith('…') ? undefined : shown;
  const ordinal = isWord(asked[1], 'word') ? ordinalOf(asked[0]?.key) : undefined;
  const words = tokenise(text ?? '').filter(({ terms }) => terms.length > 0);
  const whole = asked.every((word) => isWord(word, 'aboutValue')) ? text : undefined;
  return ordinal ? words.at(ordinal === -1 ? -1 : ordinal - 1)?.text : whole;
}

/** The text that a value stands for. Nothing, when it is described and the page does not show it. */
export function readValue({ words, described, shape, casing }: Value, page: PageView) {
  const phrase = tokenise(words);
  // Unquoted, "Mia's age" is to be read from the page. "Mia's party" may be, or else is a text.
  const hasOwner = phrase.slice(0, -1).some((word) => isPossessive(word.text));
  const isOwned = hasOwner && !phrase.some(({ literal }) => literal);
  const isToBeRead = described || (isOwned && trailing('detail', phrase) > 0);
  const plain = isToBeRead ? undefined : textOf(phrase);
  const read = () => labelledValue(labelOf(textOf(phrase)), page.text) ?? fieldText(phrase, page);
  const text = shape ? shape.start || shape.end : described || isOwned ? (read() ?? plain) : plain;
  // Re-casing `{NAME}` would make it the name of no secret.
  return text && !/\{\w+\}/.test(text) ? inCase(text, casing) : text;
}

/**
 * Whether a value's ending, such as "please" or "instead of Porto", is meant for the field. A name
 * or a choice has none, and a sentence keeps its politeness. Undefined if there is no telling.
 */
export function keepsEnding(value: Value, field: ObservedRow) {
  const { words, shorter = '', endsPolitely, endsOpenly } = value;
  const said = tokenise(words);
  const remarks = spansOf('remark', said);
  const own = remarks[0] ? said.filter((_, at) => !isInSpans(remarks, at)) : tokenise(shorter);
  const isName = own.length === 1 || own.every(({ text }) => !/^\p{Ll}+$/u.test(text));
  const isConstrained = isList(field) || !/^(?:text|search)$/.test(field.facts.type ?? 'text');
  const replacesValue = !endsPolitely && textOf(words).endsWith(` ${field.value}`);
  const takesNone = !takesProse(field) && ((isName && !endsOpenly) || isConstrained);
  return replacesValue || takesNone ? false : endsPolitely || undefined;
}
