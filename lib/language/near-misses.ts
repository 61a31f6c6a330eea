/** Rows that have all of a goal's words, and still mean something else. */
import type { ObservedRow } from '../protocol/row';
import { isField } from '../protocol/row-kinds';
import { withoutNotes } from './labels';
import { contains, isWord, leading, says } from './lexicon';
import { isPossessive, singular, singulars } from './terms';
import { isCapitalised, type Token, tokenise } from './tokens';

type Words = readonly Token[];

/** A row that only mentions Bob is not from him ("From Ann: lunch with Bob"), nor his ("Ann, Manager: Bob"). */
function isAnothers(words: Words, { name, facts }: ObservedRow): boolean {
  const at = words.findIndex(
    ({ text }, at) => isPossessive(text) || isWord(words[at - 1], 'owned'),
  );
  const [person = ''] = isWord(words[at], 'article') ? [] : (words[at]?.terms ?? []);
  const leadsIn = (text: Words) =>
    text.flatMap((word, end) => (word.terms.includes(person) ? [text.slice(0, end)] : []));
  const leads = person ? [name, facts.rowText ?? ''].map(tokenise).flatMap(leadsIn) : [];
  const isName = (word: Token, index: number, lead: Words) =>
    isCapitalised(word) && lead[index + 1]?.key !== ':' && !isWord(word, 'thing');
  const isUnsaid = ({ key }: Token) => !words.some((word) => word.key === key);
  const isAside = (lead: Words) => {
    const last = lead.findLast(({ terms }) => terms.length > 0);
    const isMentioned = isWord(last, 'relation');
    return isWord(words[at - 1], 'origin')
      ? (isMentioned || contains('origin', lead)) && !isWord(last, 'origin')
      : (isMentioned || lead.at(-1)?.key === ':') && lead.filter(isName).some(isUnsaid);
  };
  return leads.length > 0 && leads.every(isAside);
}

/** "Close the menu" is not "Close issue". */
function hasOtherObject([verb, article, noun, more]: Words, { name }: ObservedRow): boolean {
  const isBare = isWord(article, 'article') && isWord(noun, 'thing') && !more;
  const label = isBare ? singulars(name) : [];
  const [first, object] = label.filter((term) => !isWord(term, 'padding', 'stopWord'));
  return first === verb?.key && object !== undefined && !label.includes(singular(noun?.key ?? ''));
}

/** "Company name" is not the name, unless the form is about a company. */
function hasOtherOwner(words: Words, row: ObservedRow): boolean {
  const { group, form } = row.facts;
  const [asked, more] = words.filter((word) => !isWord(word, 'article', 'field', 'box'));
  const isDetail = isField(row) && isWord(asked, 'ownDetail') && !more && !says('ownName', words);
  const label = isDetail ? singulars(withoutNotes(row.name)) : [];
  const at = label.indexOf(asked?.key ?? '');
  const owner = isWord(label[at + 1], 'ownerLink') ? label.at(-1) : label[at - 1];
  const isOther = at >= 0 && owner !== undefined && !isWord(owner, 'ownKind', 'stopWord', 'type');
  return isOther && !singulars(group, form?.title, form?.submitName).includes(owner);
}

/** "Meta description" is for search engines, and is not the description. */
function isForMachines(words: Words, row: ObservedRow): boolean {
  const [asked, more] = words.filter((word) => !isWord(word, 'article', 'field', 'box'));
  const [first, second] = isField(row) && !more ? singulars(row.name) : [];
  return isWord(first, 'forMachines') && second !== undefined && second === asked?.key;
}

/** "The link containing boiler" has that word itself, and does not only stand beside it. */
function lacksContents(words: Words, { name }: ObservedRow): boolean {
  const start = leading('linkWith', words);
  const asked = start > 0 ? words.slice(start).flatMap((word) => word.terms.map(singular)) : [];
  return !asked.every((term) => singulars(name).includes(term));
}

/** Whether the words rule this row out, though it has them all. An empty variable names nothing. */
export function cannotMean(words: Words, row: ObservedRow): boolean {
  const rules = [isAnothers, hasOtherObject, hasOtherOwner, isForMachines, lacksContents];
  return words.some(({ text }) => text === '') || rules.some((rule) => rule(words, row));
}

/**
 * Whether a box's label has a word that we cannot read, where it could turn the meaning round:
 * "Forgo notifications". After an article it only describes. Where the goal speaks of what the
 * box does (`byMeaning`), so could the word that follows the goal's: "Notifications waived".
 */
export function hasUnreadWord(label: string, said: readonly string[], byMeaning = false): boolean {
  const words = singulars(withoutNotes(label));
  const isAsked = (term: string) => said.includes(term) && !isWord(term, 'stopWord');
  const [start, end] = [words.findIndex(isAsked), words.findLastIndex(isAsked) + 1];
  const tail = words.slice(end, byMeaning ? undefined : end);
  const qualifier = tail.findIndex((term) => isWord(term, 'relation', 'joint'));
  const lead = words.slice(0, start).filter((_, at) => !isWord(words[at - 1], 'article'));
  // "Show estimated reading time" says plainly that it shows, and two words of the goal leave no doubt what.
  // What is allowed or enabled may be another thing: "Allow unsigned browser extensions".
  const isPlain = end - start > 1 && lead.length === 2 && isWord(lead[0], 'showVerb');
  const around = [
    ...(isPlain ? [] : lead),
    ...tail.slice(0, qualifier < 0 ? undefined : qualifier),
  ];
  return start >= 0 && around.some((term) => !said.includes(term) && !isWord(term, 'harmless'));
}
