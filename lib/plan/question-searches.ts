/** Where an answer that is not on the page may be: on a record's page, in a list, among the settings, or where a search leads. */
import type { Asking } from '../language/asking';
import { contains, isWord, wordFor } from '../language/lexicon';
import { isNameAt } from '../language/question-words';
import { asksVersion } from '../language/site-version';
import { isPlural, isPossessive } from '../language/terms';
import { quote, sourceOf, type Token, textOf, tokenise } from '../language/tokens';
import { verbOf } from '../language/verbs';
import { isParticiple } from '../language/word-roots';
import type { FindStep, RecordName } from '../protocol/plan';
import { recordNames } from './record-names';
import { after, cuts, trimStart, type Words } from './words';

const MOST_PHRASES = 8;
const LONGEST_NOUN = 2;

const isName = (word: Token) => isNameAt(word, 1) || /[.@]\w/.test(word.text);

/** Before a name, only its noun and article belong to it. */
function fromItsName(phrase: Words): Words {
  const lead = phrase.slice(0, Math.max(phrase.findIndex(isName), 0));
  const other = lead.findLastIndex(
    (word) =>
      (isWord(word, 'idleWord') && !isWord(word, 'article', 'naming')) || isParticiple(word.key),
  );
  return phrase.slice(Math.max(other + 1, lead.length - LONGEST_NOUN - 2));
}

/** The stretches of a question that may name its record, the likeliest first. */
function phrasesOf({ body, opening }: Asking): Words[] {
  // With no question word, the first one has its capital anyway.
  const opened =
    opening || !body[0] || isNameAt(body[0], 0)
      ? body
      : tokenise(sourceOf(body).replace(/^./, (letter) => letter.toLowerCase()));
  const all = opened.filter(({ key }) => key !== ',');
  // In "the URL of Orbit", the capitals are a field's.
  const field = all.findIndex(
    (word, at) =>
      /^\p{Lu}{2,5}$/u.test(word.source) && isWord(all[at + 1], 'relation') && all[at + 2],
  );
  const words = field < 0 || all.slice(0, field).some(isName) ? all : all.slice(field + 2);
  const owner = words.findIndex((word) => isPossessive(word.text));
  const owned = words.slice(0, owner + 1);
  const bare = (phrase: Words) =>
    phrase.slice(0, phrase.findLastIndex((word) => isName(word) || !isWord(word, 'idleWord')) + 1);
  const withoutVerb = (phrase: Words) => {
    const last = bare(phrase).at(-1);
    return last && !isName(last) && !isPlural(last.key) ? [bare(bare(phrase).slice(0, -1))] : [];
  };
  const firstName = words.findIndex(isName);
  const tails = cuts(words, 'relation')
    .filter(
      ([head]) => firstName < 0 || head.length <= firstName || isWord(head.at(-1), 'idleWord'),
    )
    .map(([, tail]) => tail);
  const afterVerb =
    opening === 'who' && !isName(words[0] ?? (tokenise('-')[0] as Token))
      ? [trimStart('relation', words.slice(1))]
      : [];
  const heads = cuts(words, 'relation').map(([head]) => head);
  const phrases = [
    ...(owner < 0 ? [] : [tokenise(sourceOf(owned).slice(0, -2))]),
    ...tails,
    ...afterVerb,
    ...withoutVerb(words),
    bare(words),
    ...tails.flatMap(withoutVerb),
    ...heads.flatMap((head) => [...withoutVerb(head), head]),
  ];
  const own = phrases.map(fromItsName).filter(({ length }) => length > 0);
  return [...new Map(own.map((phrase) => [sourceOf(phrase), phrase])).values()].slice(
    0,
    MOST_PHRASES,
  );
}

/** "This site" is no record. */
function isOfThisRecord({ body, words }: Asking): boolean {
  const plain = body.filter((word) => !isName(word));
  return contains('thisRecord', plain) && !words.some(({ isHere, isSpare }) => isHere && isSpare);
}

/** The names that its record may have. A thing with no capital is searched for by its last words: "the fridge". */
function namesIn(asking: Asking, isOverList: boolean) {
  const { body, words } = asking;
  const phrases = phrasesOf(asking);
  const named = phrases.filter((phrase) => phrase.some(isName));
  const names = (named.length > 0 ? named : phrases)
    .flatMap(recordNames)
    .filter(
      ({ words, noun = '' }) =>
        words && (named[0] || !noun || !(isPlural(noun) || isPlural(words))),
    );
  const hasOwner = body.some(({ text }) => isPossessive(text));
  const [topic] = [
    ...phrases.flatMap((phrase, at) =>
      at === 0 && (hasOwner || contains('ownerLink', body))
        ? [after('article', phrase) ?? phrase]
        : [],
    ),
    ...phrases.map((phrase) => after('article', phrase)),
  ].filter(Boolean);
  const isTopic = named.length === 0 && !isOverList && topic && words.length > 1;
  const searched: RecordName[] = isTopic ? [{ words: quote(textOf(topic)), isPartial: true }] : [];
  // "Evan's number" is that of the one Evan.
  const partly = names.slice(0, Number(hasOwner)).map((name) => ({ ...name, isPartial: true }));
  const record = named.length > 0 || isTopic ? [...names, ...partly, ...searched] : [];
  return { record, isNamed: named.length > 0 };
}

/** A setting comes first if the question sounds like one, and else last, to be sought when all else has failed. */
export function searchesFor(asking: Asking): FindStep[] {
  const { words, work, counts, isOwn } = asking;
  const find = (more: Partial<FindStep>): FindStep => ({ kind: 'find', after: 'nothing', ...more });
  const listOf = (words: string) => find({ sought: { kind: 'list', words } });
  const isOverList = counts || asking.isPlural || work !== undefined;
  const { record, isNamed } = namesIn(asking, isOverList);
  const records = record[0] ? [find({ record })] : [];
  if (asksVersion(asking)) {
    return [...records, listOf(wordFor('versionWord'))];
  }
  if (asking.seeksAdvice || isOfThisRecord(asking)) {
    return [];
  }
  const plain = words.filter(
    (word) =>
      !word.isName &&
      !word.isSpare &&
      !work?.words.includes(word) &&
      !isWord(word.term, 'switchedOn', 'switchedOff'),
  );
  const label = plain.map(({ term }) => term).join(' ');
  const settings =
    label && !isNamed && !isOverList
      ? [find({ sought: { kind: 'setting', words: isOwn ? `my ${label}` : label, label } })]
      : [];
  // Any plain word may be the name of a section: "starred", "organization", "balance".
  const lists = plain
    .filter(
      (word) => asking.focus.includes(word) || (!verbOf(word.term) && word !== asking.keeping),
    )
    .map(({ term }) => listOf(term));
  // A name with no noun may be in any of the site's lists.
  lists.push(...(isNamed && !lists[0] ? [listOf('')] : []));
  if (isOwn && settings[0]) {
    return [...settings, ...lists];
  }
  return contains('settingCue', asking.terms)
    ? [...settings, ...records, ...lists]
    : [...records, ...lists, ...settings];
}
