import { begins, isWord } from '../language/lexicon';
import {
  addressWords,
  hasStems,
  isHomeOf,
  isWithin,
  likeness,
  speaksOf,
  titlesOf,
} from '../language/records';
import { mentions, terms } from '../language/terms';
import { textOf } from '../language/tokens';
import { narrow } from '../language/values';
import { verbOf } from '../language/verbs';
import type { RecordName } from '../protocol/plan';
import type { ObservedRow } from '../protocol/row';
import type { Observation } from '../protocol/snapshot';
import { cellsOf, isSiteWide, itemsOf, type Listed, listed, textIn } from './record-items';

const LEAST_LIKENESS = 0.45;

const isPagerBar = (item: ObservedRow[]) =>
  terms(textIn(item)).length > 2 &&
  item.every(({ facts }) => !facts.column && !facts.rowNames) &&
  terms(textIn(item)).every(
    (term) => /^\d+$/.test(term) || isWord(term, 'pager', 'last', 'ordinal'),
  );

/** The records that the first fitting name fits. One that is linked twice, as in a list and a sidebar, counts once. */
export function findRecords(names: RecordName[], page: Observation): Listed[] {
  const items = itemsOf(page.rows).filter((item) => !isPagerBar(item));
  for (const name of names) {
    const words = textOf(name.words ?? '');
    const speaks = (text: string) => mentions(text, words) || hasStems(text, words);
    // A box may offer to add whatever was typed into it.
    const offersIt = ({ role, name }: ObservedRow) =>
      role === 'option' && begins('newThing', name) && !begins('newThing', words);
    const found = items
      .filter((item) => !item.some(offersIt))
      .filter((item) => speaks(textIn(item)) || item.some((row) => speaks(row.name)))
      .flatMap((item) => listed(item, name, page) ?? []);
    const holdsAnother = ({ controls }: Listed) =>
      found.some(
        (other) =>
          other.controls.length > 1 &&
          textIn(controls) !== textIn(other.controls) &&
          textIn(controls).includes(textIn(other.controls)),
      );
    // In a table of one column, a row's box and its link may go by different texts.
    const isBeside = ({ controls: [one] }: Listed, { controls: [other] }: Listed) =>
      one &&
      other &&
      one !== other &&
      Math.abs(one.facts.box.y - other.facts.box.y) < one.facts.box.height &&
      one.role !== other.role;
    const whole = found
      .filter(
        (each) => each.opener || !found.some((other) => other.opener && isBeside(each, other)),
      )
      .map((each) => ({
        ...each,
        controls: [
          ...found
            .filter((other) => !other.opener && isBeside(other, each))
            .flatMap(({ controls }) => controls),
          ...each.controls,
        ],
      }));
    const exact = narrow(
      whole.filter((each) => (each.controls.length === 2 && !each.isLoose) || !holdsAnother(each)),
      ({ isLoose }) => !isLoose,
    ).sort((a, b) => b.controls.length - a.controls.length);
    const addressOf = ({ opener }: Listed) =>
      opener?.facts.href?.replace(/^javascript:.*|.*#$|#[\w-]+$/, '');
    const single = exact.filter(
      (each) =>
        !addressOf(each) || each === exact.find((other) => addressOf(other) === addressOf(each)),
    );
    if (single.length > 0) {
      // The site may have a History beside this page's own.
      const own = narrow(
        single,
        (each) => name.isHere && isWithin(addressOf(each) ?? '', page.url),
      );
      const inContent = narrow(own, ({ controls }) => !controls.some(isSiteWide));
      // Beside Teapot itself, "Teapot (sample)" is another record.
      const isVariant = ({ opener }: Listed) => opener?.name.startsWith(`${words} (`);
      const hasPlain = inContent.some(({ opener }) => opener?.name === words);
      return inContent.filter((each) => !(hasPlain && isVariant(each)));
    }
  }
  return [];
}

/** The page says that it is this record's own. */
export function isPageOf(names: RecordName[], page: Observation): boolean {
  const [title, { url, rows }] = [titlesOf(page), page];
  const isCommand = (label: string) => verbOf(label) && !begins('newThing', label);
  const buttons = rows.flatMap(({ role, name, facts }) =>
    role === 'button' && !facts.hides
      ? name
      : isSiteWide({ facts })
        ? []
        : [name, ...(facts.hides ?? [])].filter(isCommand),
  );
  const isOfSort = (noun?: string) =>
    !noun || [title, addressWords(url), ...buttons].some((text) => speaksOf(text, noun));
  return names.some((name) => !name.words || (isHomeOf(name, page, rows) && isOfSort(name.noun)));
}

/** How near the nearest cell of a text comes to any of the names. 0 if none is near. */
export function nearnessOf(names: RecordName[], text: string): number {
  const scores = names.flatMap(({ words = '' }) =>
    cellsOf(text)
      .flat()
      .map((cell) =>
        Math.max(
          likeness(textOf(words), cell),
          terms(cell).length < 12 && hasStems(cell, textOf(words)) ? 0.6 : 0,
        ),
      ),
  );
  const best = Math.max(0, ...scores);
  return best >= LEAST_LIKENESS ? best : 0;
}
