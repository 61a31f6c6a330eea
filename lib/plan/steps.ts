import { contains } from '../language/lexicon';
import { isCapitalised, sourceOf } from '../language/tokens';
import type { PageOp } from '../protocol/ops';
import type {
  FieldStep,
  OpenStep,
  Pair,
  Part,
  PressStep,
  Step,
  Target,
  Value,
} from '../protocol/plan';
import { recalled, type Scope, targetOf } from './scope';
import { after, joined, type Words } from './words';

/** The ways to read some words, the likeliest first. */
export type Readings = Step[][];
/** The words that name a record, and the steps that change it. */
export type Change = [record: Words, changes: Step[]];
export type Parsed = Omit<Part, 'words'>;

export const sure = (readings: Readings): Parsed => ({ readings, certainty: 'sure' });
export const loose = (readings: Readings): Parsed => ({ readings, certainty: 'loose' });
export const guess = (readings: Readings): Parsed => ({ readings, certainty: 'guess' });
export const unread = (steps: Step[]): Parsed => ({ readings: [steps], certainty: 'unread' });

export const READ: Step = { kind: 'read', after: 'answered' };
export const NOTHING: Step = { kind: 'find', after: 'nothing' };

export function operation(op: PageOp, more: Partial<PressStep>): Step {
  return { kind: 'press', op, after: 'acted', ...more };
}

export function press(target: Target, op: PageOp = 'CLICK'): Step {
  const every = contains('every', target.words) || undefined;
  return operation(op, { target, permits: [{ control: target.words, every }] });
}

/** A noun is only a place to look, so it permits no commit. A name, written as one, permits its control. */
export function open(words: Words, scope: Scope, state?: OpenStep['state']): Step {
  const isName = words.some((word) => word.literal || isCapitalised(word));
  const permits = [{ control: sourceOf(words), isNoun: !isName || !!after('article', words) }];
  return { kind: 'open', target: targetOf(words, scope), state, after: 'finished', permits };
}

/** The clause itself as a control's name and row: "archive the message from Bob". */
export function asLabel({ said, rest }: { said: Words; rest: Words }, scope: Scope): Step[] {
  const target = targetOf(joined(said, recalled(rest, scope)), scope);
  return [{ kind: 'do', verb: sourceOf(said), target, after: 'finished' }];
}

export function send(verb: string, noun?: string, kind: 'do' | 'create' = 'do'): Step {
  return { kind, verb: verb.toLowerCase(), noun, after: 'finished' };
}

export function setting(by: FieldStep['by'], pairs: Pair[]): FieldStep {
  return { kind: 'set', by, pairs, after: 'holds' };
}

/** The steps, with more said of each value that they set. */
export function withMore(steps: Step[], more: Partial<Value>): Step[] {
  const changed = (pair: Pair) => ({ ...pair, value: { ...pair.value, ...more } });
  return steps.map((step) =>
    'pairs' in step ? { ...step, pairs: step.pairs.map(changed) } : step,
  );
}
