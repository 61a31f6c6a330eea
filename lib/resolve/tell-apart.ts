/** What a phrase says of twins, beyond the words that each of them accounts for. */
import { isWord } from '../language/lexicon';
import { hasRun, terms } from '../language/terms';
import { narrow } from '../language/values';
import type { ObservedRow } from '../protocol/row';
import { cellsOf } from './cells';
import type { Phrase } from './phrase';
import type { PageView } from './read-value';

/** The longest run of the words that a text has letter for letter. */
function sharedRun(words: readonly string[], text = ''): readonly string[] {
  const runs = words.flatMap((_, start) => words.map((_, end) => words.slice(start, end + 1)));
  const shared = runs.filter((run) => hasRun(terms(text), run));
  return shared.reduce((longest, run) => (run.length > longest.length ? run : longest), []);
}

/** The heading or the link with which a control's row begins. */
function cardTitle({ facts: { rowText = '', group } }: ObservedRow, { rows }: PageView): string {
  const links = rows.filter(({ facts }) => facts.href && facts.rowText === rowText);
  const titles = [group, ...links.map(({ name, facts }) => facts.lead ?? name)];
  return titles.find((title) => title && rowText.startsWith(title)) ?? '';
}

/** "The bug report row" is not that of "bug", and "Desk lamp" is not "Desk lamp XL" in the same column. */
function byItem(twins: ObservedRow[], place: Phrase, page: PageView): ObservedRow[] {
  const words = place.flatMap((word) => word.terms);
  const runOf = ({ facts }: ObservedRow) => sharedRun(words, facts.rowText);
  const most = Math.max(...twins.map((row) => runOf(row).length));
  const longest = twins.filter((row) => runOf(row).length === most);
  const isName = runOf(longest[0] as ObservedRow).some(
    (term) => !isWord(term, 'stopWord', 'thing'),
  );
  const cellOf = (row: ObservedRow) => {
    const mates = page.rows.filter(({ facts }) => facts.rowText === row.facts.rowText);
    const cells = cellsOf(row, page.text).map(terms);
    const at = cells.findIndex((cell) => hasRun(cell, runOf(row)));
    const texts = [cells[at] ?? [], ...mates.map(({ name }) => terms(name))];
    // Where the page's text does not show the cells, a column is known by the words before it.
    const offset = cells.length > 1 ? 0 : cells[0]?.indexOf(runOf(row)[0] ?? '');
    return {
      at: `${at} ${offset}`,
      isWhole: texts.some((text) => text.join() === runOf(row).join()),
    };
  };
  const isOneColumn = () => new Set(longest.map((row) => cellOf(row).at)).size === 1;
  if (!isName) {
    return twins;
  }
  // "Podcasts" is the title of one card, and only part of that of "Old podcasts".
  const titleOf = (row: ObservedRow) => terms(cardTitle(row, page).replace(/ \(\d+\)$/, ''));
  const areTitled = longest.every((row) => hasRun(titleOf(row), runOf(row)));
  const titled = areTitled ? narrow(longest, (row) => titleOf(row).length === most) : longest;
  return isOneColumn() ? narrow(titled, (row) => cellOf(row).isWhole) : titled;
}

/** "Under the table" or "above the list", going by where the page draws its items. */
function byList(twins: ObservedRow[], phrase: Phrase, { rows }: PageView): ObservedRow[] {
  const [side, , noun] = phrase.slice(-3);
  const items = rows
    .filter(({ facts }) => facts.column || facts.listed)
    .map(({ facts }) => facts.box);
  if (!isWord(side, 'position') || !isWord(noun, 'listing') || items.length === 0) {
    return twins;
  }
  const [left, way] = [Math.min(...items.map(({ x }) => x)), isWord(side, 'over') ? -1 : 1];
  const depth = ({ facts: { box } }: ObservedRow) => way * box.y;
  const isBeyond = (row: ObservedRow) =>
    items.every(({ y }) => depth(row) > way * y) && row.facts.box.x + row.facts.box.width > left;
  const nearest = Math.min(...twins.filter(isBeyond).map(depth));
  return narrow(twins, (row) => isBeyond(row) && depth(row) === nearest);
}

export function tellApart(twins: ObservedRow[], phrase: Phrase, page: PageView): ObservedRow[] {
  const start = phrase.findIndex((word, at) => at > 0 && isWord(word, 'relation'));
  const place = start < 0 ? phrase : phrase.slice(start + 1);
  const isOfItems = twins.length > 1 && twins.every(({ name }) => name === twins[0]?.name);
  const label = terms(twins[0]?.name ?? '');
  const named = place.filter(({ key }) => !label.includes(key) && !isWord(key, 'row'));
  return isOfItems ? byItem(byList(twins, phrase, page), named, page) : twins;
}
