/** Turns a sentence that tells of a result ("The printer ticket is resolved") into the command for it. */
import { kindNamed } from '../language/controls';
import { begins, type Concept, contains, isWord, says } from '../language/lexicon';
import { RESTATEMENTS } from '../language/lexicons/en-restatements';
import { verbsOfState } from '../language/records';
import { isKnownAction } from '../language/synonyms';
import { isPossessive, keyOf } from '../language/terms';
import { isCapitalised, quote, type Token, textOf } from '../language/tokens';
import { verbOf } from '../language/verbs';
import { uncapitalised } from './antecedents';
import { looksLikePair } from './pairs';
import { isNumbered, isPronoun, mayBeTask, plainOf, statementOf } from './statements';
import {
  cuts,
  hasLiteral,
  isAddress,
  isLiteral,
  isName,
  joined,
  trimCourtesy,
  trimStart,
  type Words,
} from './words';

type Taken = Record<string, Words>;

const MOST_WORDS = 30;
const LONGEST_SORT = 2;
const LONGEST_FIELD = 3;
const LONGEST_PHRASE = 6;

const isOneThing = (words: Words) =>
  !words.some(({ key }) => key === ',') && !contains('relative', words.slice(1));
const isThing = (words: Words) =>
  isOneThing(words) &&
  (words.length > 1 || !isWord(words[0], 'article') || says('thisRecord', words)) &&
  (begins('article', words) || (isName(words[0]) && !isWord(words[0], 'stopWord'))) &&
  (!verbOf(words) || isNumbered(words) || mayBeTask(words));
const isSort = (words: Words) =>
  words.length <= LONGEST_SORT && words.every((word) => !word.literal && !isWord(word, 'stopWord'));
/** "The phone for Ann", and not "the text in the Title field". */
const isForRecord = (words: Words) =>
  !contains('fillable', words) &&
  cuts(words, 'recordPlace').some(
    ([field, record]) => !field.slice(1).some(isName) && record.some(isName),
  );
const isUnhedged = (words: Words) =>
  !contains(
    'weighty',
    words.filter((word) => !isName(word)),
  );
const isAny = () => true;

const SLOTS: Record<string, (words: Words) => boolean> = {
  X: isAny,
  Y: isAny,
  THING: isThing,
  NAME: (words) => isName(words[0]) && isOneThing(words),
  ONE: (words) =>
    isName(words[0]) &&
    isOneThing(words) &&
    !isWord(words[0], 'urgency') &&
    !words.some((word) => !isName(word) && isWord(word, 'placesIn', 'joint', 'with')),
  AMOUNT: (words) => /^\p{Sc}?\d[\d.,]*$/u.test(textOf(words)),
  VALUE: (words) => isName(words[0]) && !contains('doubts', plainOf(words).slice(1)),
  SORT: isSort,
  KIND: (words) => isSort(words) && !contains('prose', words),
  TITLE: (words) =>
    (isLiteral(words) || !hasLiteral(words)) &&
    !looksLikePair(words) &&
    !(['fieldNoun', 'details', 'naming'] as const).some((each) => begins(each, words)) &&
    (isName(words[0]) || !begins('relation', words)) &&
    !(['joint', 'with', 'sequence'] as const).some((each) => contains(each, words)),
  RECORD: (words) =>
    isOneThing(words) &&
    words.some(isName) &&
    !begins('naming', words) &&
    !contains('becomes', words) &&
    !contains('fillable', words),
  PURPOSE: (words) =>
    begins('for', words) &&
    words.length <= LONGEST_PHRASE &&
    !words.some(isName) &&
    isUnhedged(words) &&
    isOneThing(words),
  MADE: (words) =>
    isSort(words) &&
    !words.some(isName) &&
    !isWord(words.at(-1), 'listField', 'partOfRecord', 'fieldNoun', 'amountFields', 'anyItem') &&
    !isWord(words[0], 'prose'),
  NEWNAME: (words) =>
    isName(words[0]) &&
    !/\p{Sc}|%/u.test(words[0]?.text ?? '') &&
    !contains('placesIn', plainOf(words).slice(1)) &&
    isUnhedged(words),
  HEADLINE: (words) =>
    isCapitalised(words[0]) &&
    !isName(words[1]) &&
    words.length > 2 &&
    !isWord(words[1], 'relation', 'relative', 'joint', 'stopWord', 'urgency') &&
    !isPossessive(words[0]?.source ?? '') &&
    !(['joint', 'with', 'saying'] as const).some((each) => contains(each, words)),
  ADDRESS: isAddress,
  OWNER: (words) => isOneThing(words) && isPossessive(words.at(-1)?.source ?? ''),
  EMAIL: (words) => /^[^\s@]+@[^\s@]+$/.test(textOf(words)),
  QUOTED: isLiteral,
  QUALITY: (words) => words.length === 1 && !words.some(isName) && !contains('not', words),
  PLAIN: (words) =>
    words.length <= LONGEST_FIELD &&
    !words.some(
      (word) =>
        isName(word) ||
        isWord(word, 'stopWord', 'hedge', 'reservation', 'superlative', 'urgency') ||
        word.terms.length === 0,
    ) &&
    !isWord(words.at(-1), 'field', 'box') &&
    (words.length > 1 || !isWord(words[0], 'madeByName', 'thing') || isWord(words[0], 'fieldNoun')),
  NAMES: (words) => words.every(isName),
  NEWS: (words) =>
    isName(words[0]) &&
    isOneThing(words) &&
    !isPronoun(words[0]) &&
    (words.every(isName) || !(verbOf(words) || statementOf(words))) &&
    isUnhedged(words),
  WHO: (words) =>
    isThing(words) &&
    isUnhedged(words) &&
    (begins('article', words) || isNumbered(words) || words.every(isName)),
  DAY: (words) =>
    isName(words[0]) &&
    words.some((word) => isWord(word, 'weekday', 'month') || /\d/.test(word.text)),
  WHEN: (words) =>
    !cuts(words, 'remarkLink').some(
      ([, next]) => verbOf(next) || isKnownAction(next[0]?.key ?? ''),
    ),
  PLACE: isOneThing,
  FIELD: (words) =>
    isOneThing(words) &&
    (begins('own', words) ||
      words.slice(0, -1).some(({ source }) => isPossessive(source)) ||
      (begins('article', words) &&
        (contains('ownerLink', words) ||
          isForRecord(words) ||
          (words.length > 2 && isWord(words[1], 'wholeSite'))))),
  HOLDER: ([word, more]) =>
    !more && !isName(word) && !kindNamed(word?.key ?? '') && !isWord(word, 'openable', 'thing'),
  NOUN: ([word, more]) => !more && !isName(word) && !isWord(word, 'stopWord'),
  STATE: (words) => says('stateWord', words),
  DONE: ([word, more]) => !more && verbsOfState(word?.key ?? '').length > 0,
};

const RULES = RESTATEMENTS.trim()
  .split('\n')
  .map((line) => line.split(/ [>|] /).map((side) => side.split(' ')));

function saysChoice(choice: string, words: Words): boolean {
  if (choice.startsWith('@') || choice === '#') {
    return says(choice === '#' ? 'digits' : (choice.slice(1) as Concept), words);
  }
  const forms = [choice.replace(/\(.*\)/, ''), choice.replace(/[()]/g, '')].map(keyOf);
  return words.every(({ key }) => key) && forms.includes(words.map(({ key }) => key).join(''));
}

/** The words that each named slot takes, if the slots take all of them. An open slot takes the fewest, and a phrase the most. */
function fit([slot, ...slots]: string[], words: Words): Taken | undefined {
  if (slot === undefined) {
    return words.length === 0 ? {} : undefined;
  }
  const [choices = '', name = choices] = slot.replace(/[[\]?]/g, '').split('=');
  const takes = (some: Words) =>
    SLOTS[choices]?.(some) ?? choices.split('/').some((choice) => saysChoice(choice, some));
  const isOpen = choices in SLOTS;
  const all = [...words.keys()].map((at) => at + 1);
  const lengths = isOpen ? all : all.slice(0, LONGEST_PHRASE).reverse();
  for (const length of /[\]?]$/.test(slot) ? [...lengths, 0] : lengths) {
    const own = words.slice(0, length);
    // What follows an open slot rules out more, and at less cost.
    const rest = (isOpen || length === 0 || takes(own)) && fit(slots, words.slice(length));
    if (rest && (!isOpen || length === 0 || takes(own))) {
      return { ...rest, [name]: own };
    }
  }
  return undefined;
}

/** Its question mark is only polite. */
const isAsked = (sentence: Words) => begins('request', sentence) || begins('wishes', sentence);

/** The commands that a sentence may mean, the likeliest first. */
export function restated(sentence: Words): Words[] {
  const words = trimCourtesy(trimStart('courtesy', sentence));
  const mayBe = words.length <= MOST_WORDS && (sentence.at(-1)?.key !== '?' || isAsked(sentence));
  for (const [pattern = [], ...commands] of mayBe ? RULES : []) {
    const taken = fit(pattern, words);
    if (taken) {
      const [verb = ''] = verbsOfState(taken.DONE?.[0]?.key ?? '');
      const plain = (word: Token) => (word === words[0] ? uncapitalised(word) : word);
      const made: Record<string, string> = { DONE: verb, TITLE: quote(textOf(taken.TITLE ?? [])) };
      const isMade = (slot: string) => slot in made && !isLiteral(taken[slot] ?? []);
      const piece = (slot: string) =>
        slot === '=' ? sentence : (isMade(slot) && made[slot]) || (taken[slot]?.map(plain) ?? slot);
      return commands.map((command) => joined(...command.map(piece)));
    }
  }
  return [sentence];
}
