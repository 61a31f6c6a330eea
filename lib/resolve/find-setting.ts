import {
  isMainLine,
  isSearchBox,
  isTextArea,
  onlySearches,
  selectsRow,
  takesOut,
} from '../language/controls';
import { dayOf } from '../language/dates';
import { contains, isWord, says, without } from '../language/lexicon';
import { haveName } from '../language/record-lines';
import { hasStems, speaksOf } from '../language/records';
import { hasWords, keyOf, singular } from '../language/terms';
import { textOf } from '../language/tokens';
import {
  isUndecided,
  itemsIn,
  mayReplace,
  narrow,
  optionFor,
  optionNamed,
  withoutUnit,
} from '../language/values';
import { namesState } from '../language/views';
import { asControl, type FieldStep, type Pair, type Value } from '../protocol/plan';
import type { ObservedRow } from '../protocol/row';
import {
  hasState,
  inSameForm,
  isField,
  isList,
  isSlider,
  isTextField,
  isTickable,
} from '../protocol/row-kinds';
import { findBoxes, mayOppose } from './find-boxes';
import { type Found, findRows } from './find-rows';
import { type Phrase, phraseOf, withoutPosition } from './phrase';
import { withPlacesDecided } from './placed-values';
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

const SCORES = { listed: 0.9, unnamed: 0.6, unlisted: 0.5 };
const CLEARLY_LARGER = 1.5;

function takes(row: ObservedRow, text: string): boolean {
  // A drawn list may fetch more options as it is searched, so only one that has several is known whole.
  if (row.facts.tag === 'select' || (row.options?.[1] && !row.ops.includes('TYPE_TEXT'))) {
    return optionFor(text, row.options) !== undefined;
  }
  if (isSlider(row) || row.facts.type === 'number') {
    return /^-?\d+(?:\.\d+)?%?$|^\{\w+\}$|^$/.test(text);
  }
  // A unit that is still there is not the one that the field counts in.
  if (
    /^\d+$/.test(row.value) &&
    isWord(singular(/^[\d.]+ ?(\p{L}+)$/u.exec(text)?.[1] ?? ''), 'unit')
  ) {
    return false;
  }
  // A menu is opened on the chance that it holds the words, and a clause is no item of one.
  const isWritable = !hasState(row, 'readonly') || isList(row) || dayOf(text) !== undefined;
  return isWritable && (isField(row) || !text.includes(', '));
}

function searchFields(fields: ObservedRow[]): ObservedRow[] {
  const isInContent = ({ facts }: ObservedRow) => !/banner|navigation/.test(facts.region ?? '');
  const saysSo = ({ role, name, facts }: ObservedRow) =>
    role === 'searchbox' || contains('search', `${name} ${facts.placeholder}`);
  const boxes = narrow(narrow(fields.filter(isSearchBox), isInContent), saysSo);
  const mayBeQuery = ({ facts }: ObservedRow) => !facts.secret && facts.form?.method !== 'post';
  return boxes.length > 0 || fields.length > 1 ? boxes : fields.filter(mayBeQuery);
}

function unnamedFields(by: By, text: string, rows: ObservedRow[]): ObservedRow[] {
  if (by !== 'choosing') {
    return by === 'searching' ? searchFields(rows) : rows.filter(isTextField);
  }
  const listing = rows.filter((row) => optionFor(text, row.options) !== undefined);
  const isOneName = !text.includes(',') && !contains('clauseLink', text);
  const mayList = (row: ObservedRow) => (isList(row) ? !row.options && isOneName : dayOf(text));
  const naming = narrow(listing, (row) => optionNamed(text, row.options));
  return naming.length > 0 ? naming : rows.filter(mayList);
}

/** "The query box" or "the code" is the page's one large field, whatever its markup calls it. */
function namedFields(phrase: Phrase, fields: ObservedRow[]): Found | undefined {
  const [areas, [first, ...rest]] = [fields.filter(isTextArea), phrase];
  const size = ({ facts: { box } }: ObservedRow) => box.width * box.height;
  const isLargest = (row: ObservedRow) =>
    areas.every((other) => other === row || size(row) > CLEARLY_LARGER * size(other));
  const rows = contains('large', rest) ? narrow(areas, isLargest) : areas;
  const isVague = rest.every((word) => isWord(word, 'box', 'field', 'textArea', 'longText'));
  const isTheOne = isVague && rest.length > 0 && isWord(first, 'article') && rows.length === 1;
  const found = findRows(phrase, fields);
  // A last name is not the last field that is called Name.
  if (found?.counted && says('nameParts', without('article', phrase))) {
    return undefined;
  }
  return isTheOne && found?.rows.length !== 1 && !found?.rows.some((row) => !isTextArea(row))
    ? { rows, score: found?.score ?? SCORES.unlisted }
    : found;
}

/** The one line of text that matters in a form that says that it makes such a thing. */
function onlyFields(noun: string, rows: readonly ObservedRow[]): ObservedRow[] {
  const lines = rows.filter((row) => isTextField(row) && !isTextArea(row) && !isSearchBox(row));
  // "Add a tag to this ticket" makes no ticket.
  const makesOnlyThat = (title: string) =>
    speaksOf(title, noun) &&
    without('newThing', title).every(
      (term) => isWord(term, 'article', 'newThing', 'nameFields') || speaksOf(noun, term),
    );
  return lines.filter((row) => {
    const { form, group, type = 'text', placeholder } = row.facts;
    const titles = [form?.title, form?.submitName, group, placeholder];
    return (
      type === 'text' &&
      row.value === '' &&
      !contains('notAName', `${row.name} ${placeholder}`) &&
      isMainLine(row, rows, noun) &&
      titles.some((text = '') => contains('newThing', text) && makesOnlyThat(text))
    );
  });
}

function fieldSetting(
  { field, value, onlyFieldFor }: Pair,
  by: By,
  page: PageView,
): Setting | undefined {
  const isChosen = by === 'choosing' && !value.shape;
  const read = (words: string) => (isChosen ? textOf(words) : readValue({ ...value, words }, page));
  const [whole, short] = [read(value.words), value.shorter && read(value.shorter)];
  const textFor = (row: ObservedRow) =>
    withoutUnit(short && keepsEnding(value, row) === false ? short : (whole ?? ''), row);
  const isMenu = ({ facts, role }: ObservedRow) => facts.popup && role !== 'menuitem';
  const fields = onlyFieldFor
    ? onlyFields(onlyFieldFor, page.rows)
    : page.rows.filter(
        (row) =>
          (isField(row) || (isMenu(row) && by !== 'typing')) && !(isChosen && row.facts.secret),
      );
  const mayBe = (row: ObservedRow) => by !== 'any' || !onlySearches(row, field?.words);
  const found = field && namedFields(phraseOf(field), fields.filter(mayBe));
  const usable = (field ? (found?.rows ?? []) : fields)
    .filter((row) => !value.isListed || optionFor(textFor(row), row.options))
    .filter((row) => takes(row, textFor(row)) && (by !== 'searching' || isTextField(row)))
    .filter(
      (row) =>
        !value.leaves ||
        ((isList(row) || !row.facts.popup) && itemsIn(row.value).includes(textFor(row))),
    )
    // In a table, each line holds one of the values.
    .filter(
      (row) =>
        !(
          value.joins &&
          row.facts.column &&
          row.role === 'combobox' &&
          row.facts.tag === 'select' &&
          hasWords(row.value)
        ),
    )
    .filter((row) => !isUndecided(value.shorter ?? value.words, row))
    .filter((row) => mayReplace(value, textFor(row), row));
  const fitting = field ? usable : unnamedFields(by, short ?? whole ?? '', usable);
  // A described value is not typed into the field that it was read from.
  const others = narrow(fitting, (row) => !value.described || row.value !== whole);
  const rows = field && by === 'typing' ? narrow(others, isTextField) : others;
  const [row] = rows;
  // An option may be called "the same", but words that describe a value are never typed.
  const wouldBeTyped = isChosen && rows.some((each) => !isList(each) && isTextField(each));
  if (!row || whole === undefined || (value.described && wouldBeTyped)) {
    return undefined;
  }
  const isReworded =
    optionFor(textFor(row), row.options) !== optionNamed(textFor(row), row.options);
  const listed = isReworded ? SCORES.unnamed : SCORES.listed;
  const score = row.options ? listed : by === 'choosing' ? SCORES.unlisted : SCORES.unnamed;
  const or = keepsEnding(value, row) === undefined ? short : undefined;
  return { score, ...found, rows, text: textFor(row), value, or };
}

function pickedSetting(pair: Pair, by: By, { rows }: PageView): Setting | undefined {
  const { field, value } = pair;
  const text = textOf(value.shorter ?? value.words);
  const switches = rows.filter((row) => isTickable(row) && row.role !== 'radio');
  const state = { on: says('on', text), byMeaning: true };
  const box =
    field && (state.on || says('off', text)) && findBoxes(state, phraseOf(field), switches);
  const isOption = (row: ObservedRow) => isTickable(row) || row.role === 'option';
  const phrase = phraseOf(asControl(pair));
  const controls = rows.filter((row) => (by === 'choosing' ? !isField(row) : isOption(row)));
  const found = findRows(phrase, controls);
  // Words that were only guessed to be an option are no box's label.
  const isGuess = value.isListed && value.described;
  const agrees = (row: ObservedRow) =>
    !switches.includes(row) ||
    (!isGuess && findBoxes({}, withoutPosition(phrase), [row]) && !takesOut(row, text));
  // A record is selected by the box in its row, and its link would open it.
  const boxOf = (link: ObservedRow) =>
    rows.find(
      (row) =>
        link.role === 'link' &&
        link.facts.column &&
        !field &&
        selectsRow(row) &&
        row.facts.rowText === link.facts.rowText,
    );
  const picked = narrow(found?.rows.filter(agrees).map((row) => boxOf(row) ?? row) ?? [], isOption);
  // A form may be titled by its first legend.
  const asked = narrow(
    picked,
    ({ facts }) => field && hasStems(facts.group ?? '', textOf(field.words)),
  );
  const own = narrow(asked, ({ facts }) => haveName(facts.rowNames ?? [], text));
  const best = box || (found && own[0] && { ...found, rows: own, on: true });
  return best && { ...best, text, value };
}

/** Every way in which the page can take this step, the best first. */
export function findSettings({ pairs, by }: FieldStep, page: PageView): Setting[] {
  const fit = (pair: Pair) => fieldSetting(pair, by, page);
  const settings = withPlacesDecided(pairs, fit).flatMap((pair, at) => {
    const picked =
      (by === 'choosing' || by === 'any') && !pair.onlyFieldFor
        ? pickedSetting(pair, by, page)
        : undefined;
    // "First name Ann" fits the field "First name" better than "First" does, at any score.
    const bonus = 0.03 * Math.min(pair.field ? phraseOf(pair.field).length : 0, 3) - 0.001 * at;
    const { onlyIn } = pair.value;
    const isItsOwn = (row: ObservedRow) => {
      const name = isTickable(row) ? (row.facts.group ?? '') : row.name;
      // A question with Yes and No for answers is a box in another shape.
      const isBox =
        pair.value.isState &&
        pair.field &&
        !mayOppose({ ...row, name }, phraseOf(pair.field), true);
      return (
        (onlyIn === 'field' || row.options || isTickable(row)) &&
        (isBox || namesState(name, textOf(pair.field?.words ?? '')))
      );
    };
    const ways = [fit(pair), picked].filter((way) => !onlyIn || way?.rows.every(isItsOwn));
    return ways.flatMap((each) => (each ? { ...each, score: each.score + bonus } : []));
  });
  // A new thing's name goes into the one line that its form must have, before an optional "Alias name".
  const main = pairs.flatMap((pair) => (pair.onlyFieldFor && fit(pair)?.rows) || []);
  const isLookAlike = ({ rows: [row] }: Setting) =>
    main.some((line) => hasState(line, 'required') && line !== row && inSameForm(line, row)) &&
    !pairs.some(({ field }) => keyOf(field?.words ?? '') === keyOf(row?.name ?? ''));
  return settings.filter((each) => !isLookAlike(each)).sort((a, b) => b.score - a.score);
}
