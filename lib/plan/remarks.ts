import { contains, isWord, says } from '../language/lexicon';
import { about } from './antecedents';
import { toldOf } from './corrections';
import { afterNews, afterRemark } from './leading-remark';
import { isAfterthought } from './trailing-remark';
import { after, cuts, isName, joined, trimCourtesy, trimStart, type Words } from './words';

export interface Request {
  words: Words;
  /** The remark after it, which may yet be the end of a name or a value. */
  ending?: Words;
}

const MOST_WORDS = 50;

const trimmed = (words: Words) => trimCourtesy(trimStart('courtesy', words));

/** "Find Ann and change her city" is about Ann's city, and "open Jam and close it" may not be. */
function afterLookUp(said: Words, request: Words): Words | undefined {
  const thing = after('looksUp', said) ?? [];
  const isRecord =
    thing.some(isName) && !contains('fillable', thing) && !contains('boundary', request);
  const isChange = isWord(request[0], 'set', 'setVerb') && isWord(request[1], 'its');
  return isRecord && isChange && !isWord(thing.at(-1), 'tab', 'menu', 'container')
    ? about(thing, request)
    : undefined;
}

/** The ways to cut sentences in two: between them if there are two, or else within the one. */
function divisions([first = [], second]: Words[]): [head: Words, link: Words, tail: Words][] {
  return second
    ? [[first, [], second]]
    : cuts(first, 'remarkLink').map(([head, tail]) => [
        head,
        first.slice(head.length, -tail.length),
        tail,
      ]);
}

/** Undefined unless the goal is one request with a remark before or after it. */
export function requestIn(sentences: Words[]): Request | undefined {
  const [first = [], second, more] = sentences;
  const all = sentences.flat();
  const asks = all.at(-1)?.key === '?' && !contains('request', all);
  if (more || asks || all.length > MOST_WORDS || contains('limitsReason', all)) {
    return undefined;
  }
  for (const [head, link, tail] of divisions(sentences)) {
    const request = says('givesReason', link)
      ? undefined
      : (afterRemark(head, link, trimmed(tail)) ??
        toldOf(head, trimCourtesy(tail)) ??
        afterNews(head, tail));
    if (request) {
      return requestIn([request]) ?? { words: request };
    }
    if (isAfterthought(tail, link, trimmed(head))) {
      return { words: trimmed(head), ending: second ? undefined : first.slice(head.length) };
    }
  }
  const found = second ? [] : cuts(trimmed(first), 'boundary');
  const words = found.map(([head, tail]) => afterLookUp(head, tail)).find(Boolean);
  return words && { words: joined(words) };
}
