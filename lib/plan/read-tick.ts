import { entriesOf, says } from '../language/lexicon';
import type { Step, TickStep } from '../protocol/plan';
import { spreadOrdinals } from './read-click';
import { type Scope, targetOf } from './scope';
import { type Readings, setting } from './steps';
import { after, before, cuts, joined, listings, split, type Words } from './words';

export const EVERY_BOX = joined(...entriesOf('allBoxes'));

export function tick(words: Words, scope: Scope, more: Partial<TickStep>): TickStep {
  const target = targetOf(says('every', words) ? EVERY_BOX : words, scope);
  return { kind: 'set', by: 'ticking', target, on: true, after: 'holds', ...more };
}

export function ticking(rest: Words, scope: Scope, on: boolean, byMeaning?: boolean): Readings {
  const targets = (items: Words[]) => items.map((item) => targetOf(item, scope));
  const sole = on ? after('only', rest) : undefined;
  if (sole) {
    return listings(sole).map((items) => [
      ...items.map((item) => tick(item, scope, { on })),
      tick(EVERY_BOX, scope, { on: false, except: targets(items), inTheirGroup: true }),
    ]);
  }
  const [wanted = rest, spared] = cuts(rest, 'except')[0] ?? [];
  const except = spared && targets(split(spared, 'joint'));
  const lists = listings(spreadOrdinals(before('asDone', wanted) ?? wanted));
  return lists.map((items) => items.map((item) => tick(item, scope, { on, except, byMeaning })));
}

/** "News off", or "News is ticked". */
export function ticksByState(rest: Words, scope: Scope): Readings {
  const off = before('off', rest);
  const box = off ?? before('on', rest);
  return box?.length ? ticking(before('stateIs', box) ?? box, scope, !off, true) : [];
}

/** A form may keep a state in a list or in radios, with Yes and No, and have no box for it. */
export function withStatesChosen(readings: Readings): Readings {
  const isPlain = (step: Step): step is TickStep => 'on' in step && !step.isUnnamed && !step.except;
  const chosen = ({ target: field, on, record, setting: whose, byMeaning }: TickStep): Step => {
    const values = entriesOf(on ? 'statesOn' : 'statesOff');
    const pairs = values.map((words) => ({
      field,
      value: { words, onlyIn: 'option' as const, isState: byMeaning },
    }));
    return { ...setting('choosing', pairs), record, setting: whose };
  };
  const others = readings
    .filter((steps) => steps.some(isPlain))
    .map((steps) => steps.map((step) => (isPlain(step) ? chosen(step) : step)));
  return [...readings, ...others];
}
