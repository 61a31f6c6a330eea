import { begins, contains, entriesOf, isWord, says, tableOf, wordFor } from '../language/lexicon';
import { infinitivesOf, isPlural } from '../language/terms';
import { isCapitalised } from '../language/tokens';
import { verbOf } from '../language/verbs';
import type { Clause } from './clauses';
import { implied, pair } from './pairs';
import { settingsIn } from './read-change';
import { tick } from './read-tick';
import { type Readings, setting, withMore } from './steps';
import {
  after,
  before,
  cuts,
  isName,
  joined,
  trimCourtesy,
  type Words,
  withoutArticle,
} from './words';

/** "I don't want to get reminders any more", "start tracking clicks". A name is a record's, and no setting. */
export function wishedBoxes(words: Words): Readings {
  const off = after('stopsWanting', words);
  const said = off ?? after('startsWanting', words) ?? [];
  const wish = before('anyMore', said) ?? said;
  const bare = after('leadsSetting', wish);
  // "Stop the server" asks for a deed, and "I don't want to delete it" forbids one.
  const isWish = verbOf(words)
    ? infinitivesOf(wish[0]?.key ?? '').length > 0 && wish.length > 1
    : wish !== said || bare || !contains('to', words.slice(0, -wish.length));
  const last = wish.at(-1);
  const isOneThing =
    contains('article', wish) &&
    !isPlural(last?.key ?? '') &&
    isWord(last, 'madeByName', 'partOfRecord');
  const isPlain = (['weighty', 'joint', 'thisRecord', 'turnsWish'] as const).every(
    (each) => !contains(each, wish),
  );
  const isBox = last && isWish && isPlain && !isOneThing && !wish.some(isName);
  const boxes = isBox ? [wish, ...(bare?.length && !verbOf(words) ? [bare] : [])] : [];
  const permits = [{ verb: wordFor(off ? 'disable' : 'enable') }];
  return boxes.map((box) => [tick(box, {}, { on: !off, byMeaning: true, permits })]);
}

/** Said as a result ("my time zone", "turn off sounds"), and not as one step in a form ("set City to Oslo"). */
export function settingsOf({ said, rest, verb, words }: Clause, isAlone: boolean): Readings {
  const often = after('tellsMe', words);
  if (often) {
    return often.length > 0 ? [[setting('choosing', implied('noticeFields', often, {}))]] : [];
  }
  const wished = wishedBoxes(trimCourtesy(words));
  if (wished.length > 0) {
    return wished;
  }
  if (begins('settingVerb', words) && !begins('showVerb', words) && !words.slice(1).some(isName)) {
    return [[tick(words, {}, { on: true })]];
  }
  const sort = after('switchTo', words);
  if (sort && !contains('relation', sort) && !contains('as', sort)) {
    // "Switch to the dark theme".
    const [value, field] = [withoutArticle(sort).slice(0, -1), sort.slice(-1)];
    const alike = says('looksField', field) ? implied('looksField', value, {}) : [];
    const chosen = setting('choosing', [pair(field, value, {}), ...alike]);
    const modes = alike.map((each) => joined(value, each.field?.words ?? ''));
    const boxes = modes.map((mode) => [tick(mode, {}, { byMeaning: true })]);
    return value.length > 0 ? [[chosen], ...boxes] : [];
  }
  const [name = rest] = cuts(rest, 'to')[0] ?? [];
  const namesControl = isWord(name.at(-1), 'field', 'box', 'checkbox', 'list', 'slider', 'switch');
  const switches =
    verb === 'enable' || verb === 'disable' || (verb === 'ensure' && says('ensure', said));
  if (
    tableOf('fieldVerb').has(words[0]?.key ?? '') &&
    says('wholeSite', after('article', name) ?? [])
  ) {
    return settingsIn(joined(wordFor('set'), wordFor('nameFields'), rest.slice(name.length)));
  }
  // "The city of Ann Adler" is no setting.
  const isOfRecord = cuts(name, 'belongs').some(([, owner]) =>
    owner.some((word) => word.literal || isCapitalised(word) || /\d/.test(word.text)),
  );
  // A step in a form has the label as the page writes it, or other steps beside it.
  const isBare = isAlone && name !== rest && name.length > 1 && !name.some(isName);
  const isResult = verb === 'set' && (begins('article', rest) || isBare);
  if (namesControl || isOfRecord || !(switches || isResult)) {
    return [];
  }
  const isWhole = (at: number) => at < name.length - 1 && isWord(rest[at], 'wholeSite');
  const [start] = cuts(name, 'belongs').find(([, site]) => isWord(site.at(-1), 'wholeSite')) ?? [];
  const shorter = rest.filter(
    (_, at) => !isWhole(at) && !(start && at >= start.length && at < name.length),
  );
  const ofSite = joined(wordFor('wholeSite'), withoutArticle(shorter));
  const isOwnName =
    name.length === 2 && begins('own', name) && name[1]?.key === wordFor('nameFields');
  const fuller = isOwnName ? entriesOf('fullNames').map((each) => joined(each, rest.slice(2))) : [];
  // "The sorting of categories" may be labelled "Categories sorting", and "the number of rows" only "Rows".
  const turned = cuts(after('article', name) ?? name, 'ownerLink').map(([what, whose]) =>
    joined(whose, says('countOf', what) ? [] : what, rest.slice(name.length)),
  );
  const read = (wordings: Words[]) => wordings.flatMap((each) => settingsIn(joined(said, each)));
  return [
    ...read([rest, ...(shorter.length < rest.length ? [shorter, ofSite] : []), ...fuller]),
    ...read(start ? [] : turned).map((steps) => withMore(steps, { isLikeOld: true })),
  ];
}
