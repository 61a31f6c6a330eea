/** English words that are built on one root: "publishes", "publisher" and "publication". */
import { singular, stem } from './terms';

const ENDING =
  /(?<=\p{L}{3})(?:ication|ation|ion|ment|[ae]nce|[ae]ncy|acy|ate|age|al|er|or|ee|ant)$/u;
const DOER = /\p{L}{3}(?:er|or|ee|ant)$/u;
const SHORTEST_ROOT = 3;

/** Without what a verb's spelling gains or loses before an ending. */
const bare = (term: string) =>
  term
    .replace(/(?:ish|[iy])$/, '')
    .replace(/(?<=\p{L}{3})(?:at|e)$/u, '')
    .replace(/ter$/, 'tr')
    .replace(/(.)\1$/, '$1');

const rootOfVerb = (term: string) => bare(stem(term));
const rootOfNoun = (term: string) =>
  ENDING.test(singular(term)) ? bare(singular(term).replace(ENDING, '')) : undefined;

/** Whether one is made from the other. Two nouns of one root, as "editor" and "edition" are, are not. */
export function areKin(one: string, other: string): boolean {
  const root = rootOfVerb(one);
  const isSameVerb = root === rootOfVerb(other) && [one, other].some(isParticiple);
  const isDerived = root === rootOfNoun(other) || rootOfNoun(one) === rootOfVerb(other);
  return root.length >= SHORTEST_ROOT && (isSameVerb || isDerived);
}

/** Whether a noun is built like the name of somebody who does a thing, or has it done. */
export const isDoer = (term: string) => DOER.test(singular(term));
export const isParticiple = (term = '') => /\p{L}{2}[^e]ed$/u.test(term);

/** Equal for "colour" and "color", "organiser" and "organizer", and "licence" and "license". */
export const respelled = (term: string) =>
  term
    .replace(/(?<=\p{L}{3})our(?=s?$|ite)/u, 'or')
    .replace(/(?<=\p{L}{4})is(?=e[drs]?s?$|ation)/u, 'iz')
    .replace(/(?<=\p{L}{3})ence(?=s?$)/u, 'ense');
