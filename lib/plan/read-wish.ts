/**
 * Reads a sentence that tells how things should be, whatever its grammar. Its names and numbers are a
 * record and a value, and every other word that means something must be in the label of the field.
 * So a word that we cannot read is never lost: it only keeps the reading from fitting any page.
 */
import {
  begins,
  contains,
  isInSpans,
  isWord,
  spansOf,
  tableOf,
  wordFor,
} from '../language/lexicon';
import { isKnownWord } from '../language/slips';
import { isPlural, isPossessive } from '../language/terms';
import type { Token } from '../language/tokens';
import type { Step } from '../protocol/plan';
import { configuring, editing, saving, subjectsOf } from './outcome-steps';
import { exactPair, pair } from './pairs';
import { tick, withStatesChosen } from './read-tick';
import { isPast } from './statements';
import { type Readings, setting, withMore } from './steps';
import { isOwnName, recordsIn, type Valued, valueIn } from './wish-parts';
import type { Wish } from './wishes';
import { after, before, joined, trimStart, type Words } from './words';

const LONGEST_OPTION = 3;

/** What is left for a label. A name keeps all of its words. */
function labelIn(words: Words): Words {
  const glue = spansOf('glue', words);
  const isKept = (word: Token, at: number) =>
    !isInSpans(glue, at) || (at > 0 && isOwnName(word) && !isWord(word, 'article'));
  const label = trimStart('relation', joined(...words.filter(isKept).map((word) => [word])));
  return before('relation', label) ?? label;
}

/** What "should be limited" may have a "Limit". */
function wordingsOf(label: Words): Words[] {
  const verbOf = (word: Token) =>
    (isPast(word) && [1, 2, 3].map((cut) => word.key.slice(0, -cut)).find(isKnownWord)) || [word];
  return label.some(isPast) ? [label, joined(...label.map(verbOf))] : [label];
}

function valueSteps(rest: Words, { value, lead, tail }: Valued, { verb }: Wish): Step[] {
  const isPrice = begins('currency', tail) || /\p{Sc}/u.test(value[0]?.text ?? '');
  const more = after('currency', tail) ?? tail;
  const named = after('newOne', rest) ?? (more[0] && before('holdsCount', rest)) ?? rest;
  const tails = new Set([more, before('byDefault', more) ?? more]);
  const labels = [...tails].flatMap((end) => wordingsOf(labelIn(joined(named, end))));
  const fields = labels.filter((label) => label.length > 0);
  if (fields.length === 0) {
    const price = setting('any', [pair(joined(wordFor('priceField')), value, {})]);
    return [isPrice ? price : setting('choosing', [{ value: pair([], value, {}).value }])];
  }
  // One who "works at" a company has no such "Work phone", and "Ann should email Bob" sets no field.
  const isByVerb =
    verb !== undefined && named.some(({ key }) => key === verb.key) && labelIn([verb]).length > 0;
  const pairs = fields.map((field) =>
    isByVerb && !isWord(value[0], 'digits')
      ? exactPair(field, value, 'option')
      : pair(field, value, {}),
  );
  const mayBePlace =
    isWord(lead.at(-1), 'mayLocate') && !isWord(value[0], 'digits', 'weekday', 'month');
  return isByVerb && isWord(verb, 'reaches')
    ? []
    : withMore([setting('any', pairs)], {
        isLikeOld: isByVerb || undefined,
        isListed: mayBePlace || !value.some(isOwnName) || undefined,
      });
}

/** With no name for a value, the words are a box, or an option and its field. An option is never typed. */
function stateSteps(rest: Words, { words, isDenied, subjectLength }: Wish): Step[] {
  const [label, on] = [labelIn(rest), !isDenied];
  // "Show invoices" may ask to see them, and does not tick "Show invoices to clients".
  if (on && subjectLength === 0 && isWord(words[0], 'mayBeOnce') && !contains('always', words)) {
    return rest === words ? [tick(label, {}, { on, isWhole: true })] : [];
  }
  const divided = [...label.keys()].slice(1, LONGEST_OPTION + 1).flatMap((length) => {
    const [head, end] = [labelIn(label.slice(0, -length)), label.slice(-length)];
    return [pair(head, end, {}), pair(end, head, {})];
  });
  const pairs = [{ value: pair([], label, {}).value }, ...divided];
  const chosen = withMore([setting('choosing', pairs)], { described: true, isListed: true });
  // What is "private" may have a box that hides it, or one that makes it public.
  const others = label[1]
    ? tableOf('stateBoxes')
        .get(label.at(-1)?.key ?? '')
        ?.split('/')
    : [];
  const boxes = (others ?? []).map((word) =>
    tick(
      joined(word.replace('-', ''), label.slice(0, -1)),
      {},
      { on: on !== word.startsWith('-') },
    ),
  );
  // To hide a thing is not to show it.
  const shown = after('hides', label);
  const showing = shown
    ? [tick(joined(wordFor('shows'), shown), {}, { on: !on, byMeaning: true })]
    : [];
  // "Only I should see it" must not tick a box that shows it to all.
  const limit = isWord(words[0], 'only') ? words.slice(0, 1) : [];
  const own = wordingsOf(label).map((each) =>
    tick(joined(limit, each), {}, { on, byMeaning: true }),
  );
  return label.length > 0 ? [...own, ...(on && !shown ? chosen : []), ...showing, ...boxes] : [];
}

/** The first word of a sentence has a capital anyway. */
function beginsWithName([first, second]: Words): boolean {
  const isCommon = isPlural(first?.key ?? '') || isKnownWord(first?.key ?? '');
  return isWord(first, 'article')
    ? isOwnName(second) && !/^\p{Lu}+$/u.test(second?.text ?? '')
    : isOwnName(first) && (isOwnName(second) || isPossessive(first?.source ?? '') || !isCommon);
}

export function readWish(wish: Wish): Readings {
  const { words, subjectLength, isDenied, tellsState } = wish;
  const valued = isDenied ? undefined : valueIn(wish);
  const readingsOf = (said: Words, stepsFor: (rest: Words) => Step[]): Readings => {
    const ofRecords = recordsIn(said, subjectLength).flatMap(([record, rest]) =>
      subjectsOf(record).flatMap((subject) =>
        stepsFor(rest).map((step) => editing(subject, [step], wordFor('editButtons'), [saving()])),
      ),
    );
    // "I need Ann" names no setting.
    const isNamed = labelIn(said).length > 0 || contains('interface', said) || valued?.tail[0];
    const steps = beginsWithName(said) || !isNamed ? [] : stepsFor(said).map((step) => [step]);
    const settings = configuring(words, steps, [
      { ...saving(), permits: [{ verb: wordFor('saveVerb') }] },
    ]);
    return said.slice(1).some(isOwnName)
      ? [...ofRecords, ...settings]
      : [...settings, ...ofRecords];
  };
  const isCounted = isWord(valued?.value[0], 'digits');
  return withStatesChosen([
    ...(valued ? readingsOf(valued.lead, (rest) => valueSteps(rest, valued, wish)) : []),
    ...(tellsState && !isCounted ? readingsOf(words, (rest) => stateSteps(rest, wish)) : []),
  ]);
}
