/** The readings of an instruction whose verb has the record as its object, and then a value. */
import { begins, contains, isWord, says, tableOf } from '../language/lexicon';
import { isKnownAction } from '../language/synonyms';
import { isCapitalised, quote, textOf, tokenise } from '../language/tokens';
import { narrow } from '../language/values';
import { verbOf } from '../language/verbs';
import type { Pair, Step } from '../protocol/plan';
import { exactPair, fieldFirst, implied, pair } from './pairs';
import { tick } from './read-tick';
import { type Change, setting } from './steps';
import { after, cuts, isName, joined, trimCourtesy, type Words, withoutArticle } from './words';

const choice = (value: Words) => setting('choosing', [{ value: pair([], value, {}).value }]);

/** "Role Editor", "Editor role", "high priority". A list is added to, and that is read elsewhere. */
function givenPairs(words: Words): Pair[] {
  const [first, last] = [words[0], words.at(-1)];
  const isLast = !isName(last) && (isName(first) || isWord(last, 'fieldNoun')) && words.length > 1;
  const nounLast = isLast ? [exactPair(words.slice(-1), words.slice(0, -1), 'option')] : [];
  const isList = [first, last].some((word) => !isName(word) && isWord(word, 'listField'));
  return isList ? [] : [...(isLast && isName(first) ? [] : fieldFirst(words, {})), ...nounLast];
}

/** "Private" is the box Public with no tick. */
function contraryOf(state: Words): Step[] {
  const box = tableOf('contraries').get(textOf(state));
  return box ? [tick(joined(box), {}, { on: false, isWhole: true })] : [];
}

/** A value may bring its field with it ("paid by Ann", "50% done"), or be for the one called Value. */
function withOwnField(said: Words, verb: string): Step {
  const words = withoutArticle(said);
  const start = words.findIndex(isName);
  const [first, rest] = [words.slice(0, start || 1), words.slice(start || 1)];
  const isCount = start === 0 && /^\d/.test(textOf(first)) && !rest.some(isName);
  const divided = start > 0 ? pair(first, rest, {}) : isCount ? pair(rest, first, {}) : undefined;
  const own = isWord(verb, 'setsValue') ? implied('valueFields', said, {}) : [];
  return setting('any', [
    ...(divided && rest[0] ? [divided] : []),
    ...own.map((each) => ({ ...each, value: { ...each.value, isLikeOld: true } })),
  ]);
}

/** A verb that we do not know may be a field's name: "price Jam at 4". It sets only a number, or one of that field's options. */
export function byOwnVerb(verb: string, rest: Words): Change[] {
  const isUnknown =
    !verbOf(verb) &&
    !isKnownAction(verb) &&
    !tableOf('fieldVerb').has(verb) &&
    !isWord(verb, 'reaches', 'stopWord', 'setVerb', 'valueVerb', 'relation');
  const fields = [verb, `${verb.replace(/e$/, '')}ing`].map((field) => joined(field));
  const divisions = isUnknown ? cuts(rest, 'ownValueLink').slice(-1) : [];
  const isShort = ([record, value]: [Words, Words]) =>
    (isName(record[0]) || begins('article', record)) && (value.length === 1 || value.every(isName));
  return divisions.filter(isShort).map(([record, value]): Change => {
    const onlyIn = says('digits', value) ? 'field' : 'option';
    return [
      record,
      [
        setting(
          'any',
          fields.map((field) => exactPair(field, value, onlyIn)),
        ),
      ],
    ];
  });
}

/** "assign Jam to Bob", "mark Jam as paid", "make Ann an admin", "give Ann the role Editor". */
export function objectFirst(verb: string, rest: Words): Change[] {
  const fields = tableOf('fieldVerb').get(verb)?.split('/') ?? [];
  const renames = says('nameFields', fields[0] ?? '');
  const named = (said: Words): Step => {
    // A new name that begins with a capital is a title, whatever its words.
    const isTitle = renames && isCapitalised(said[0]) && !contains('remark', said);
    const value = isTitle ? tokenise(quote(textOf(trimCourtesy(said)))) : said;
    const pairs = fields.map((field) => pair(joined(field), value, {}));
    const unnamed = { value: pair([], value, {}).value };
    return { ...setting('any', renames ? [...pairs, unnamed] : pairs), renames };
  };
  const linked = (link: 'to' | 'valueLink', step: (value: Words) => Step) =>
    cuts(rest, link).map(([record, value]): Change => [record, [step(value)]]);
  const halves = [...rest.keys()]
    .slice(1)
    .map((at) => [rest.slice(0, at), rest.slice(at)] as const);
  // An article marks the value. With none, the record keeps its noun: "make the Diet question required".
  const isMarked = ([, value]: (typeof halves)[number]) => Number(begins('article', value));
  // "This member" is a whole name.
  const isHere = ([record, value]: (typeof halves)[number]) =>
    says('thisRecord', record) && begins('article', value);
  const likeliest = isWord(verb, 'makes')
    ? halves.toReversed().sort((a, b) => isMarked(b) - isMarked(a))
    : narrow(halves, isHere);
  const made = likeliest.flatMap(([record, value]): Change[] => {
    const bare = after('article', value) ?? value;
    if (isWord(verb, 'gives')) {
      // "Give Dan Ito staff status" ticks a box of that name.
      const isBox =
        (isName(record.at(-1)) || !record[1]) &&
        !value.some(isName) &&
        !contains('relation', value);
      const box = isBox ? [tick(value, {}, { isWhole: true })] : [];
      const pairs = bare === value ? [] : givenPairs(bare);
      const steps = bare === value ? box : pairs.length > 0 ? [setting('any', pairs)] : [];
      return steps.map((step) => [record, [step]]);
    }
    const denied = isWord(verb, 'makes') && after('notSo', value);
    if (denied) {
      return [[record, [tick(denied, {}, { on: false, isWhole: true })]]];
    }
    const isValue =
      bare !== value || value.length === 1 || (isName(record.at(-1)) && !value.some(isName));
    // "A featured session" is featured, if the record is a session. "A public link" to it is something else.
    const [quality, sort] = [bare.slice(0, -1), bare.slice(-1)];
    const isOfSort =
      bare !== value && quality.length > 0 && quality.length <= 2 && !isName(sort[0]);
    const boxes: Change[] = isOfSort
      ? [[joined(sort, record), [tick(quality, {}, { isWhole: true })]]]
      : [];
    const steps = [choice(bare), ...contraryOf(bare)].map((step): Change => [record, [step]]);
    return isWord(verb, 'makes') && isValue ? [...boxes, ...steps] : [];
  });
  // "Make Ann the owner of Jam".
  const holders = isWord(verb, 'makes') ? halves.filter(([, role]) => begins('article', role)) : [];
  const appointed = holders.flatMap(([value, role]) =>
    cuts(role, 'ownerLink').map(
      ([field, record]): Change => [record, [setting('any', [pair(field, value, {})])]],
    ),
  );
  return [
    ...appointed,
    ...(fields.length > 0 ? linked('to', (value) => named(withoutArticle(value))) : []),
    ...(isWord(verb, 'valueVerb')
      ? [
          ...linked('valueLink', (value) => choice(withoutArticle(value))),
          ...cuts(rest, 'valueLink').flatMap(([record, value]) =>
            contraryOf(value).map((step): Change => [record, [step]]),
          ),
          ...linked('valueLink', (value) => withOwnField(value, verb)),
        ]
      : []),
    ...(appointed.length > 0 ? [] : made),
  ];
}
