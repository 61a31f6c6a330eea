import type { Task } from '../decide/decider';
import type { Goal, Instruction } from './action';
import { fromChinese } from './parse/chinese';
import { parseClause } from './parse/clause';
import { type Clause, clausesOf, isConditional, sentencesOf } from './parse/clauses';
import { Literals } from './parse/literals';
import { listings, type Scope } from './parse/scope';
import { ANY_VERB, startsWithVerb, VERBS } from './parse/verbs';

const NEGATION = new RegExp(
  `^(?:do not|don['’]?t|never|avoid|without) (?:(?:${VERBS.click}|${VERBS.tick}|${VERBS.choose}|touch|change|open)(?:t?ing)? (?:on )?)?(.+)$|^(?:leave|keep) (.+) (?:alone|unchanged|untouched|empty|blank|as it is)$`,
  'i',
);
const TRAILING_NEGATION = /,? (?=without \w+ing\b)|(?:, (?:and |but )?| but )not (?=\S)/i;
const PLACE = /^(?:in|on|for|under|within|inside|from|next to) [^,]+$/i;
const PLACE_THEN_VERB =
  /^((?:in|on|for|under) [^,]+?) (?=(?:click|type|enter|select|choose|tick|untick|press) )(.+)$/i;
const TOOL = new RegExp(`^(?:use|using) (.+?)(?: to (${ANY_VERB}.*))?$`, 'i');
const MEANS = /^.+? by (click|press|select|choos|tick|check|typ|enter|tapp|hitt|search)ing (.+)$/i;
const STEMS: Record<string, string> = { choos: 'choose', typ: 'type', tapp: 'tap', hitt: 'hit' };
const FINDING = /^(?:find|locate)(?: (.+))?$/i;
/** Looking through tabs, sections and menus is done for any target that is not showing. */
const LOOKING =
  /^(?:(?:expand|open|switch|look|go|browse|navigate|scroll|search)\b.* to (?:find|locate)|(?:navigate|look|browse|go) through .+)$/i;

/** Reads the clauses that only prepare the next one. Returns what is left to parse, if anything. */
function prepare(text: string, scope: Scope, hasNext: boolean): string | undefined {
  const [, place, placed] = PLACE_THEN_VERB.exec(text) ?? [];
  if (place || (hasNext && PLACE.test(text))) {
    scope.within = place ?? text;
    return placed;
  }
  const [, tool, use] = TOOL.exec(text) ?? [];
  if (tool && (use || hasNext)) {
    scope.tool = tool;
    return use;
  }
  const [, stem = '', means] = MEANS.exec(text) ?? [];
  if (means) {
    const sought = stem === 'search' ? FINDING.exec(text.replace(/ by .*/, ''))?.[1] : undefined;
    return `${STEMS[stem] ?? stem} ${means.replace(/^for it$/, `for ${sought ?? 'it'}`)}`;
  }
  const found = FINDING.exec(text) ?? /^copy (?!.* (?:into|to) )(.+)$/i.exec(text);
  if (hasNext && (found || LOOKING.test(text))) {
    scope.subject = found?.[1] ?? scope.subject;
    return undefined;
  }
  return text;
}

/** "Find the order from Bob and click Refund" means the Refund of that order. */
function withSubject(text: string, scope: Scope): Scope {
  const isAbout =
    scope.subject &&
    !/^\w+ (?:on )?it\b/.test(text) &&
    /^(?:click|press|tap|hit|tick) /i.test(text);
  return isAbout ? { ...scope, within: `for ${scope.subject}` } : scope;
}

/** "Click Save and close" may be one button or two instructions, and the page will tell. */
function joinLabel(previous: Instruction, next: Instruction, whole: string, scope: Scope): boolean {
  const [joined] = parseClause(whole, scope)[0]?.readings ?? [];
  const [action] = joined ?? [];
  const isLabel =
    action?.kind === 'click' ||
    action?.kind === 'tick' ||
    (action?.kind === 'set' && action.manner === 'choose');
  if (!joined || !isLabel || previous.readings.length === 0 || next.readings.length === 0) {
    return false;
  }
  const apart = previous.readings.flatMap((first) =>
    next.readings.map((second) => [...first, ...second]),
  );
  const listed = parseClause(whole, scope)[0]?.readings.slice(1) ?? [];
  previous.readings = [joined, ...apart, ...listed];
  previous.text = scope.literals.restore(whole);
  previous.loose ||= next.loose;
  return true;
}

function addClauses(goal: Goal, clauses: Clause[], scope: Scope, isLastSentence: boolean): void {
  let before: string | undefined;
  for (const [at, clause] of clauses.entries()) {
    const [wanted = '', spared] =
      NEGATION.test(clause.text) || /\b(?:all|every)\b/.test(clause.text)
        ? [clause.text]
        : clause.text.split(TRAILING_NEGATION);
    const negated = NEGATION.exec(spared ?? wanted);
    const banned = negated?.[1] ?? negated?.[2] ?? spared;
    const bannedNames = banned ? listings(banned.replaceAll(' or ', ' and ')).flat() : [];
    goal.forbidden.push(...bannedNames.map((name) => scope.literals.phrase(name)));
    if (negated && !spared) {
      // "Don't tick A and click B" may forbid both.
      const doubtful = clauses[at + 1]?.joint?.trim() === 'and';
      if (doubtful) {
        goal.instructions.push({ text: scope.literals.restore(clause.text), readings: [] });
      }
      continue;
    }
    const text = prepare(wanted, scope, at < clauses.length - 1 || !isLastSentence);
    if (text === undefined) {
      before = undefined;
      continue;
    }
    const parsed = parseClause(text, withSubject(text, scope)).map((part) => ({
      ...part,
      text: scope.literals.restore(text),
    }));
    const [previous, next] = [goal.instructions.at(-1), parsed[0]];
    const mayBeLabel =
      before && clause.joint && parsed.length === 1 && !/^(?:click|press|hit|tap) /.test(text);
    const whole = `${before}${clause.joint}${text}`;
    if (mayBeLabel && previous && next && joinLabel(previous, next, whole, scope)) {
      before = whole;
    } else {
      goal.instructions.push(...parsed);
      before = parsed.length === 1 ? text : undefined;
    }
    scope.subject = undefined;
    scope.tool = undefined;
    scope.within =
      scope.within && !/^(?:click|press|hit|tap|submit|save)/i.test(clauses[at + 1]?.text ?? '')
        ? scope.within
        : undefined;
  }
}

/** Needs no page: where words can be divided in several ways, every reading is kept. */
export function parseGoal(task: Pick<Task, 'goal' | 'vars' | 'text'>): Goal {
  const literals = new Literals();
  const sentences = sentencesOf(literals.mask(task.goal, Object.values(task.vars)));
  const goal: Goal = { instructions: [], forbidden: [] };
  const scope: Scope = { literals, text: task.text };
  for (const [at, said] of sentences.entries()) {
    const sentence = fromChinese(said);
    if (isConditional(sentence) || (sentence.endsWith('?') && !startsWithVerb(sentence))) {
      goal.instructions.push({ text: literals.restore(said), readings: [] });
    } else {
      addClauses(goal, clausesOf(sentence), scope, at === sentences.length - 1);
    }
    scope.within = undefined;
  }
  // "Find the cheapest flight. Don't book it." ends with a finding that nothing has used.
  if (scope.subject !== undefined) {
    goal.instructions.push({ text: `find ${literals.restore(scope.subject)}`, readings: [] });
  }
  return goal;
}
