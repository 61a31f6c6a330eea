import { begins, contains, isWord, says } from '../language/lexicon';
import { sourceOf, tokenise } from '../language/tokens';
import { verbOf } from '../language/verbs';
import { type Part, type Plan, stepsOf } from '../protocol/plan';
import { asCommand, withoutBans } from './bans';
import { type Clause, clauseOf, clausesOf, sentencesOf } from './clauses';
import { isQuestion, readClause } from './read-clause';
import { keyPresses } from './read-click';
import { statement } from './read-setting';
import { after, cuts, joined, type Scope, trimCourtesy, type Words } from './words';

/** A sentence can be divided in about as many ways as the square of its words. This is for all of them. */
const MOST_DIVISIONS = 400 ** 2;

/** What is carried from clause to clause. `found` is a thing to find that no clause has used yet. */
type Context = Scope & { found?: Words };

/** Reads a clause that only prepares the next one. Returns what is left to carry out, if anything. */
function readLeadIn(
  clause: Clause,
  context: Context,
  next: Clause | undefined,
): Clause | undefined {
  const { verb, rest, words } = clause;
  if (next && !verb && begins('place', words) && !words.some(({ key }) => key === ',')) {
    context.within = words;
    return undefined;
  }
  const [tool = rest, use] = cuts(rest, 'purpose').find(([, aim]) => verbOf(aim)) ?? [];
  if (verb === 'use' && (use || (next && !contains('as', rest)))) {
    context.tool = tool;
    return use && clauseOf(use);
  }
  // "Close it by clicking the cross" is that click.
  const [aim, means] = cuts(words, 'means').find(([, how]) => asCommand(how)) ?? [];
  const how = means && clauseOf(asCommand(means) ?? []);
  if (aim && how && /^(?:click|press|choose|tick|type|search)$/.test(how.verb ?? '')) {
    context.it = after('find', aim) ?? context.it;
    return how;
  }
  const isCopied =
    (verb === 'copy' && !contains('inField', rest.slice(-3))) ||
    (verb === 'copy' && next?.verb === 'type' && begins('pronoun', next.rest));
  const isLookedUp = verb !== 'search' || contains('onThePage', rest);
  const found = isCopied ? rest : isLookedUp ? after('find', words) : undefined;
  if (
    next &&
    (found || says('lookAround', words) || (begins('lookAround', words) && verb !== 'search'))
  ) {
    context.found = found?.length && !says('pronoun', found) ? found : context.found;
    context.it = context.found ?? context.it;
    return undefined;
  }
  const introducesFields =
    verb === 'fill' && says('form', rest) && next && statement(next.words, {}).length > 0;
  return introducesFields ? undefined : clause;
}

/** "Find the order from Bob and click Refund" means that order's Refund. Undefined if the clause has no use for it. */
function scopeFor(clause: Clause, context: Context): Scope | undefined {
  const { verb, rest, place } = clause;
  const usesIt = begins('pronoun', rest) && (rest.length === 1 || !begins('article', rest));
  if (!context.found || usesIt || verb === 'compose') {
    context.within = place ?? context.within;
    return context;
  }
  const namesControl =
    /^(?:click|press|tick)$/.test(verb ?? '') && keyPresses(rest, {}).length === 0;
  return namesControl ? { ...context, within: context.found } : undefined;
}

function unusedFinding(found: Words): Part {
  return {
    words: sourceOf(joined('find', found)),
    readings: [[{ kind: 'read', after: 'answered' }]],
    certainty: 'unread',
  };
}

/** "Click Save and close" may be one button or two instructions, and the page will tell. */
function joinLabel(previous: Part, next: Part, whole: Clause, scope: Scope): Part | undefined {
  const [first, ...listed] = readClause(whole, scope)[0]?.readings ?? [];
  const [step] = first ?? [];
  // In "set Size to 4 and Order to 2", Order is a field.
  const setsAnother =
    next.certainty !== 'sure' &&
    cuts(tokenise(next.words), 'to').some(([field]) => field.length < 3) &&
    first?.length !== 1;
  const isLabel =
    step?.kind === 'set'
      ? /^(?:ticking|choosing)$/.test(step.by) || setsAnother
      : step && 'target' in step && step.kind !== 'find';
  if (!first || !isLabel || [previous, next].some(({ certainty }) => certainty === 'unread')) {
    return undefined;
  }
  const acts = (part: Part) => part.readings.filter(([each]) => each?.kind !== 'read');
  const apart = acts(previous).flatMap((one) => acts(next).map((other) => [...one, ...other]));
  const isSure = [previous, next].some(({ certainty }) => certainty === 'sure');
  return {
    words: sourceOf(whole.words),
    readings: [first, ...apart, ...listed],
    certainty: isSure ? 'sure' : 'loose',
  };
}

function readClauses(clauses: Clause[], following: Clause | undefined, context: Context): Part[] {
  const parts: Part[] = [];
  let before: Words | undefined;
  for (const [at, said] of clauses.entries()) {
    const next = clauses[at + 1] ?? following;
    const clause = readLeadIn(said, context, next);
    if (!clause) {
      before = undefined;
      continue;
    }
    const scope = scopeFor(clause, context);
    parts.push(...(!scope && context.found ? [unusedFinding(context.found)] : []));
    const read = readClause(clause, scope ?? context).map((part) => ({
      ...part,
      words: sourceOf(clause.words),
    }));
    const [previous, only] = [parts.at(-1), read.length === 1 ? read[0] : undefined];
    const isOwn = /^(?:click|press|type|fill|name)$/.test(clause.verb ?? '') || clause.place;
    const whole =
      before && said.joint && !isOwn ? [...before, ...said.joint, ...clause.words] : undefined;
    const label = whole && previous && only && joinLabel(previous, only, clauseOf(whole), context);
    if (previous && only && says('again', trimCourtesy(clause.words))) {
      only.readings = [stepsOf(previous).slice(-1)];
      only.certainty = 'unread';
    }
    parts.splice(label ? -1 : parts.length, 1, ...(label ? [label] : read));
    before = label ? whole : only && !clause.place ? clause.words : undefined;
    const ends = (each?: Clause) => isWord(each?.said[0]?.key, 'click', 'submit');
    const within = ends(clause) || ends(next) || clause.place ? undefined : context.within;
    Object.assign(context, {
      found: undefined,
      tool: undefined,
      within,
      previous: parts.at(-1)?.readings[0]?.at(-1),
    });
  }
  return parts;
}

/** A sentence that cannot be followed is one part, whose steps only say what it permits. */
function unread(words: Words, parts: Part[]): Part {
  const steps = isQuestion(words)
    ? [{ kind: 'read', after: 'answered' } as const]
    : parts.flatMap(({ readings }) => readings[0] ?? []);
  return { words: sourceOf(words), readings: [steps], certainty: 'unread' };
}

/** Needs no page: where words can be divided in several ways, every reading is kept. */
export function parseGoal(goal: string, text?: string): Plan {
  const plan: Plan = { parts: [], forbidden: [] };
  const context: Context = { text };
  const sentences = sentencesOf(tokenise(goal)).map((words) => ({
    words,
    ...withoutBans(clausesOf(words)),
  }));
  let divisions = 0;
  for (const [at, { words, wanted, banned }] of sentences.entries()) {
    plan.forbidden.push(...banned);
    divisions += words.length ** 2;
    const parts =
      divisions > MOST_DIVISIONS
        ? undefined
        : readClauses(wanted, sentences[at + 1]?.wanted[0], context);
    const said = wanted.flatMap((clause) => clause.words);
    const isConditional = contains('condition', trimCourtesy(said.length > 0 ? said : words));
    plan.parts.push(...(parts && !isConditional ? parts : [unread(said, parts ?? [])]));
    context.within = undefined;
  }
  // "Find the cheapest flight. Don't book it." ends with a finding that nothing has used.
  return context.found ? { ...plan, parts: [...plan.parts, unusedFinding(context.found)] } : plan;
}
