import { keyNamed } from '../language/key-names';
import { begins, contains, isWord } from '../language/lexicon';
import { countIn, ordinalOf } from '../language/numbers';
import { isPossessive } from '../language/terms';
import { isCapitalised, quote, sourceOf } from '../language/tokens';
import { verbOf } from '../language/verbs';
import type { PageOp } from '../protocol/ops';
import type { OpenStep, Step, Target } from '../protocol/plan';
import type { Clause } from './clauses';
import { withoutAside } from './values';
import {
  after,
  before,
  cuts,
  joined,
  listings,
  recalled,
  type Scope,
  split,
  targetOf,
  type Words,
} from './words';

export function press(op: PageOp, target: Target): Step {
  const every = contains('every', target.words) || undefined;
  return { kind: 'press', op, target, after: 'acted', permits: [{ control: target.words, every }] };
}

/** A noun is only a place to look, so it permits no commit. A name, written as one, permits its control. */
export function open(target: Target, words: Words, state?: OpenStep['state']): Step {
  const isName =
    words.some((token) => token.literal || isCapitalised(token)) && !begins('article', words);
  return {
    kind: 'open',
    target,
    state,
    after: 'finished',
    permits: [{ control: target.words, isNoun: !isName }],
  };
}

/** The clause itself as a control's name and row: "archive the message from Bob". */
export function asLabel({ said, rest }: Pick<Clause, 'said' | 'rest'>, scope: Scope): Step[] {
  const words = joined(said, recalled(rest, scope));
  return [{ kind: 'do', verb: sourceOf(said), target: targetOf(words, scope), after: 'finished' }];
}

/** "File > Export > PDF". */
export function pathSteps(words: Words, scope: Scope): Step[][] {
  const path = split(words, 'path');
  const steps = path.map((item, at) =>
    at < path.length - 1
      ? open(targetOf(item, scope), item, 'expanded')
      : press('CLICK', targetOf(item, scope)),
  );
  return path.length > 1 && path.every((item) => item.length > 0) ? [steps] : [];
}

/** "the first and third boxes" as "the first boxes and third boxes". */
export function spreadOrdinals(words: Words): Words {
  const [first = [], second = []] = cuts(words, 'joint')[0] ?? [];
  const [ordinal, ...noun] = after('article', second) ?? second;
  const isPair = ordinalOf(first.at(-1)?.key) && ordinalOf(ordinal?.key);
  return isPair ? joined(first, noun, words.slice(first.length)) : words;
}

export function keyPresses(words: Words, scope: Scope): Step[][] {
  const places: [Words, Words?][] = [[words], ...cuts(words, 'searchPlace')];
  return places.flatMap(([name, place]): Step[][] => {
    const key = keyNamed(sourceOf(name));
    const permits = key?.endsWith('Enter') ? [{ verb: 'submit' }] : [];
    const target = place && targetOf(place, scope);
    return key
      ? [
          [
            {
              kind: 'press',
              op: 'PRESS',
              value: { words: quote(key) },
              target,
              after: 'acted',
              permits,
            },
          ],
        ]
      : [];
  });
}

/** "Bob's Delete" is the Delete that belongs to Bob. */
function owned(words: Words): Target[] {
  const end = words.findLastIndex(({ text }) => isPossessive(text)) + 1;
  const [owner, thing] = cuts(words, 'owner').at(-1) ?? [words.slice(0, end), words.slice(end)];
  return owner.length > 0 && thing.length > 0 ? [targetOf(thing, { within: owner })] : [];
}

/** The ways to read the words as one control or several, each of which `act` makes a step of. */
export function controls(
  { verb, rest }: Clause,
  scope: Scope,
  act: (target: Target, words: Words) => Step,
): Step[][] {
  const plain = withoutAside(rest);
  const count = countIn(plain);
  const isCounted = count !== undefined && count.start > 0 && count.end === plain.length;
  const once = isCounted ? plain.slice(0, count.start) : plain;
  const words = spreadOrdinals(
    recalled(before('inOrder', once) ?? once, once.length === 1 ? scope : {}),
  );
  const one = (item: Words) => act(targetOf(item, scope), item);
  const [purposed, purpose] = cuts(words, 'purpose').find(([, aim]) => verbOf(aim)) ?? [];
  const readings = [
    // "No thanks" is a label too.
    ...(plain.length < rest.length && isWord(rest.at(-1)?.key, 'courtesy') ? [[one(rest)]] : []),
    ...(verb === 'press' ? keyPresses(words, scope) : []),
    ...listings(words).map((items) => items.map(one)),
    ...owned(words).map((target) => [act(target, words)]),
    ...(purposed && purpose
      ? [
          [
            {
              ...one(purposed),
              permits: [{ control: sourceOf(purposed) }, { verb: sourceOf(purpose) }],
            },
          ],
        ]
      : []),
    ...pathSteps(words, scope),
  ];
  const times = isCounted ? count.times : 1;
  return words.length > 0
    ? readings.map((steps) => Array.from({ length: times }, () => steps).flat())
    : [];
}
