/** Puts the grammar of a goal in another language into English. Its names and values stay as they were written. */
import { isWord, phrasesIn } from './lexicon';
import { GOAL_GRAMMAR } from './lexicons/goal-grammar';
import { OTHER_MEANINGS } from './lexicons/other-meanings';
import { isCapitalised, quote, sourceOf, type Token, tokenise } from './tokens';
import { verbOf } from './verbs';

type Words = readonly Token[];
type Table = Map<string, string>;
type Language = Record<'verbs' | 'links' | 'nouns' | 'dropped' | 'unsafe', Table>;

const LONGEST_PHRASE = 4;
const MOST_WORDS = 80;
/** After these verbs, what follows "to" is a value. */
const GIVES_VALUE = /^(?:change|set|rename|assign|move|mark)$/;
/** All that follows these is a label or a text of the page. */
const NAMES_ONLY = /^(?:click|choose|search for|go to)$/;

function tableOf(...lists: string[]): Table {
  const entries = lists
    .flatMap(phrasesIn)
    .map((entry) => (entry.includes('=') ? entry : `=${entry}`).split('='));
  return new Map(
    entries.flatMap(([english = '', phrases = '']) =>
      phrases.split('/').map((phrase): [string, string] => [phrase.replace(/[?-]/g, ''), english]),
    ),
  );
}

let languages: Language[] | undefined;

function allLanguages(): Language[] {
  languages ??= Object.entries(GOAL_GRAMMAR).map(([code, grammar]) => ({
    verbs: tableOf(grammar.verbs),
    links: tableOf(grammar.links),
    nouns: tableOf(OTHER_MEANINGS[code] ?? '', grammar.nouns),
    dropped: tableOf(grammar.dropped),
    unsafe: tableOf(grammar.unsafe),
  }));
  return languages;
}

/** The longest phrase of the table that the words begin with. */
function lookUp(table: Table, words: Words, ending = '') {
  for (let length = Math.min(LONGEST_PHRASE, words.length); length > 0; length--) {
    const some = words.slice(0, length);
    const english = some.every(({ key }) => key)
      ? table.get(some.map(({ key }) => key).join('') + ending)
      : undefined;
    if (english !== undefined) {
      return { english, length };
    }
  }
  return undefined;
}

const isVerbAt = ({ verbs }: Language, [first, ...rest]: Words) =>
  first !== undefined &&
  (lookUp(verbs, [first, ...rest]) !== undefined ||
    [...verbs.keys()].some((key) => key.startsWith(`${first.key}+`)));

/** A clause begins at each verb that follows a stop, a comma, an "and" or a "then". */
function clausesOf(words: Words, language: Language): Words[] {
  const clauses: Token[][] = [[]];
  for (const [at, word] of words.entries()) {
    const isJoint = (token?: Token) =>
      token &&
      (/^[,.;!]$/.test(token.key) || /^(?:and|then)$/.test(language.links.get(token.key) ?? ''));
    if (isJoint(words[at - 1]) && isVerbAt(language, words.slice(at))) {
      clauses.push([]);
    }
    clauses.at(-1)?.push(word);
  }
  const isEdge = ({ key }: Token) =>
    /^[,.;!?]$/.test(key) || /^(?:and|then)$/.test(language.links.get(key) ?? '');
  return clauses.map((clause) =>
    clause.slice(0, clause.findLastIndex((word) => !isEdge(word)) + 1),
  );
}

const verbatim = (words: Words) =>
  words.length === 1 && words[0]?.literal ? sourceOf(words) : quote(sourceOf(words));

/** How many words a value takes: all, or those before the next field of a list of them. */
function valueLength(words: Words, { links, nouns }: Language): number {
  const beginsField = (rest: Words): boolean => {
    const link = lookUp(links, rest);
    const isLead = /^(?:the|a|with)$/.test(link?.english ?? '');
    return isLead
      ? beginsField(rest.slice(link?.length))
      : lookUp(nouns, rest) !== undefined && rest.length > 1;
  };
  const end = words.findIndex(
    ({ key }, at) =>
      at > 0 &&
      (key === ',' || /^(?:and|with)$/.test(links.get(key) ?? '')) &&
      beginsField(words.slice(at + 1)),
  );
  return end < 0 ? words.length : end;
}

/** What follows a verb. A noun is one only where a name cannot be: after an article or a link, and not after another noun. */
function argumentsOf(verb: string, words: Words, language: Language): string[] {
  const english: string[] = [];
  let [mayBeNoun, isInFields] = [true, false];
  for (let at = 0; at < words.length; ) {
    const rest = words.slice(at);
    const isInName = at > 0 && isCapitalised(rest[0]);
    const link = isInName ? undefined : lookUp(language.links, rest);
    const found = mayBeNoun ? lookUp(language.nouns, rest) : undefined;
    const noun =
      found && found.length > (link?.length ?? 0) && found.english !== '_' ? found : undefined;
    const { english: word = sourceOf(rest.slice(0, 1)), length = 1 } = noun ?? link ?? {};
    const isLink = !noun && link !== undefined;
    const givesValue =
      isLink &&
      (word === 'called' ||
        (GIVES_VALUE.test(verb) && /^(?:to|as|in)$/.test(word) && !isValueLater(rest, language)));
    isInFields ||= isLink && word === 'with';
    english.push(givesValue && word === 'in' ? 'to' : word);
    at += length;
    mayBeNoun = isLink || word === ',';
    if (givesValue || (isInFields && noun)) {
      const value = words.slice(at, at + valueLength(words.slice(at), language));
      english.push(...(value.length > 0 ? [verbatim(value)] : []));
      at += value.length;
      isInFields = true;
    }
  }
  return english;
}

/** In "the city of Ann in the list to Oslo", the "in" gives a place. */
function isValueLater([first, ...rest]: Words, { links }: Language): boolean {
  return links.get(first?.key ?? '') === 'in' && rest.some(({ key }) => links.get(key) === 'to');
}

function translateClause(clause: Words, language: Language): string | undefined {
  const { verbs, links } = language;
  const separable = lookUp(verbs, clause, `+${clause.at(-1)?.key}`);
  const verb = separable ?? lookUp(verbs, clause);
  const words = clause.slice(verb?.length, separable && -1);
  const isLink =
    (...english: string[]) =>
    (token?: Token) =>
      english.includes(links.get(token?.key ?? '') ?? '');
  if (!verb || words.length === 0) {
    return verb?.english;
  }
  if (NAMES_ONLY.test(verb.english)) {
    return `${verb.english} ${verbatim(words.slice(Number(words.length > 1 && isLink('to', 'in')(words[0]))))}`;
  }
  if (verb.english === 'type') {
    const at = words.findLastIndex(isLink('in', 'in the'));
    const field = argumentsOf('', words.slice(at + 1), language);
    return at > 0 ? ['type', verbatim(words.slice(0, at)), 'in', ...field].join(' ') : undefined;
  }
  return [verb.english, ...argumentsOf(verb.english, words, language)].join(' ');
}

function translate(all: Words, language: Language) {
  const words: Token[] = [];
  for (let at = 0; at < all.length; ) {
    const isCourtesy = at < 3 || all.length - at <= LONGEST_PHRASE + 1;
    const length = (isCourtesy && lookUp(language.dropped, all.slice(at))?.length) || 0;
    words.push(...all.slice(at, at + (length ? 0 : 1)));
    at += length || 1;
  }
  const count = (table: Table) =>
    words.filter(
      (word, at) =>
        table.has(word.key) && !(at > 0 && table !== language.nouns && isCapitalised(word)),
    ).length;
  const [links, nouns, unsafe] = [
    count(language.links),
    count(language.nouns),
    count(language.unsafe),
  ];
  const isNoun = ({ key }: Token) => (language.nouns.get(key) ?? '_') !== '_';
  if (!isVerbAt(language, words)) {
    return [];
  }
  const clauses = clausesOf(words, language).map((each) => translateClause(each, language));
  const text = unsafe === 0 && clauses.every(Boolean) ? clauses.join(', then ') : undefined;
  return {
    text,
    known: links + nouns + unsafe,
    isPlainly: links > 0 && words.slice(1).some(isNoun),
  };
}

/** The goal in English, if it begins with a verb of a known language and no English one. Otherwise it is as it was. */
export function inEnglish(goal: string): string {
  const given = tokenise(goal);
  const [first] = given;
  const mayBeEnglish = verbOf(given) !== undefined || isWord(first, 'alsoEnglish');
  // "Change" and a few others are verbs of two languages, and the words after them tell which.
  if (
    !first ||
    given.length > MOST_WORDS ||
    (mayBeEnglish &&
      given.slice(1).some((word) => !isCapitalised(word) && isWord(word, 'onlyEnglish')))
  ) {
    return goal;
  }
  const words = tokenise(goal.replace(/^¿|(?<=(?:^|\s)[dlns]|dell)['’](?=\p{L})/giu, ' '));
  const [best] = allLanguages()
    .flatMap((language) => translate(words, language))
    .sort((a, b) => b.known - a.known);
  return ((best?.isPlainly || !mayBeEnglish) && best?.text) || goal;
}
