import { begins, type Concept, contains, isWord, says, spansOf } from '../language/lexicon';
import { sourceOf } from '../language/tokens';
import type { FieldStep, Pair, Step } from '../protocol/plan';
import type { Clause } from './clauses';
import { pathSteps } from './read-click';
import {
  beginsWithField,
  fieldFirst,
  fieldOf,
  impliedPairs,
  marked,
  pair,
  sideBySide,
  unplaced,
  valueFirst,
} from './values';
import {
  after,
  cuts,
  impliedTargets,
  joined,
  listings,
  type Scope,
  split,
  trimCourtesy,
  type Words,
} from './words';

export function setting(by: FieldStep['by'], pairs: Pair[]): FieldStep {
  return { kind: 'set', by, pairs, after: 'holds' };
}

/** A piece that begins with a field's noun is a field of its own, even if the page lacks it. */
function swallowsField(item: Words): boolean {
  return split(item, 'joint')
    .slice(1)
    .some(
      (piece) =>
        piece.length > 1 &&
        (beginsWithField(piece) ||
          cuts(piece, 'to').length > 0 ||
          contains(
            'equals',
            piece.filter(({ key }) => key === ':'),
          )),
    );
}

/** Several fields in one breath. The more of them the page has, the likelier the reading. */
export function settings(
  words: Words,
  by: FieldStep['by'],
  pairsOf: (item: Words) => Pair[],
): Step[][] {
  const lists = listings(words).reverse();
  const read = (kept: Words[][]) =>
    kept
      .map((items) => items.map((item) => setting(by, pairsOf(item))))
      .filter((steps) => steps.every(({ pairs }) => pairs.length > 0));
  return read(lists.filter((items) => by === 'typing' || !items.some(swallowsField)));
}

/** "the shipping address: city Oslo, postcode 0150", or "the form with name Ann". */
function inSection(rest: Words, scope: Scope): { readings: Step[][]; isForm: boolean } {
  const [section = [], fields] =
    (begins('article', rest) || begins('form', rest) ? cuts(rest, 'with')[0] : undefined) ?? [];
  const isForm = says('form', section);
  const inner = isForm ? scope : { ...scope, within: section };
  const readings = fields ? settings(fields, 'any', (item) => fieldFirst(item, inner)) : [];
  return { readings: readings.filter((steps) => isForm || steps.length > 1), isForm };
}

function typedPairs(item: Words, isAlone: boolean, fills: boolean, scope: Scope): Pair[] {
  const placed = valueFirst(item, 'into', scope);
  if (fills) {
    return [...fieldFirst(item, scope), ...placed];
  }
  const isPlaced = cuts(item, 'inField').length > 0;
  const isNamed =
    !isPlaced &&
    (item.some(({ literal }) => literal) || begins('article', item) || beginsWithField(item));
  // "The total price" is a description, where "the name Ann" is a field and its value.
  const named = (isNamed ? sideBySide(item, scope) : []).filter(
    ({ value }) =>
      !begins('article', item) || begins('own', item) || /^[^a-z]|[\d@]/.test(value.words),
  );
  const labelled = beginsWithField(item) ? marked(item, isPlaced ? 'as' : 'equals', scope) : [];
  return [
    ...placed,
    ...labelled,
    ...named,
    ...(!isPlaced && isAlone ? [unplaced(item, scope)] : []),
  ];
}

function plainTyping(said: Words, fills: boolean, scope: Scope): Step[][] {
  const section = inSection(said, scope);
  if (section.isForm) {
    return section.readings;
  }
  const [text = said] =
    cuts(said, 'inField').find(([, field]) => says('form', trimCourtesy(field))) ?? [];
  const readings = settings(text, 'typing', (item) =>
    typedPairs(item, item.length === text.length, fills, scope),
  );
  // "A into X and B into Y" is never one value, whichever fields the page has.
  const [most = []] = readings;
  const isPlain = most.length > 1 && text.filter(({ key }) => key === 'into').length >= most.length;
  return [...(isPlain ? [most] : readings), ...section.readings];
}

/** A manner such as "in upper case" may stand anywhere after the value. */
export function typing({ verb, rest }: Pick<Clause, 'verb' | 'rest'>, scope: Scope): Step[][] {
  const manners: [Concept, 'upper' | 'lower'][] = [
    ['upperCase', 'upper'],
    ['lowerCase', 'lower'],
  ];
  for (const [manner, casing] of manners) {
    const endsPhrase = (end: number) => end === rest.length || begins('inField', rest.slice(end));
    const [start, end] =
      spansOf(manner, rest).find(([at, to]) => at > 0 && to - at > 1 && endsPhrase(to)) ?? [];
    if (start) {
      return plainTyping([...rest.slice(0, start), ...rest.slice(end)], verb === 'fill', scope).map(
        (steps) =>
          steps.map((step) =>
            'pairs' in step
              ? setting(
                  'typing',
                  step.pairs.map((each) => ({ ...each, value: { ...each.value, casing } })),
                )
              : step,
          ),
      );
    }
  }
  return plainTyping(rest, verb === 'fill', scope);
}

/** "the sliders to 1, 2 and 3": one number each. */
function inTurn(rest: Words, scope: Scope): Step[][] {
  const [fields = [], list = []] = cuts(rest, 'to').at(-1) ?? [];
  const items = split(list, 'joint').map(
    (item) => /^[[(]?(-?\d+)[\])]?$/.exec(item.at(-1)?.source ?? '')?.[1],
  );
  const isList =
    items.length > 1 &&
    !items.includes(undefined) &&
    fields.at(-1)?.key.endsWith('s') &&
    !contains('to', fields);
  const step = (number = '', at = 0) =>
    setting('any', [pair(joined(`${at + 1}th`, fields), joined(number), scope)]);
  return isList ? [items.map(step)] : [];
}

export function changing(rest: Words, scope: Scope): Step[][] {
  const pairsOf = (item: Words) =>
    cuts(after('contentOf', item) ?? item, 'becomes').flatMap(([field, value]) => {
      // The old value of "from 5 to 7" is no part of the field's name.
      const bare =
        isWord(field.at(-2)?.key, 'from') && field.length > 2 ? field.slice(0, -2) : field;
      return pair(bare, value, scope);
    });
  const whole = cuts(rest, 'with').find(([field]) => says('givenText', field));
  const replaced = whole ? [[setting('typing', impliedPairs('bodyFields', whole[1], scope))]] : [];
  return [
    ...inTurn(rest, scope),
    ...settings(rest, 'any', pairsOf),
    ...replaced,
    ...inSection(rest, scope).readings,
  ];
}

export function clearing(rest: Words, scope: Scope): Step[][] {
  return listings(rest).map((items) =>
    items.map((item) => setting('typing', [{ field: fieldOf(item, scope), value: { words: '' } }])),
  );
}

/** "name: Ann, email: a@b.c", "My name is Ann", or "Name Ann, email a@b.c". */
export function statement(words: Words, scope: Scope): Step[][] {
  const [field, value] = cuts(words, 'equals')[0] ?? [];
  const isLabelled =
    field &&
    value &&
    (!says('stateIs', words.slice(field.length, field.length + 1)) ||
      begins('own', words) ||
      begins('fieldNoun', words));
  const readings = settings(words, 'any', (item) => {
    const [first] = marked(item, 'equals', scope);
    return first
      ? [first]
      : beginsWithField(item) || begins('saying', item)
        ? sideBySide(item, scope)
        : [];
  });
  return readings.filter((steps) => isLabelled || (steps.length > 1 && begins('fieldNoun', words)));
}

/** "Confirm it", after a password was given, is typing that once more. */
export function retyping({ previous }: Scope): Step[][] {
  const typed = previous && 'pairs' in previous ? previous.pairs : [];
  const value = typed.find(({ field }) => contains('password', field?.words ?? ''))?.value;
  return value
    ? [
        [
          setting(
            'typing',
            impliedTargets('repeatFields').map((field) => ({ field, value })),
          ),
        ],
      ]
    : [];
}

export function choosing(rest: Words, scope: Scope): Step[][] {
  const choice = (item: Words, field?: Words): Step => ({
    ...setting(
      'choosing',
      field
        ? [pair(field, item, scope)]
        : [unplaced(item, scope), ...valueFirst(item, 'outOf', scope), ...sideBySide(item, scope)],
    ),
    permits: [{ control: sourceOf(item) }],
  });
  const [whole = [], ...lists] = listings(rest).map((items) => items.map((item) => choice(item)));
  const sharingAField = cuts(rest, 'outOf').flatMap(([items, field]) =>
    listings(items)
      .slice(1)
      .map((list) => list.map((item) => choice(item, field))),
  );
  const path = pathSteps(rest, scope);
  return [
    path.length > 0 ? [choice(rest, scope.tool ?? joined('list'))] : whole,
    ...path,
    ...sharingAField,
    ...lists,
  ];
}
