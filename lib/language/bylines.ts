/** "Created on 3 May 2026 by Ann" is two labelled values, with no markup to say so. */
import { isWord } from './lexicon';
import { looksLikeDate } from './quantities';
import { isCapitalised, type Token, textOf, tokenise } from './tokens';
import { isParticiple } from './word-roots';

const LONGEST_LINE = 120;
const LONGEST_NAME = 4;

const isTime = (token: Token) => /^\d/.test(token.text) || isWord(token, 'timeWord');

function factsOf(verb: string, rest: readonly Token[]) {
  const by = rest.findIndex((token) => isWord(token, 'byWord'));
  const following = by < 0 ? [] : rest.slice(by + 1);
  // A login is one word, and a name goes on for as long as its capitals do.
  const end = following.findIndex(
    (token, at) =>
      at > 0 && (isTime(token) || !isCapitalised(token) || !isCapitalised(following[0])),
  );
  const name = following.slice(0, end >>> 0);
  const [before, after] = [rest.slice(0, by >>> 0), following.slice(name.length)];
  const time = (before.length > 0 ? before : after).filter(
    (token, at) => at > 0 || !isWord(token, 'relation') || isWord(token, 'roughly'),
  );
  const isDate = time.every((token) => isTime(token) || token.key === ',');
  // The name of Ann May goes on.
  const isCut = isCapitalised(after[0]) && !after.some(({ text }) => /\d/.test(text));
  const isName = name.length <= LONGEST_NAME && !isWord(name[0], 'idleWord') && isDate && !isCut;
  return [
    ...(name[0] && isName ? [{ label: `${verb} ${rest[by]?.text}`, text: textOf(name) }] : []),
    ...(isDate && looksLikeDate(textOf(time)) ? [{ label: verb, text: textOf(time) }] : []),
  ];
}

/** The facts of a line whose clauses each begin with what was done. A sentence with a subject may be about anything. */
export function bylinesIn(line: string): { label: string; text: string }[] {
  const clauses = line.length <= LONGEST_LINE ? line.split(/ [|·•] |, (?=\p{L})/u) : [];
  return clauses.flatMap((clause) => {
    const tokens = tokenise(clause.replace(/\.$/, ''));
    const at = Number(isWord(tokens[0], 'lastWord') || /^#\d+$/.test(tokens[0]?.text ?? ''));
    const verb = tokens[at];
    return verb && isParticiple(verb.key) ? factsOf(verb.text, tokens.slice(at + 1)) : [];
  });
}

/** The same for a line that all the cards of a list have, where "By Ann Adler in News" needs no verb. */
export function fieldsOfLine(line: string): { label: string; text: string }[] {
  const [first, ...rest] = tokenise(line.slice(0, LONGEST_LINE));
  const name = rest.slice(0, rest.findIndex((each) => !isCapitalised(each) || isTime(each)) >>> 0);
  const next = rest[name.length];
  // "By Ann and Bob" goes on.
  const ends = !next || isWord(next, 'afterByline') || /^[|·•–—-]$/.test(next.text);
  return first && isWord(first, 'byWord') && name[0] && name.length <= LONGEST_NAME && ends
    ? [{ label: first.text, text: textOf(name) }]
    : bylinesIn(line);
}
