import { isOneOf } from '../is-one-of';
import { begins, contains, isWord, says, wordFor } from '../language/lexicon';
import { sourceOf, tokenise } from '../language/tokens';
import { inEnglish } from '../language/translate-goal';
import { verbOf } from '../language/verbs';
import type { Part, Plan } from '../protocol/plan';
import { asCommand, withoutBans } from './bans';
import { type Clause, clauseOf, clausesOf } from './clauses';
import { withOutcomes } from './outcomes';
import { isOneQuestion, withQuestions } from './questions';
import { isQuestion, readClause, stated } from './read-clause';
import { keyPresses } from './read-click';
import { onlySends } from './readers';
import { requestIn } from './remarks';
import { restated } from './restate';
import type { Scope } from './scope';
import { sentencesOf } from './sentences';
import { type Parsed, READ, unread } from './steps';
import { merged, withEnding, withWish } from './wordings';
import { after, cuts, joined, trimCourtesy, type Words } from './words';

/** A sentence can be divided in about as many ways as the square of its words. This is for all of them. */
const MOST_DIVISIONS = 400 ** 2;

const partOf = (words: Words, parsed: Parsed): Part => ({ ...parsed, words: sourceOf(words) });
const unusedFinding = ({ found }: Scope) =>
  found ? [partOf(joined(wordFor('find'), found), unread([READ]))] : [];

/** Notes in the scope a clause that only prepares the next one. Returns what is left to carry out, if anything. */
function readLeadIn(clause: Clause, scope: Scope, next?: Clause): Clause | undefined {
  const { verb, rest, words } = clause;
  if (next && !verb && begins('place', words) && !words.some(({ key }) => key === ',')) {
    scope.within = words;
    return undefined;
  }
  const [tool = rest, use] = cuts(rest, 'purpose').find(([, aim]) => verbOf(aim)) ?? [];
  const givesValue = contains('as', rest) || (contains('for', rest) && !begins('article', rest));
  if (verb === 'use' && (use || (next && !givesValue))) {
    scope.tool = tool;
    const sought = use && contains('search', tool) ? after('find', use) : undefined;
    return use && clauseOf(sought ? joined(wordFor('search'), sought) : use);
  }
  // "Close it by clicking the cross" is that click.
  const [aim, means] = cuts(words, 'means').find(([, how]) => asCommand(how)) ?? [];
  const how = clauseOf(asCommand(means ?? []) ?? []);
  if (aim && isOneOf(how.verb, 'click', 'press', 'choose', 'tick', 'type', 'search')) {
    scope.it = after('find', aim) ?? scope.it;
    return how;
  }
  const isCopied =
    verb === 'copy' && (begins('pronoun', next?.rest ?? []) || !contains('inField', rest));
  const isLookedUp = verb !== 'search' || contains('onThePage', rest);
  const found = isCopied ? rest : isLookedUp ? after('find', words) : undefined;
  if (next && (found || (verb === 'search' ? says : begins)('lookAround', words))) {
    scope.found = found?.length && !says('pronoun', found) ? found : scope.found;
    scope.it = scope.found ?? scope.it;
    return undefined;
  }
  const announces = verb === 'fill' && says('form', rest) && next && stated(next).length > 0;
  return announces ? undefined : clause;
}

/** "Find the order from Bob and click Refund" means that order's Refund. Undefined if the clause has no use for it. */
function scopeFor({ verb, rest, place }: Clause, scope: Scope): Scope | undefined {
  const usesIt = begins('pronoun', rest) && (rest.length === 1 || !begins('article', rest));
  if (!scope.found || usesIt || verb === 'compose') {
    return Object.assign(scope, { within: place ?? scope.within });
  }
  const namesControl = isOneOf(verb, 'click', 'press', 'tick') && keyPresses(rest, {}).length === 0;
  return namesControl ? { ...scope, within: scope.found } : undefined;
}

/** "Click Save and close" may be one button or two instructions, and the page will tell. */
function joinLabel(previous: Part, next: Part, whole: Words, scope: Scope): Part | undefined {
  const [first = [], ...listed] = readClause(clauseOf(whole), scope)[0]?.readings ?? [];
  const [step] = first;
  const certainties = [previous.certainty, next.certainty];
  // In "set Size to 4 and Order to 2", Order is a field.
  const namesField = cuts(tokenise(next.words), 'to').some(([field]) => field.length < 3);
  const setsAnother = namesField && next.certainty !== 'sure' && first.length > 1;
  const setsBox = step?.kind === 'set' && (isOneOf(step.by, 'ticking', 'choosing') || setsAnother);
  const isLabel = setsBox || (step?.target && !isOneOf(step.kind, 'set', 'find'));
  const acts = (part: Part) => part.readings.filter(([each]) => each?.kind !== 'read');
  const apart = acts(previous).flatMap((one) => acts(next).map((other) => [...one, ...other]));
  const certainty = certainties.includes('sure') ? 'sure' : 'loose';
  const part = partOf(whole, { readings: [first, ...apart, ...listed], certainty });
  // "Close the ticket Jam and delete the user Ann" is too much for a label.
  const isOutcome = ({ words }: Part) =>
    tokenise(words).length > 2 && (isWord(tokenise(words)[1], 'article') || contains('to', words));
  const areOutcomes =
    step?.kind === 'do' &&
    isOutcome(previous) &&
    (isOutcome(next) || contains('to', previous.words));
  return isLabel && !areOutcomes && !certainties.includes('unread') ? part : undefined;
}

function readClauses(clauses: Clause[], following: Clause | undefined, scope: Scope): Part[] {
  const parts: Part[] = [];
  let before: Words | undefined;
  for (const [at, said] of clauses.entries()) {
    const next = clauses[at + 1] ?? following;
    const clause = readLeadIn(said, scope, next);
    // In "leave a comment saying A and post it", the first verb has sent the form.
    if (!clause || (scope.previous?.kind === 'create' && onlySends(clause))) {
      before = undefined;
      continue;
    }
    const { words, verb, place } = clause;
    const own = scopeFor(clause, scope);
    parts.push(...(own ? [] : unusedFinding(scope)));
    const read = readClause(clause, own ?? scope).map((parsed) => partOf(words, parsed));
    const [previous, only] = [parts.at(-1), read.length === 1 ? read[0] : undefined];
    // A list of boxes has commas, and a label has none before a verb.
    const goesOn =
      verb && said.joint?.[0]?.key === ',' && previous?.readings[0]?.[0]?.kind === 'open';
    const isApart = place || goesOn || isOneOf(verb, 'click', 'press', 'type', 'fill', 'name');
    const whole =
      before && said.joint && !isApart ? [...before, ...said.joint, ...words] : undefined;
    const label = whole && previous && only && joinLabel(previous, only, whole, scope);
    parts.splice(label ? -1 : parts.length, 1, ...(label ? [label] : read));
    before = label ? whole : only && !place ? words : undefined;
    const ends = place || [clause, next].some((each) => isWord(each?.said[0], 'click', 'submit'));
    scope.within = ends ? undefined : scope.within;
    scope.found = scope.tool = undefined;
    scope.previous = read.at(-1)?.readings[0]?.at(-1);
  }
  return parts;
}

/** In "Send the form. Name is Ann", the form is sent once it has the values. */
function withSendingLast(sentences: Clause[][]): Clause[][] {
  const givesValues = (clause: Clause) =>
    clause.words.length ** 2 < MOST_DIVISIONS / sentences.length && stated(clause).length > 0;
  const at = sentences.findLastIndex((clauses) => !clauses.every(givesValues));
  const last = at < sentences.length - 1 ? sentences[at]?.at(-1) : undefined;
  return last && onlySends(last) && !last.place
    ? [...sentences.with(at, sentences[at]?.slice(0, -1) ?? []), [{ ...last, joint: undefined }]]
    : sentences;
}

function planOf(sentences: Words[], text?: string): Plan {
  const [scope, parts]: [Scope, Part[]] = [{ text }, []];
  const divided = sentences.map((words) => withoutBans(clausesOf(words)));
  const wanted = withSendingLast(divided.map((each) => each.wanted));
  let divisions = 0;
  for (const [at, clauses] of wanted.entries()) {
    const said = clauses.flatMap(({ words }) => words);
    const sentence = sentences[at] ?? said;
    divisions += sentence.length ** 2;
    const asks = isOneQuestion(sentence);
    const read =
      asks || divisions > MOST_DIVISIONS
        ? undefined
        : readClauses(clauses, wanted[at + 1]?.[0], scope);
    // A sentence that cannot be followed is one part, whose steps only say what it permits.
    const likeliest = (read ?? []).flatMap(({ readings }) => readings[0] ?? []);
    const steps = asks || isQuestion(said) ? [READ] : likeliest;
    const isConditional = contains('condition', trimCourtesy(said.length > 0 ? said : sentence));
    parts.push(
      ...(read && !isConditional ? read : [partOf(asks ? sentence : said, unread(steps))]),
    );
    scope.within = undefined;
  }
  // "Find the cheapest flight. Don't book it." ends with a finding that nothing has used.
  parts.push(...unusedFinding(scope));
  return {
    parts: withQuestions(withOutcomes(parts)),
    forbidden: divided.flatMap(({ banned }) => banned),
  };
}

/** Needs no page: where words can be divided in several ways, every reading is kept. */
export function parseGoal(goal: string, text?: string): Plan {
  const given = sentencesOf(tokenise(inEnglish(goal)));
  const request = requestIn(given);
  const [only, more] = request ? [request.words] : given;
  // Beside other sentences, one that tells of a thing may be only a reason, or a value for a form.
  if (!only || more) {
    return planOf(given, text);
  }
  const plan = merged(restated(only).map((wording) => withWish(planOf([wording], text), wording)));
  return request?.ending ? withEnding(plan, request.words, request.ending) : plan;
}
