import { begins, contains, entriesOf, says, spansOf } from '../language/lexicon';
import { isCapitalised } from '../language/tokens';
import type { Pair, Value } from '../protocol/plan';
import type { Clause } from './clauses';
import {
  beginsWithField,
  fieldFirst,
  marked,
  pair,
  sideBySide,
  unplaced,
  valueFirst,
} from './pairs';
import { inSection, settings } from './read-setting';
import type { Scope } from './scope';
import { type Readings, setting } from './steps';
import {
  after,
  cuts,
  hasLiteral,
  isLiteral,
  joined,
  listings,
  split,
  trimCourtesy,
  type Words,
} from './words';

function typedPairs(item: Words, isAlone: boolean, scope: Scope): Pair[] {
  const about = after('for', item);
  if (about && beginsWithField(about)) {
    return sideBySide(about, { ...scope, within: undefined });
  }
  const isPlaced = cuts(item, 'inField').length > 0;
  const isNamed =
    !isPlaced && (hasLiteral(item) || begins('article', item) || beginsWithField(item));
  // "The total price" is a description, where "the name Ann" is a field and its value.
  const isValue = ({ value }: Pair) =>
    !begins('article', item) || begins('own', item) || /^[^a-z]|[\d@]/.test(value.words);
  return [
    ...valueFirst(item, 'into', scope),
    ...(beginsWithField(item) ? marked(item, isPlaced ? 'as' : 'equals', scope) : []),
    ...(isNamed ? sideBySide(item, scope).filter(isValue) : []),
    ...(!isPlaced && isAlone ? [unplaced(item, scope)] : []),
  ];
}

/** A manner such as "in upper case" may stand anywhere after the value. */
function withoutCasing(words: Words): [rest: Words, casing?: Value['casing']] {
  const endsPhrase = (end: number) => end === words.length || begins('inField', words.slice(end));
  const spans = [...spansOf('upperCase', words), ...spansOf('lowerCase', words)];
  const [start, end = 0] = spans.find(([at, to]) => at > 0 && to - at > 1 && endsPhrase(to)) ?? [];
  const casing = begins('upperCase', words.slice(start)) ? 'upper' : 'lower';
  return start ? [words.toSpliced(start, end - start), casing] : [words];
}

/** "A in Password and in Confirm" as "A in Password and A in Confirm". */
function withValueRepeated(words: Words): Words {
  let value: Words = [];
  const starts = [[0, 0], ...spansOf('joint', words), [words.length]];
  return starts.slice(0, -1).flatMap(([from, to], at) => {
    const [joint, item] = [words.slice(from, to), words.slice(to, starts[at + 1]?.[0])];
    const isBare = begins('inside', item) && !isCapitalised(item[0]) && value.length > 0;
    const isShared = isBare && cuts(item, 'inField').length === 0;
    value = isShared ? value : (cuts(item, 'inField')[0]?.[0] ?? []);
    return isShared ? [...joint, ...joined(value, item)] : [...joint, ...item];
  });
}

/** After "fill", the field comes first. */
export function typing(words: Words, scope: Scope, fills = false): Readings {
  const [said, casing] = withoutCasing(fills ? words : withValueRepeated(words));
  const section = inSection(said, scope);
  const [text = said] =
    cuts(said, 'inField').find(([, field]) => says('form', trimCourtesy(field))) ?? [];
  // "For the name type Ann, for the city Oslo".
  const pieces = split(text, 'joint');
  const goesOn =
    !!scope.within && pieces.some((piece) => beginsWithField(after('for', piece) ?? []));
  const pairsOf = (item: Words) =>
    fills
      ? [...fieldFirst(item, scope), ...valueFirst(item, 'into', scope)]
      : typedPairs(item, item.length === text.length || (goesOn && item[0] === text[0]), scope);
  const recased = ({ field, value }: Pair) => ({ field, value: { ...value, casing } });
  const readings = settings(text, 'typing', (item) => pairsOf(item).map(recased));
  // "A into X and B into Y" is never one value, whichever fields the page has.
  const [most = []] = readings;
  const namesField = (piece: Words) =>
    cuts(piece, 'inField').some(([, [name]]) => isCapitalised(name) || pieces.length > 2);
  const isListed = goesOn || (most.length === pieces.length && pieces.every(namesField));
  const isPlain =
    most.length > 1 && (isListed || spansOf('plainlyInto', text).length >= most.length);
  return [...(section.isForm ? [] : isPlain ? [most] : readings), ...section.readings];
}

/** `Add the note "A"`, said while a form is being filled in. */
export function addingText({ said, rest }: Clause, scope: Scope): Readings {
  const isText = isLiteral(after('addedText', rest) ?? []) && says('createButton', said);
  return isText && scope.previous?.kind === 'set' ? typing(rest, scope) : [];
}

export function clearing(rest: Words, scope: Scope): Readings {
  const clear = (field: Words) => setting('typing', [pair(field, [], scope)]);
  return listings(rest).map((fields) => fields.map(clear));
}

/** "Confirm it", after a password was given, is typing that once more. */
export function retyping({ previous }: Scope): Readings {
  const typed = previous && 'pairs' in previous ? previous.pairs : [];
  const value = typed.find(({ field }) => contains('password', field?.words ?? ''))?.value;
  const pairs = value && entriesOf('repeatFields').map((words) => ({ field: { words }, value }));
  return pairs ? [[setting('typing', pairs)]] : [];
}
