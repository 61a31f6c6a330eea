import { begins, contains, isWord, says, wordFor } from '../language/lexicon';
import { isCapitalised, sourceOf, tokenise } from '../language/tokens';
import type { FieldStep, Pair, Step } from '../protocol/plan';
import {
  beginsWithField,
  fieldFirst,
  looksLikePair,
  pair,
  personal,
  placedPairs,
  sideBySide,
  unplaced,
  valueFirst,
} from './pairs';
import { pathSteps } from './read-click';
import type { Scope } from './scope';
import { type Readings, setting } from './steps';
import {
  after,
  cuts,
  isLiteral,
  isName,
  joined,
  listings,
  split,
  trimStart,
  type Words,
} from './words';

type PairsOf = (item: Words) => Pair[];

/** A piece that begins with a field's noun, or looks like a field and its value, is a field of its own, even if the page lacks it. */
function swallowsField(item: Words): boolean {
  const isField = (piece: Words) =>
    beginsWithField(piece) ||
    looksLikePair(after('article', piece) ?? piece) ||
    cuts(piece, 'to').length > 0 ||
    piece.some(({ key }) => key === ':');
  return split(item, 'joint').some((piece, at) => at > 0 && piece.length > 1 && isField(piece));
}

/** Several fields in one breath. The more of them the page has, the likelier the reading. */
export function settings(words: Words, by: FieldStep['by'], pairsOf: PairsOf): Readings {
  return listings(words)
    .filter((items) => by === 'typing' || !items.some(swallowsField))
    .map((items) => items.map((item) => setting(by, pairsOf(item))))
    .filter((steps) => steps.every(({ pairs }) => pairs.length > 0))
    .reverse();
}

/** "the shipping address: city Oslo, postcode 0150", or "the form with name Ann". */
export function inSection(rest: Words, scope: Scope) {
  const isNamed = begins('article', rest) || begins('form', rest);
  const [section = [], fields = []] = (isNamed && cuts(rest, 'with')[0]) || [];
  const isForm = says('form', section);
  const inner = isForm ? scope : { ...scope, within: section };
  const readings = settings(fields, 'any', (item) => fieldFirst(item, inner));
  return { readings: readings.filter((steps) => isForm || steps.length > 1), isForm };
}

/** In "click the title and replace it with A", "it" is what was clicked, or the field that this brought up. */
export function overwriting(rest: Words, scope: Scope): Readings {
  const [name = [], value] = cuts(rest, 'becomes')[0] ?? [];
  const clicked = scope.previous?.kind === 'open' ? undefined : scope.previous?.target;
  const pairs = clicked && value && says('pronoun', name) ? [unplaced(value, {})] : [];
  return pairs
    .flatMap((each) => [{ ...each, field: clicked }, each])
    .map((each) => [setting('typing', [each])]);
}

/** In "click Edit next to Title and change it to A", "it" is the title. */
export function editedField(rest: Words, scope: Scope): Readings {
  const [name = [], value] = cuts(rest, 'to')[0] ?? [];
  const place = after('edits', tokenise(scope.previous?.target?.words ?? '')) ?? [];
  const field = trimStart('relation', place);
  const isMeant = value && says('pronoun', name) && field.length < place.length;
  return isMeant ? [[setting('any', [pair(field, value, {})])]] : [];
}

export function changing(rest: Words, scope: Scope): Readings {
  // The old value of "from 5 to 7" is no part of the field's name.
  const bare = (name: Words) => (isWord(name.slice(1).at(-2), 'from') ? name.slice(0, -2) : name);
  // In "the price of bolts to 4" and "the title of Jam shorter", what follows "of" is no value.
  const isOwner = (item: Words, to: Words) =>
    isWord(item.at(-1 - to.length), 'ownerLink') &&
    (cuts(to, 'to').length > 0 || (!to[0]?.literal && isCapitalised(to[0]) && !isName(to.at(-1))));
  const pairsOf = (item: Words) =>
    cuts(after('wholeOf', item) ?? item, 'becomes')
      .filter(([, to]) => !isOwner(item, to))
      .flatMap(([name, to]) => placedPairs(bare(name), to, scope));
  return [...settings(rest, 'any', pairsOf), ...inSection(rest, scope).readings];
}

/** "name: Ann, email: a@b.c", "My name is Ann", or "Name Ann, email a@b.c". */
export function statement(words: Words, scope: Scope): Readings {
  const [field, value = []] = cuts(words, 'equals')[0] ?? [];
  // "The status is wrong" gives no value.
  const isRemark = isWord(words[field?.length ?? 0], 'stateIs') && !isLiteral(value);
  // Nor does "my name should be shorter".
  const isOwned = begins('own', words) || contains('ownerLink', field ?? []);
  if (isOwned && contains('oughtTo', words) && !isName(value[0])) {
    return [];
  }
  const isLabelled = field && (!isRemark || begins('own', words) || begins('fieldNoun', words));
  const readings = settings(words, 'any', (item) => {
    const isNamed = beginsWithField(item) || begins('saying', item);
    const [name, given] = cuts(item, 'equals')[0] ?? [];
    return name && given
      ? placedPairs(name, given, scope)
      : isNamed
        ? sideBySide(item, scope)
        : personal(item, scope);
  });
  const isList = begins('fieldNoun', words) || begins('sender', words);
  return readings.filter((steps) => isLabelled || (isList && steps.length > 1));
}

export function choosing(rest: Words, scope: Scope): Readings {
  const unmarked = (item: Words) => [
    unplaced(item, scope),
    ...valueFirst(item, 'outOf', scope),
    // In "choose bug and close the menu", bug is no field.
    ...sideBySide(item, scope).filter(({ value }) => !begins('joint', value.words)),
  ];
  const choice = (item: Words, field?: Words): Step => ({
    ...setting('choosing', field ? [pair(field, item, scope)] : unmarked(item)),
    permits: [{ control: sourceOf(item) }],
  });
  const lists = (words: Words, field?: Words) =>
    listings(words)
      .slice(1)
      .map((items) => items.map((item) => choice(item, field)));
  const path = pathSteps(rest, scope);
  // A list's own option may be written as a path.
  const whole = choice(rest, path.length > 0 ? (scope.tool ?? joined(wordFor('list'))) : undefined);
  const sharingAField = cuts(rest, 'outOf').flatMap(([items, field]) => lists(items, field));
  return [[whole], ...path, ...sharingAField, ...lists(rest)];
}
