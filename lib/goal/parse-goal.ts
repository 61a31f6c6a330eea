import type { Task } from '../decide/decider';
import { onceFor } from '../once-for';
import type { Goal, Instruction } from './action';
import { fromChinese } from './parse/chinese';
import { repeatReading } from './parse/errands';
import { readLeadIn, withSubject } from './parse/lead-ins';
import { Literals } from './parse/literals';
import { withoutBans } from './parse/negations';
import { parseClause } from './parse/parse-clause';
import type { Scope } from './parse/scope';
import { type Clause, clausesOf, isConditional, sentencesOf } from './parse/split-goal';
import { startsWithVerb } from './parse/verbs';

/** No label goes on like this. */
const OWN_INSTRUCTION = /^(?:click|press|hit|tap) |^(?:type|enter|put|write) .+ into /;

/** A sentence can be divided in about as many ways as the square of its words. This is for all of them. */
const MOST_DIVISIONS = 400 ** 2;
const WORD = /[,;\p{sc=Han}]|[^\s,;\p{sc=Han}]+/gu;
/** Patterns that begin with white space would try again from each character of it. */
const LONG_GAP = /\s{80,}/g;

/** "Click Save and close" may be one button or two instructions, and the page will tell. */
function joinLabel(previous: Instruction, next: Instruction, whole: string, scope: Scope): boolean {
  const [joined, ...listed] = parseClause(whole, scope)[0]?.readings ?? [];
  const [action] = joined ?? [];
  // In "set Size to 4 and Order to 2", Order is a field.
  const setsAnother =
    next.loose === true && /^\S+(?: \S+)? to /.test(next.text) && joined?.length !== 1;
  const isLabel =
    action?.kind === 'click' ||
    action?.kind === 'tick' ||
    (action?.kind === 'set' && (action.manner === 'choose' || setsAnother));
  const isUnderstood = previous.readings.length > 0 && next.readings.length > 0;
  if (!joined || !isLabel || !isUnderstood) {
    return false;
  }
  const apart = previous.readings.flatMap((first) =>
    next.readings.map((second) => [...first, ...second]),
  );
  previous.readings = [joined, ...apart, ...listed];
  previous.text = scope.literals.restore(whole);
  previous.loose &&= next.loose;
  return true;
}

function unusedFinding({ literals, subject = '' }: Scope): Instruction {
  return { text: `find ${literals.restore(subject)}`, readings: [] };
}

function addClauses(goal: Goal, clauses: Clause[], scope: Scope, isLastSentence: boolean): void {
  let before: string | undefined;
  for (const [at, clause] of clauses.entries()) {
    const text = readLeadIn(clause.text, scope, at < clauses.length - 1 || !isLastSentence);
    if (text === undefined) {
      before = undefined;
      continue;
    }
    const about = withSubject(text, scope);
    if (!about) {
      goal.instructions.push(unusedFinding(scope));
    }
    const parsed = parseClause(text, about ?? scope).map((part) => ({
      ...part,
      text: scope.literals.restore(text),
    }));
    const [previous, next] = [goal.instructions.at(-1), parsed[0]];
    const repeated = repeatReading(text, previous, scope);
    if (repeated && next) {
      next.readings = [repeated, ...next.readings];
    }
    const mayBeLabel = before && clause.joint && parsed.length === 1 && !OWN_INSTRUCTION.test(text);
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
      scope.within &&
      !/^(?:click|press|hit|tap|submit|save|send|post)/i.test(clauses[at + 1]?.text ?? '')
        ? scope.within
        : undefined;
  }
}

/** Needs no page: where words can be divided in several ways, every reading is kept. */
export function parseGoal(task: Pick<Task, 'goal' | 'vars' | 'text'>): Goal {
  const literals = new Literals();
  const masked = literals.mask(task.goal, Object.values(task.vars));
  const sentences = sentencesOf(
    masked.replace(LONG_GAP, (gap) => (gap.includes('\n') ? '\n' : ' ')),
  );
  const goal: Goal = { instructions: [], forbidden: [] };
  const scope: Scope = { literals, text: task.text };
  let divisions = 0;
  for (const [at, said] of sentences.entries()) {
    const sentence = fromChinese(said);
    if (isConditional(sentence) || (sentence.endsWith('?') && !startsWithVerb(sentence))) {
      goal.instructions.push({ text: literals.restore(said), readings: [] });
    } else {
      const { wanted, banned } = withoutBans(clausesOf(sentence));
      goal.forbidden.push(...banned.map((name) => literals.phrase(name)));
      divisions += (sentence.match(WORD)?.length ?? 0) ** 2;
      if (divisions > MOST_DIVISIONS) {
        goal.instructions.push({ text: literals.restore(said), readings: [] });
      } else {
        addClauses(goal, wanted, scope, at === sentences.length - 1);
      }
    }
    scope.within = undefined;
  }
  // "Find the cheapest flight. Don't book it." ends with a finding that nothing has used.
  if (scope.subject !== undefined) {
    goal.instructions.push(unusedFinding(scope));
  }
  return goal;
}

/** A task's instructions, parsed once for its whole run. A question for a site has none. */
export const goalOf = onceFor(
  (task: Task): Goal => (task.isQuestion ? { instructions: [], forbidden: [] } : parseGoal(task)),
);
