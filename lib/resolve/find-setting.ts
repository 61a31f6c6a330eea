import { isSearchBox, isTextArea } from '../language/controls';
import { dayOf } from '../language/dates';
import { contains, says } from '../language/lexicon';
import { textOf } from '../language/tokens';
import { optionFor } from '../language/values';
import { onceFor } from '../once-for';
import type { FieldStep, Pair, Target, Value } from '../protocol/plan';
import type { ObservedRow } from '../protocol/row';
import {
  hasState,
  isField,
  isList,
  isSlider,
  isTextField,
  isTickable,
  narrow,
} from '../protocol/row-kinds';
import { findBoxes } from './find-boxes';
import { type Found, findRows } from './find-rows';
import { is, type Phrase, phraseOf, withoutPosition } from './phrase';
import { keepsEnding, type PageView, readValue } from './read-value';

/** A field and the text for it, or (`on`) the radio, box, option or button that is the value. */
export interface Setting extends Found {
  text: string;
  value: Value;
  on?: boolean;
  /** The text may also be this, and nothing tells which. */
  or?: string;
}

type By = FieldStep['by'];
type Reader = (target: Target) => Phrase;

const SCORES = { listed: 0.9, unnamed: 0.6, unlisted: 0.5 };

function takes(row: ObservedRow, text: string): boolean {
  if (row.facts.tag === 'select') {
    return optionFor(text, row.options) !== undefined;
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

function unnamedFields(by: By, text: string, rows: ObservedRow[]): ObservedRow[] {
  const typed = rows.filter(isTextField);
  if (by === 'searching') {
    const boxes = narrow(
      typed.filter(isSearchBox),
      (row) => !/banner|navigation/.test(row.facts.region ?? ''),
    );
    const named = narrow(
      boxes,
      (row) =>
        row.role === 'searchbox' ||
        contains('search', `${row.name} ${row.facts.placeholder ?? ''}`),
    );
    return boxes.length > 0 || typed.length > 1
      ? named
      : typed.filter((row) => !row.facts.secret && row.facts.form?.method !== 'post');
  }
  if (by !== 'choosing') {
    return typed;
  }
  const listing = rows.filter((row) => optionFor(text, row.options) !== undefined);
  const isOneName =
    !text.includes(',') &&
    !contains('joint', text) &&
    !contains('inField', text) &&
    !contains('from', text);
  const mayList = (row: ObservedRow) =>
    isSlider(row) ||
    (isList(row) && !row.options && isOneName) ||
    (isTextField(row) && dayOf(text));
  return listing.length > 0 ? listing : rows.filter(mayList);
}

/** "The query box" or "the code" is the page's one large field, whatever its markup calls it. */
function onlyTextArea(phrase: Phrase, fields: ObservedRow[]): Found | undefined {
  const rows = fields.filter(isTextArea);
  const isVague =
    is(phrase[0], 'article') &&
    phrase.slice(1).every((word) => is(word, 'box', 'field', 'textArea', 'longText'));
  return isVague && rows.length === 1 ? { rows, score: SCORES.unlisted } : undefined;
}

function fieldSetting(
  { field, value }: Pair,
  by: By,
  page: PageView,
  read: Reader,
): Setting | undefined {
  const isChosen = by === 'choosing' && !value.shape;
  const option = (words: string) =>
    textOf(
      phraseOf({ words }).filter(
        (word, at, all) => !(is(all.at(-1), 'option', 'one') && all.length === 3 && at !== 1),
      ),
    );
  const [whole, short] = [value.words, value.shorter].map((words) =>
    words === undefined
      ? undefined
      : isChosen
        ? option(words)
        : readValue({ ...value, words }, page),
  );
  const textFor = (row: ObservedRow) =>
    short !== undefined && keepsEnding(value, row) === false ? short : (whole ?? '');
  const fields = page.rows.filter((row) =>
    by === 'searching'
      ? isTextField(row)
      : isField(row) || (row.facts.popup && row.role !== 'menuitem' && by !== 'typing'),
  );
  const usable = (rows: ObservedRow[]) => rows.filter((row) => takes(row, textFor(row)));
  const found = field
    ? (findRows(read(field), fields) ?? onlyTextArea(read(field), fields))
    : undefined;
  const fitting = field
    ? usable(found?.rows ?? [])
    : unnamedFields(by, short ?? whole ?? '', usable(fields));
  // A described value is not typed into the field that it was read from.
  const rows = narrow(fitting, (row) => !value.described || row.value !== whole);
  const [row] = rows;
  // An option may be called "the same", but words that describe a value are never typed.
  if (
    !row ||
    whole === undefined ||
    (isChosen && value.described && rows.some((each) => !isList(each) && isTextField(each)))
  ) {
    return undefined;
  }
  const score =
    found?.score ??
    (row.options ? SCORES.listed : by === 'choosing' ? SCORES.unlisted : SCORES.unnamed);
  return {
    ...found,
    rows,
    score,
    text: textFor(row),
    value,
    or: keepsEnding(value, row) === undefined ? short : undefined,
  };
}

/** "Large in Size": the value as a control's name, and the field as its place. */
const asControl = onceFor(
  ({ value, field }: Pair): Target => ({
    words: value.shorter ?? value.words,
    within: field && `${field.words} ${field.within ?? ''}`,
  }),
);

function pickedSetting(pair: Pair, by: By, { rows }: PageView, read: Reader): Setting | undefined {
  const { field, value } = pair;
  const text = textOf(value.shorter ?? value.words);
  const isSwitch = field && (says('on', text) || says('off', text));
  const switches = rows.filter((row) => isTickable(row) && row.role !== 'radio');
  const box = isSwitch
    ? findBoxes({ on: says('on', text), byMeaning: true }, read(field), switches)
    : undefined;
  if (box) {
    return { ...box, text, value };
  }
  const isOption = (row: ObservedRow) => isTickable(row) || row.role === 'option';
  const phrase = read(asControl(pair));
  const isMeant = (row: ObservedRow) =>
    !switches.includes(row) || findBoxes({ on: true }, withoutPosition(phrase), [row]);
  const found = findRows(
    phrase,
    rows.filter((row) => (by === 'choosing' ? !isField(row) : isOption(row))),
  );
  const picked = narrow(found?.rows.filter(isMeant) ?? [], isOption);
  return found && picked.length > 0 ? { ...found, rows: picked, text, value, on: true } : undefined;
}

/** Every way in which the page can take this step, the best first. */
export function findSettings(
  { pairs, by }: FieldStep,
  page: PageView,
  read: Reader = phraseOf,
): Setting[] {
  return pairs
    .flatMap((pair, at) => {
      const picked =
        by === 'choosing' || by === 'any' ? pickedSetting(pair, by, page, read) : undefined;
      // "First name Ann" fits the field "First name" better than "First" does, at any score.
      const bonus = 0.03 * Math.min(pair.field ? read(pair.field).length : 0, 3) - 0.001 * at;
      return [fieldSetting(pair, by, page, read), picked].flatMap((each) =>
        each ? { ...each, score: each.score + bonus } : [],
      );
    })
    .sort((a, b) => b.score - a.score);
}
