/** A question, or a value to remember, as a `read` step. */
import { readAsking } from '../language/asking';
import { begins, contains, isWord } from '../language/lexicon';
import { isPossessive, singular } from '../language/terms';
import { sourceOf, tokenise } from '../language/tokens';
import { verbOf } from '../language/verbs';
import type { Part, ReadStep } from '../protocol/plan';
import { searchesFor } from './question-searches';
import { cuts, trimCourtesy, trimStart, type Words } from './words';

const MOST_WORDS = 40;

/** "Read the total as {sum}" keeps the answer in a variable. */
function withVariable(words: Words): [Words, string | undefined] {
  const [question = words, [variable, more] = []] = cuts(words, 'variableLink').at(-1) ?? [];
  const isVariable = variable?.source.startsWith('{') && !more && begins('remembers', words);
  return isVariable ? [question, variable?.text.slice(1, -1)] : [words, undefined];
}

/** "List the late orders" asks, and "list the bike" may put it up for sale. */
const asksForList = (words: Words) =>
  begins('listVerb', words) && words.slice(2, 5).some(({ key }) => singular(key) !== key);

/** The step that answers these words with no model, if they ask for a fact. */
export function readStepOf(said: Words, isFragment = false): ReadStep | undefined {
  const [words, into] = withVariable(trimCourtesy(trimStart('courtesy', said)));
  const asking = words.length <= MOST_WORDS ? readAsking(sourceOf(words)) : undefined;
  const isTold = begins('tellsFact', words) || into !== undefined;
  // "Get the report" and "find Bob" may ask for a deed, unless they name a field of something.
  const namesFact =
    asking?.work ||
    asking?.counts ||
    words.some(({ text }) => isPossessive(text)) ||
    contains('ownerLink', words);
  const isAsked =
    asking?.opening ||
    isTold ||
    isFragment ||
    asksForList(words) ||
    (begins('asksToKnow', words) && namesFact) ||
    begins('countVerb', words) ||
    begins('sumVerb', words);
  return asking && isAsked && (asking.words.length > 0 || contains('thisRecord', words))
    ? {
        kind: 'read',
        target: { words: sourceOf(words) },
        into,
        searches: searchesFor(asking),
        after: 'answered',
      }
    : undefined;
}

/** Gives each part that only asks its own `read` step. */
export function withQuestions(parts: Part[]): Part[] {
  const steps = parts.map(({ words, readings, certainty }) => {
    const onlyAsks = certainty === 'unread' && readings.flat().every(({ kind }) => kind === 'read');
    const asks =
      onlyAsks ||
      begins('tellsFact', words) ||
      begins('sumVerb', words) ||
      asksForList(tokenise(words));
    const isFragment = onlyAsks && words.endsWith('?') && !verbOf(tokenise(words));
    const step = asks || words.includes('{') ? readStepOf(tokenise(words), isFragment) : undefined;
    return asks || step?.into ? step : undefined;
  });
  return parts.map((part, at) => {
    const step = steps[at];
    // The steps that follow are for this page, so it is not left.
    const searches = steps.slice(at).every(Boolean) ? step?.searches : undefined;
    return step ? { ...part, certainty: 'unread', readings: [[{ ...step, searches }]] } : part;
  });
}

/** In "Who owns Print and send invoices?", the "and" begins no instruction. */
export function isOneQuestion(sentence: Words): boolean {
  const words = trimStart('courtesy', sentence);
  const opening = words.length <= MOST_WORDS && readAsking(sourceOf(words))?.opening;
  // "Due date of invoice 88?" is one too.
  const isFragment =
    opening === '' &&
    !verbOf(words) &&
    !words.some((word) => /^[:=]$/.test(word.key) || isWord(word, 'question', 'auxiliary')) &&
    !begins('request', sentence) &&
    (contains('relation', words) || words.some(({ text }) => isPossessive(text)));
  return (
    Boolean(opening || isFragment) && words.at(-1)?.key === '?' && !contains('sequence', words)
  );
}
