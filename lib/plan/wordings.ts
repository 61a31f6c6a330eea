/** One plan for words that can be taken in several ways. */
import { isOneOf } from '../is-one-of';
import { sourceOf } from '../language/tokens';
import { isReadStep, type Pair, type Plan, type RecordName, type Step } from '../protocol/plan';
import { readWish } from './read-wish';
import { wishIn } from './wishes';
import type { Words } from './words';

const MOST_READINGS = 40;

/** The readings of each wording in turn. If the first is more than one instruction, it stands alone. */
export function merged(plans: Plan[]): Plan {
  const read = plans.filter(({ parts }) => parts.every((part) => part.certainty !== 'unread'));
  const [plan = plans[0] as Plan] = read;
  const [part, more] = plan.parts;
  const readings = read.flatMap(({ parts }) => {
    const first = parts.slice(0, -1).flatMap(({ readings }) => readings[0] ?? []);
    return parts.at(-1)?.readings.map((steps) => [...first, ...steps]) ?? [];
  });
  return part && !more && read[1] ? { ...plan, parts: [{ ...part, readings }] } : plan;
}

/** A sentence that tells how things should be is also read by its names, and the words that are left. */
export function withWish(plan: Plan, sentence: Words): Plan {
  const wish = wishIn(sentence);
  const own = wish ? readWish(wish).slice(0, MOST_READINGS) : [];
  const [part, more] = plan.parts;
  const isRead = plan.parts.every(({ certainty }) => isOneOf(certainty, 'sure', 'loose'));
  if (own.length === 0 || (more && isRead) || isReadStep(part?.readings[0]?.[0])) {
    return plan;
  }
  // A statement's first word is no verb, though all of its words may be a label.
  const isPlain = (steps: Step[]) =>
    !wish?.subjectLength || steps.every(({ record, kind }) => !record && kind !== 'set');
  const said = part && !more && part.certainty !== 'unread' ? part.readings : [];
  const readings = isRead ? [...said, ...own] : [...own, ...said.filter(isPlain)];
  const certainty = isRead && part ? part.certainty : 'loose';
  // "Don't let guests edit" was read as a ban.
  const forbidden = said.length === 0 && wish?.isDenied ? [] : plan.forbidden;
  return { parts: [{ words: sourceOf(sentence), readings, certainty }], forbidden };
}

/** What looked like a remark may be the rest of a title or a value: "Help, it is stuck". The page decides. */
export function withEnding(plan: Plan, request: Words, ending: Words): Plan {
  const [said, tail] = [sourceOf(request), (ending[0]?.gap ?? '') + sourceOf(ending)];
  const isLast = (words = '') => !request.at(-1)?.literal && said.endsWith(` ${words}`);
  const longer = (name: RecordName) =>
    isLast(name.words) ? { ...name, words: name.words + tail } : [];
  const open = ({ value, ...pair }: Pair): Pair => ({
    ...pair,
    value: isLast(value.words)
      ? {
          ...value,
          words: value.words + tail,
          shorter: value.words,
          endsOpenly: !/\d/.test(value.words),
        }
      : value,
  });
  const ended = (step: Step): Step => ({
    ...step,
    ...(step.record && { record: [...step.record.flatMap(longer), ...step.record] }),
    ...('pairs' in step && step.by !== 'choosing' && { pairs: step.pairs.map(open) }),
  });
  const parts = plan.parts.map((part) => ({
    ...part,
    readings: part.readings.map((steps) => steps.map(ended)),
  }));
  return { ...plan, parts };
}
