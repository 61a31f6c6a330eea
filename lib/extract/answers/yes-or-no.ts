/** "Is X switched on?", "Is order 5 shipped?" A no needs the page to show another state, and not only to lack this one. */
import type { Asking, Word } from '../../language/asking';
import { contains, isWord, says, tableOf } from '../../language/lexicon';
import { keyOf, stem, terms } from '../../language/terms';
import { isTickable, isTicked } from '../../protocol/row-kinds';
import { bearsOut, hasWord, isAllAsked, isItsPlace } from './context';
import { type Answer, agreed, type Contents, type Finding, type Stated, verdict } from './finding';
import { wordsFor } from './fit-label';
import { Listing } from './fit-rows';
import { namesOf } from './from-labels';
import {
  aliasesOf,
  areTicks,
  headingsOf,
  isBlank,
  opposedTo,
  telling,
  tickOf,
  without,
} from './labels';
import { overLists } from './over-list';
import { isFilled, ownerOfField, whetherListed } from './presence';
import { isDraft, isSetting, statedIn } from './stated-facts';
import { headingsAside, isNeighbours, isSites } from './whose';

/** The question's words for a box, and whether it asks if the box is off. */
function askedOfBox(label: string, { words, terms: asked }: Asking) {
  const opposed = words.find((word) => opposedTo(word, [label]));
  if (opposed) {
    return { rest: without(words, [opposed]), isOff: true };
  }
  const isState = (term: string) => isWord(term, 'switchedOn', 'switchedOff');
  const own = terms(label);
  // "Display" is said by "displayed", which is no word of the question's own.
  const isIdle = (term: string) =>
    isWord(term, 'switchedOn') ||
    asked.some((each) => isWord(each, 'lightVerb') && stem(each) === stem(term));
  const core = own.filter((term, at) => at > 0 || own.length === 1 || !isIdle(term));
  const used = wordsFor(core.join(' '), words);
  const states = without(words, used ?? []).filter(({ term }) => isState(term));
  const isOff = states.some(({ term }) => isWord(term, 'switchedOff'));
  // A word that only resembles the label may be its opposite.
  const isLiteral = used?.every((word) => hasWord(label, word));
  return used && isLiteral ? { rest: without(words, used, states), isOff } : undefined;
}

/** The question's words that say this whole value. */
function claimOf(value: string, asking: Asking): Word[] | undefined {
  return [value, ...aliasesOf(value)].map((each) => claimOfName(each, asking)).find(Boolean);
}

function claimOfName(value: string, asking: Asking): Word[] | undefined {
  const words = asking.words.filter((word) => hasWord(value, word));
  const isWhole = telling(value).every((term) => words.some((word) => hasWord(term, word)));
  const isInOne = words.every(({ at }) => at - (words[0]?.at ?? 0) < terms(value).length);
  // "Ann" is not Ann Adler, and "Bob Fox" is not Bob.
  const goesOn = asking.words.some(
    (word) =>
      word.isName &&
      !words.includes(word) &&
      words.some(({ at, isName }) => isName && word.at === at + 1),
  );
  return words[0] && isWhole && isInOne && !goesOn && !isBlank(value) ? words : undefined;
}

/** The words that are left when the label and one of its values are taken out, and whether that value is the present one. */
function askedOfValue(label: string, value: string, others: string[], asking: Asking) {
  const [claimed] = [value, ...others]
    .flatMap((each) => ({ value: each, words: claimOf(each, asking) ?? [] }))
    .sort((a, b) => b.words.length - a.words.length);
  const rest = without(asking.words, claimed?.words ?? []);
  // "Is Ann a gold member?" need not name the column.
  const isSort = says('sortField', label) || says('sortField', terms(label).slice(-1));
  const isBare =
    says('plainState', label) || (isSort && !isWord(claimed?.words[0]?.lead, 'relation'));
  const used = wordsFor(label, rest) ?? (isBare ? [] : undefined);
  const isSo = claimed?.value === value;
  const isOne =
    isSo || !(/[,;]/.test(value) || claimed?.words.every((word) => hasWord(value, word)));
  return claimed?.words[0] && used && isOne ? { rest: without(rest, used), isSo } : undefined;
}

/** "Sent: No" is read as a box is, and any field says whether the record has such a thing. */
function askedOfField({ label, text, isWeak, source }: Stated, asking: Asking) {
  if (isWeak && source !== 'field') {
    return undefined;
  }
  const tick = text ? tickOf(text) : undefined;
  const box = tick === undefined ? undefined : askedOfBox(label, asking);
  const rest = box?.rest ?? ownerOfField(label, asking);
  return rest && { rest, isSo: box ? tick !== box.isOff : isFilled(text) };
}

const otherStates = (state: string) => tableOf('eitherState').get(keyOf(state))?.split('/') ?? [];

function fromPage(asking: Asking, contents: Contents): Answer[] {
  const [frame] = contents.frames;
  const all = frame ? statedIn(frame, contents) : [];
  const heads = frame ? namesOf(frame, all, contents) : [];
  const isAbout = (rest: Word[], { label, under, place, isDraft }: Omit<Stated, 'text'>) =>
    !isSites(place, asking, contents) &&
    (!isDraft || (contents.isStart && rest.length === 0)) &&
    !headingsAside(under, heads, asking, contents).some(
      (each) =>
        contains('otherRecords', each) ||
        contains('opposite', each) ||
        contains('unfinished', each) ||
        isNeighbours(each, label, asking, contents),
    ) &&
    isItsPlace(rest, asking, contents) &&
    bearsOut(rest, asking, [...heads, ...under], contents);
  const { rows } = contents.page;
  const boxes = rows.filter(
    (row) => isTickable(row) && isSetting(row, contents) && row.role !== 'radio',
  );
  return [
    ...boxes.flatMap((row) => {
      const asked = askedOfBox(row.name, asking);
      const box = {
        label: row.name,
        under: headingsOf(row, rows),
        isDraft: isDraft(row, contents),
      };
      return asked && isAbout(asked.rest, box)
        ? verdict(isTicked(row) !== asked.isOff, [row.name])
        : [];
    }),
    ...all.flatMap((fact) => {
      const { label, text, source, parts } = fact;
      const field =
        source === 'field' ? rows.find(({ name }) => keyOf(name) === keyOf(label)) : undefined;
      const others = field?.options ?? (says('plainState', label) ? otherStates(text) : []);
      const isOne =
        source !== 'link' ||
        (says('stateField', label) &&
          !all.some((each) => each.label === label && each.text !== text));
      const asked = isOne && askedOfValue(label, text, others, asking);
      const said = asked || askedOfField(fact, asking);
      return said?.isSo !== undefined && isAbout(said.rest, fact)
        ? verdict(said.isSo, parts ?? [label, text])
        : [];
    }),
  ];
}

function fromList(listing: Listing): Answer[] {
  const { table, asking, keys } = listing;
  const recordOf = (words: Word[]) => {
    const [fit, twin] = listing.rowsWith(words) ?? [];
    return fit?.isByKey && !twin && !fit.partial ? fit : undefined;
  };
  const named = asking.terms.includes('there') && recordOf(asking.words);
  const exists = named && isAllAsked(listing.nameOf(named.row), asking, () => false);
  const found = table.columns.flatMap((column) => {
    const shownValues = keys.includes(column) ? [] : [...new Set(listing.filled(column))];
    const values = says('plainState', column)
      ? [...shownValues, ...shownValues.flatMap(otherStates)]
      : shownValues;
    const isTicks = !keys.includes(column) && areTicks(table.rows.map((row) => row[column] ?? ''));
    const box = isTicks ? askedOfBox(column, asking) : undefined;
    const claim = isTicks ? undefined : askedOfValue(column, '', values, asking);
    const owner = table.headed.includes(column) ? ownerOfField(column, asking) : undefined;
    const rest = (box ?? claim)?.rest ?? owner;
    const { row, columns = [] } = (rest && recordOf(rest)) ?? {};
    const cell = row?.[column] ?? '';
    const isSo = box
      ? tickOf(cell) !== box.isOff
      : claim
        ? askedOfValue(column, cell, values, asking)?.isSo
        : isFilled(cell);
    const shown = [...columns, ...(box || isBlank(cell) ? [] : [column])];
    return row && isSo !== undefined ? verdict(isSo, listing.cellsOf(row, shown)) : [];
  });
  return exists ? [verdict(true, listing.cellsOf(named.row, named.columns))] : found;
}

/** "Are any jobs paused?" is settled by their count. */
function whetherAny(asking: Asking, lists: Listing[]): Finding | undefined {
  const counting = { ...asking, opening: 'how many', counts: true };
  const found = overLists(
    lists.map(({ table, contents }) => new Listing(table, counting, contents)),
  );
  return found?.kind === 'answer' ? verdict(/[1-9]/.test(found.text), found.parts) : found;
}

export function yesOrNo(asking: Asking, contents: Contents, lists: Listing[]): Finding | undefined {
  // "Is it open or closed?" wants neither.
  const isChoice = asking.words.some(({ term }) => isWord(term, 'choiceWord'));
  const any = asking.words.filter(({ term }) => isWord(term, 'anyWord'));
  if (any[0] && !isChoice) {
    return whetherAny({ ...asking, words: without(asking.words, any) }, lists);
  }
  return isChoice || asking.bound
    ? undefined
    : (agreed([...fromPage(asking, contents), ...lists.flatMap(fromList)]) ??
        lists.map(whetherListed).find(Boolean));
}
