/** A question, or a value to remember, as a `read` step. */
import { type Asking, readAsking } from '../language/asking';
import { begins, contains, isWord } from '../language/lexicon';
import { isNameAt } from '../language/question-words';
import { isPossessive, singular } from '../language/terms';
import { quote, sourceOf, type Token, textOf, tokenise } from '../language/tokens';
import { verbOf } from '../language/verbs';
import type { FindStep, Part, ReadStep, RecordName } from '../protocol/plan';
import { recordNames } from './record-names';
import { after, cuts, trimCourtesy, trimStart, type Words } from './words';

const MOST_WORDS = 40;
const MOST_PHRASES = 8;

const isName = (word: Token) => isNameAt(word, 1) || /[.@]\w/.test(word.text);

/** The stretches of a question that may name its record, the likeliest first. */
function phrasesOf({ body, opening }: Asking): Words[] {
  // With no question word, the first one has its capital anyway.
  const opened =
    opening || !body[0] || isNameAt(body[0], 0)
      ? body
      : tokenise(sourceOf(body).replace(/^./, (letter) => letter.toLowerCase()));
  const words = opened.filter(({ key }) => key !== ',');
  const owner = words.findIndex((word) => isPossessive(word.text));
  const owned = words.slice(0, owner + 1);
  const bare = (phrase: Words) =>
    phrase.slice(0, phrase.findLastIndex((word) => isName(word) || !isWord(word, 'idleWord')) + 1);
  const withoutVerb = (phrase: Words) => {
    const last = bare(phrase).at(-1);
    return last && !isName(last) ? [bare(bare(phrase).slice(0, -1))] : [];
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
  return phrases.filter(({ length }) => length > 0).slice(0, MOST_PHRASES);
}

/** Where an answer that is not on the page may be: on a record's page, in a list, among the settings, or where a search leads. */
function searchesFor(asking: Asking): FindStep[] {
  const { words, focus, work, counts, isPlural, isOwn, body } = asking;
  const find = (more: Partial<FindStep>): FindStep => ({ kind: 'find', after: 'nothing', ...more });
  const phrases = phrasesOf(asking);
  const named = phrases.filter((phrase) => phrase.some(isName));
  const names = (named.length > 0 ? named : phrases)
    .flatMap(recordNames)
    .filter(({ words }) => words);
  const plain = words.filter((word) => !word.isName && !work?.words.includes(word));
  const isOverList = counts || isPlural || work !== undefined;
  const nouns = isOverList
    ? plain.filter(
        (word) =>
          singular(word.term) !== word.term || focus.includes(word) || word === plain.at(-1),
      )
    : focus.slice(0, 1);
  const lists = nouns.map(({ term }) => find({ sought: { kind: 'list', words: term } }));
  if (
    asking.seeksAdvice ||
    contains(
      'thisRecord',
      body.filter((word) => !isName(word)),
    )
  ) {
    return [];
  }
  if (isOwn && named.length === 0 && !isOverList) {
    const label = plain.map(({ term }) => term).join(' ');
    return [find({ sought: { kind: 'setting', words: `my ${label}`, label } })];
  }
  // A thing with no capital is searched for by its last words: "the fridge".
  const [topic] = phrases.map((phrase) => after('article', phrase)).filter(Boolean);
  const isTopic = named.length === 0 && !isOverList && topic && plain.length > 1;
  const searched: RecordName[] = isTopic ? [{ words: quote(textOf(topic)), isPartial: true }] : [];
  // "Evan's number" is that of the one Evan.
  const owners = body.some(({ text }) => isPossessive(text)) ? names.slice(0, 1) : [];
  const partly = owners.map((name) => ({ ...name, isPartial: true }));
  const record = named.length > 0 || isTopic ? [...names, ...partly, ...searched] : [];
  const own = plain.filter(
    ({ term, isSpare }) => !isSpare && !isWord(term, 'switchedOn', 'switchedOff'),
  );
  const label = own.map(({ term }) => term).join(' ');
  const maySet = named.length === 0 && !isOverList && contains('settingCue', asking.terms);
  const settings =
    maySet && label ? [find({ sought: { kind: 'setting', words: label, label } })] : [];
  return [...(record[0] ? [find({ record })] : []), ...lists, ...settings];
}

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
