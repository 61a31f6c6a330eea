/** How pages speak of records. */
import type { RecordName, Step } from '../protocol/plan';
import type { ObservedRow } from '../protocol/row';
import { isTextField, rowsOfForm } from '../protocol/row-kinds';
import type { Link } from '../protocol/snapshot';
import { begins, contains, isWord, says, tableOf, without } from './lexicon';
import { isSlipFor } from './slips';
import { isKnownAction, synonymsOf } from './synonyms';
import { isPlural, keyOf, mentions, singular, singulars, stem, terms } from './terms';
import { textOf } from './tokens';

export type Titled = { title?: string; heading?: string; url: string };

/** A page's title and its main heading, as one title. */
export function titlesOf({ title = '', heading }: Omit<Titled, 'url'>): string {
  return heading ? `${title} · ${heading}` : title;
}

/** Whether a text has the noun, in any number, or a word that means the same. Of "mail folder", the last word counts. */
export function speaksOf(text: string | undefined, noun = ''): boolean {
  const key = singulars(noun).at(-1) ?? '';
  const shown = singulars(text);
  const isShown = [key, ...synonymsOf(key).map(singular)].some((each) => shown.includes(each));
  return isShown || shown.some((term) => isSlipFor(key, term));
}

/** Whether it has the noun in the plural, as the name of a list does. */
export function listsOf(text: string | undefined, noun = ''): boolean {
  const isMany = (term: string, at: number, all: readonly string[]) =>
    isPlural(term) || isWord(all[at + 1], 'listWord');
  return terms(text ?? '').some((term, at, all) => isMany(term, at, all) && speaksOf(term, noun));
}

/** The site's own link to this page calls it a list of such things. */
export function isLinkedAs(
  { url, links = [] }: { url: string; links?: Link[] },
  noun: string,
): boolean {
  const exact = links.filter((link) => link.url === url);
  // A query may only turn or search the list, or else pick another tab.
  const here = exact[0] ? exact : links.filter((link) => url.startsWith(`${link.url}?`));
  return here.some(({ name }) => listsOf(name, noun) && !namesOthers(name, noun));
}

const isPluralNoun = (term = '') => isPlural(term) && !isWord(term, 'stopWord');

const isOtherSort = (term = '') =>
  isPluralNoun(term) &&
  !isWord(term, 'ownPart') &&
  !isWord(singular(term), 'anyItem', 'viewGroups');

/** Whether a title is about such things. "User reviews" is not about users, and "User details" is. */
export function isAboutSort(title: string | undefined, noun = ''): boolean {
  return (title ?? '')
    .split(/\s[^\p{L}\d\s]+\s|: /u)
    .map(terms)
    .some((all) =>
      all.some(
        (term, at) => speaksOf(term, noun) && (isPluralNoun(term) || !isOtherSort(all[at + 1])),
      ),
    );
}

/** Whether a label has things in the plural that `own` does not speak of. */
export function namesOthers(label: string | undefined, own: string): boolean {
  return terms(label ?? '').some((term) => isOtherSort(term) && !speaksOf(own, term));
}

/** Whether a text has all of these words, in any order. Those in lower case may have another ending. */
export function hasStems(text: string, words: string): boolean {
  const shown = terms(text);
  const isShown = (term: string) =>
    shown.includes(term) || (words.includes(term) && shown.map(stem).includes(stem(term)));
  return terms(words).length > 0 && terms(words).every(isShown);
}

/** The words of an address, without its host or the application's version. */
export function addressWords(url = ''): string {
  return url.replace(/^\w+:\/\/[^/]*(?:\/v\d+(?=\/))?/, '');
}

/** Whether an address keeps what tells another's record from the rest: the numbers of its path or its query, or else its path. */
export function isWithin(url: string, home: string): boolean {
  const [own, there] = [addressWords(home).replace(/#(?!!?\/).*/, ''), terms(addressWords(url))];
  const isOfView = (key: string) => isWord(key, 'tabKey');
  // After a record's number, a long code stands for a message or a session.
  const kept = own
    .replace(/(?<=[/=]\d+)[?&]\w+=[\da-f]{16,}\b/, '')
    .replace(/[?&](\w+)=\d+(?=&|$)/g, (pair, key) => (isOfView(key) ? '' : pair));
  const numbers = terms(kept).filter((term) => /\d/.test(term));
  const path = terms(own.replace(/&.*/, ''));
  const isTab = path.length > 2 && isWord(path.at(-1), 'firstTab');
  return (numbers.length > 0 ? numbers : path.slice(0, isTab ? -1 : undefined)).every((term) =>
    there.includes(term),
  );
}

/** Whether a page's title is that of this record: "Task #7: Paint the hall - Planner", "Edit user “ann”". */
export function isTitleOf(title: string | undefined, name: string, noun = ''): boolean {
  const pieces = (title ?? '').split(
    / [-–—|·•‹›«»/] |: |(?<=(?:^| )\S*\d)\. |(?<=^#\d+) |[“”"«»()[\]/]/,
  );
  // "Edit user Ann" is Ann's page whatever the goal calls her, and "Edit Mary Ann" is not.
  const isSort = (term: string, at: number) =>
    at === 1 &&
    !noun &&
    (isWord(term, 'madeByName') || (title?.includes(` ${term} `) && !isWord(term, 'stopWord')));
  const isLead = (term: string, at: number) =>
    isWord(term, 'titleLead') || speaksOf(term, noun) || isSort(term, at);
  const isName = (piece: string) => {
    const words = terms(piece);
    const starts = [0, 1, 2].filter((start) => words.slice(0, start).every(isLead));
    return starts.some((start) => words.slice(start).join('') === keyOf(name));
  };
  const isSearch = (term: string) =>
    isWord(singular(term), 'search', 'result') && !terms(name).includes(term);
  return !terms(title ?? '').some(isSearch) && pieces.some(isName);
}

/** The page is this record's own: its title says so, or it edits such a thing, and its one field for a name holds the record's. */
export function isHomeOf(
  { words = '', noun }: RecordName,
  page: Omit<Titled, 'url'>,
  rows: readonly ObservedRow[] = [],
): boolean {
  const [name, title] = [textOf(words), titlesOf(page)];
  const [field, other] = rows.filter((row) => isTextField(row) && says('nameFields', row.name));
  const { form, column } = field?.facts ?? {};
  const saves = form && !form.search && !column && begins('keepsChanges', form.submitName ?? '');
  const holdsName = saves && !other && name !== '' && field?.value === name;
  // "Order 88" and "Billing address" have a name in them too.
  const editsIt = noun ? speaksOf(title, noun) : contains('titleLead', title) && !/\d/.test(title);
  return (
    isTitleOf(title, name, noun) || (holdsName === true && editsIt && !contains('newThing', title))
  );
}

/** In a wiki, a new page takes its name from its address: the title has it, and the editor is empty. */
export function isNamedByPage(step: Step, title = '', rows: readonly ObservedRow[] = []): boolean {
  const [pair] = 'pairs' in step && !step.record ? step.pairs : [];
  const editors = rows.filter(
    ({ facts }) => facts.tag === 'textarea' && facts.form?.method === 'post',
  );
  const isEmpty = editors.length === 1 && !editors[0]?.value;
  return (
    pair !== undefined &&
    isEmpty &&
    says('nameFields', pair.field?.words ?? '') &&
    isTitleOf(title.replace(/^\P{L}+/u, ''), textOf(pair.value.words))
  );
}

/** The states that a verb may leave a record in: "Shipped" for "ship". */
export function statesOf(verb: string): string[] {
  const regular = [
    `${verb.replace(/e$/, '').replace(/(?<![aeiou])y$/, 'i')}ed`,
    ...(/[^aeiou][aeiou][^aeiouwxy]$/.test(verb) ? [`${verb}${verb.at(-1)}ed`] : []),
  ];
  return [...regular, ...(tableOf('stateVerb').get(verb)?.split('/') ?? [])];
}

/** "Cancelled" is no command to cancel. */
export function isStateOf(label: string, verb: string): boolean {
  return statesOf(verb.toLowerCase()).some((state) => keyOf(state) === keyOf(label));
}

/** In the menu that shows a record's state, an item is named for the state that it sets: "Accepted". */
export function setsState(item: string, verb: string, menu?: ObservedRow): boolean {
  const { name = '', facts } = menu ?? {};
  const isOfState =
    [name, facts?.column ?? ''].some((text) => begins('stateFields', text)) ||
    says('stateWord', name) ||
    /^\p{L}+ed$/u.test(name);
  return isOfState && isStateOf(item, verb);
}

/** This button saves a form whose status has been set to what the verb asks: "Resolve" led to Status: resolved. */
export function savesState(
  button: ObservedRow,
  verb: string,
  rows: readonly ObservedRow[],
): boolean {
  const said = without('commandPadding', verb).join(' ');
  const isSet = ({ name, value }: ObservedRow) =>
    says('stateFields', name) && (isStateOf(value, said) || keyOf(value) === keyOf(said));
  return (
    button.role === 'button' &&
    begins('keepsChanges', button.name) &&
    rowsOfForm(button, rows).some(isSet)
  );
}

/** The verbs that leave a record in this state: "archive" for "archived". */
export function verbsOfState(state: string): string[] {
  const bases = [1, 2, 3].map((cut) => state.slice(0, -cut));
  return [...bases, state.replace(/ied$/, 'y')].filter(
    (verb) =>
      statesOf(verb).includes(state) &&
      (isKnownAction(verb) || isWord(verb, 'valueVerb') || tableOf('fieldVerb').has(verb)),
  );
}

/**
 * Whether a label commands this verb, and adds only words about its object: "Delete this user", "Mark as
 * shipped". The object goes by the record's names, or by the words of `page`, so "Delete comment" is no
 * way to delete a task. In a list of actions, whatever follows "selected" is the page's word for it.
 */
export function commands(
  label: string,
  verb: string,
  record: RecordName[] = [],
  page?: Titled,
): boolean {
  const about = record.flatMap(({ words, noun }) => [words, noun]);
  const nouns = singulars(...about, page?.title, addressWords(page?.url)).filter(
    (term) => !isWord(term, 'opposite', 'variant'),
  );
  const asked = without('commandPadding', verb);
  const isObject = (term: string) =>
    !asked.includes(term) &&
    ![...asked, verb].some((each) => synonymsOf(each).includes(term)) &&
    (isWord(singular(term), 'anyItem') ||
      (term === '1' && terms(label).length === 3) ||
      (isWord(verb, 'edits') && isWord(term, 'ownPart')) ||
      (isWord(term, 'belongsTo') && record.some(({ from }) => from !== undefined)) ||
      nouns.some((noun) => speaksOf(term, noun)));
  // An icon is named after its picture, in lower case.
  const picture = label === label.toLowerCase() ? without('iconStyle', label).join(' ') : '';
  // An address or a file's name is one word, whatever its parts mean alone.
  const isOwnName = (word: string) =>
    /\w[@._-]\w/.test(word) && [...about, page?.title].some((text) => mentions(text ?? '', word));
  const plain = label
    .replace(/^[^,]+, /, (lead) => (says('acceptsLoss', lead) ? '' : lead))
    .split(' ')
    .filter((word, at) => at === 0 || !isOwnName(word))
    .join(' ');
  const meant = tableOf('pictured').get(picture)?.split('/')[0] ?? (picture || plain);
  const own = without('commandPadding', without('selectedRecords', meant));
  const [said, shown] = [asked.join(''), own.filter((term) => !isObject(term)).join('')];
  const states =
    begins('valueVerb', label) || begins('makes', label) ? statesOf(said).map(keyOf) : [];
  return (
    keyOf(label) === keyOf(verb) ||
    (shown !== '' && [said, ...synonymsOf(said), ...synonymsOf(verb), ...states].includes(shown))
  );
}

/** From 0 to 1: the share of pairs of letters that two names have in common. */
export function likeness(one: string, other: string): number {
  const pairsOf = (text: string) => [...keyOf(text)].map((letter, at, all) => letter + all[at + 1]);
  const [these, those] = [new Set(pairsOf(one)), new Set(pairsOf(other))];
  return (2 * [...these].filter((pair) => those.has(pair)).length) / (these.size + those.size || 1);
}
