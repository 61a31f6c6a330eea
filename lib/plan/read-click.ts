import { keyNamed } from '../language/key-names';
import { entriesOf, isWord, says, wordFor } from '../language/lexicon';
import { countIn, numberOf, ordinalOf } from '../language/numbers';
import { isPossessive } from '../language/terms';
import { quote, sourceOf } from '../language/tokens';
import { verbOf } from '../language/verbs';
import type { Step } from '../protocol/plan';
import type { Clause } from './clauses';
import { recalled, type Scope, targetOf } from './scope';
import { open, operation, press, type Readings } from './steps';
import { withoutAside } from './values';
import { after, before, cuts, joined, listings, split, type Words } from './words';

/** "File > Export > PDF". */
export function pathSteps(words: Words, scope: Scope): Readings {
  // A lexicon cannot list the slash, which is part of its notation.
  const signed = words.map((word) => (word.source === '/' ? { ...word, key: '>' } : word));
  const path = split(signed, 'path');
  const menus = path.slice(0, -1).map((menu) => open(menu, scope, 'expanded'));
  const isPath = menus.length > 0 && path.every((item) => item.length > 0);
  return isPath ? [[...menus, press(targetOf(path.at(-1) ?? [], scope))]] : [];
}

/** "the first and third boxes" as "the first boxes and third boxes", and "the first two" as both. */
export function spreadOrdinals(words: Words): Words {
  const [lead, count, ...things] = after('article', words) ?? [];
  const many = ordinalOf(lead?.key) === 1 && things.length > 0 ? numberOf(count?.key) : undefined;
  if (many) {
    const each = entriesOf('ordinal').slice(0, many);
    return joined(...each.flatMap((ordinal) => [',', ordinal, things])).slice(1);
  }
  const [first = [], second = []] = cuts(words, 'joint')[0] ?? [];
  const [ordinal, ...noun] = after('article', second) ?? second;
  const isPair = ordinalOf(first.at(-1)?.key) && ordinalOf(ordinal?.key);
  return isPair ? joined(first, noun, words.slice(first.length)) : words;
}

/** A menu is closed by its own control, or else by Escape. */
export function closing(menu: Words): Readings {
  return [[open(menu, {}, 'collapsed')], [operation('PRESS', { value: { words: 'Escape' } })]];
}

export function keyPresses(words: Words, scope: Scope): Readings {
  return [[words], ...cuts(words, 'searchPlace')].flatMap(([name = [], place]) => {
    const key = keyNamed(sourceOf(name));
    const permits = key?.endsWith('Enter') ? [{ verb: wordFor('submit') }] : [];
    const target = place && targetOf(place, scope);
    return key ? [[operation('PRESS', { value: { words: quote(key) }, target, permits })]] : [];
  });
}

/** The ways to read the words as one control or several, each of which `act` makes a step of. */
export function controls(clause: Clause, scope: Scope, act: (words: Words, scope: Scope) => Step) {
  const { verb, rest } = clause;
  const plain = withoutAside(rest);
  const count = countIn(plain);
  const isCounted = count !== undefined && count.start > 0 && count.end === plain.length;
  const once = isCounted ? plain.slice(0, count.start) : plain;
  const listed = before('inOrder', once) ?? once;
  const words = once.length === 1 ? recalled(once, scope) : spreadOrdinals(listed);
  // "Bob's Delete" is the Delete that belongs to Bob.
  const end = words.findLastIndex(({ text }) => isPossessive(text)) + 1;
  const [owner, thing] = cuts(words, 'owner').at(-1) ?? [words.slice(0, end), words.slice(end)];
  const [name, aim = []] = cuts(words, 'purpose').find(([, rest]) => verbOf(rest)) ?? [];
  const permits = [{ control: sourceOf(name ?? []) }, { verb: sourceOf(aim) }];
  const readings: Readings = [
    // "No thanks" is a label too.
    ...(plain.length < rest.length && isWord(rest.at(-1), 'courtesy') ? [[act(rest, scope)]] : []),
    ...(verb === 'press' ? keyPresses(words, scope) : []),
    ...listings(words).map((items) => items.map((item) => act(item, scope))),
    ...(owner.length > 0 && thing.length > 0 ? [[act(thing, { within: owner })]] : []),
    ...(name ? [[{ ...act(name, scope), permits }]] : []),
    ...pathSteps(words, scope),
    // What was searched for may be only part of the result's title.
    ...(says('pronoun', once) && scope.it
      ? [[act(joined(...entriesOf('linkWith'), words), scope)]]
      : []),
  ];
  const repeated = (steps: Step[]) =>
    Array.from({ length: isCounted ? count.times : 1 }, () => steps);
  return words.length > 0 ? readings.map((steps) => repeated(steps).flat()) : [];
}
