import { takesProse } from '../language/controls';
import { isWord, trailing } from '../language/lexicon';
import { ordinalOf } from '../language/numbers';
import { isPossessive, squeeze, terms } from '../language/terms';
import { textOf, tokenise } from '../language/tokens';
import { theOnly } from '../language/values';
import type { Value } from '../protocol/plan';
import type { ObservedRow } from '../protocol/row';
import { isList, isTextField } from '../protocol/row-kinds';
import type { Observation } from '../protocol/snapshot';
import { findRows } from './find-rows';
import { is, type Phrase } from './phrase';

export type PageView = Pick<Observation, 'text'> & { rows: readonly ObservedRow[] };

const labelOf = (...texts: string[]) =>
  terms(texts.join(' '))
    .filter((term) => !isWord(term, 'aboutValue'))
    .sort()
    .join(' ');

/** "Total: 5", "Total is 5" or a table's row, as cells. */
function cellsOf(line: string): string[] {
  const words = line.split(' ');
  const isStatement = words.length > 2 && isWord(words.at(-2), 'stateIs');
  return (
    isStatement ? [words.slice(0, -2).join(' '), words.at(-1) ?? ''] : line.split(/\t|[:：] /)
  ).map(squeeze);
}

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
  const start = phrase.findIndex((word) => is(word, 'relation'));
  const asked = phrase.slice(0, Math.max(start, 0)).filter((word) => !is(word, 'article'));
  const found = findRows(phrase.slice(start + 1), rows.filter(isTextField));
  const text = theOnly(found?.rows.map(({ value }) => value).filter(Boolean) ?? []);
  const ordinal = is(asked[1], 'word') ? ordinalOf(asked[0]?.key) : undefined;
  // The snapshot cuts a long value short, and marks the cut.
  if (!text || text.endsWith('…')) {
    return undefined;
  }
  if (ordinal) {
    return tokenise(text)
      .filter(({ terms }) => terms.length > 0)
      .at(ordinal === -1 ? -1 : ordinal - 1)?.text;
  }
  return asked.every((word) => is(word, 'aboutValue')) ? text : undefined;
}

/** The text that a value stands for. Nothing, when it is described and the page does not show it. */
export function readValue(
  { words, described, shape, casing }: Value,
  page: PageView,
): string | undefined {
  const phrase = tokenise(words);
  const read = () => labelledValue(labelOf(textOf(phrase)), page.text) ?? fieldText(phrase, page);
  // Unquoted, "Mia's age" is to be read from the page. "Mia's party" may be, or else is a text.
  const isOwned =
    phrase.slice(0, -1).some((word) => isPossessive(word.text)) &&
    !phrase.some(({ literal }) => literal);
  const plain = isOwned && trailing('detail', phrase) > 0 ? undefined : textOf(phrase);
  const text = shape
    ? shape.start || shape.end
    : described
      ? read()
      : ((isOwned ? read() : undefined) ?? plain);
  // Re-casing `{NAME}` would make it the name of no secret.
  if (!casing || text === undefined || /\{\w+\}/.test(text)) {
    return text;
  }
  return casing === 'upper' ? text.toUpperCase() : text.toLowerCase();
}

/**
 * Whether a value's ending, such as "please" or "instead of Porto", is meant for the field. A name
 * or a choice has none, and a sentence keeps its politeness. Undefined if there is no telling.
 */
export function keepsEnding(
  { words, shorter = '', endsPolitely }: Value,
  field: ObservedRow,
): boolean | undefined {
  const short = tokenise(shorter);
  const isName = short.length === 1 || short.every(({ text }) => !/^\p{Ll}+$/u.test(text));
  const isConstrained = isList(field) || !/^(?:text|search)$/.test(field.facts.type ?? 'text');
  const replacesValue =
    field.value !== '' && !endsPolitely && textOf(words).endsWith(` ${field.value}`);
  if (replacesValue || (!takesProse(field) && (isName || isConstrained))) {
    return false;
  }
  return endsPolitely || undefined;
}
