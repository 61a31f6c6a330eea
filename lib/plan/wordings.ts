/** One plan for words that can be taken in several ways. */
import { sourceOf } from '../language/tokens';
import type { Pair, Plan, RecordName, Step } from '../protocol/plan';
import type { Words } from './words';

/** The readings of each wording in turn. One that is more than one instruction stands alone. */
export function merged(plans: Plan[]): Plan {
  const read = plans.filter(({ parts }) => parts.every((part) => part.certainty !== 'unread'));
  const [plan = plans[0] as Plan] = read;
  const [part, more] = plan.parts;
  const readings = read.flatMap(({ parts: [own, next] }) => (next ? [] : (own?.readings ?? [])));
  return part && !more && read[1] ? { ...plan, parts: [{ ...part, readings }] } : plan;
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
