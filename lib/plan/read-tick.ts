import { entriesOf, says } from '../language/lexicon';
import { tokenise } from '../language/tokens';
import type { Step, TickStep } from '../protocol/plan';
import { spreadOrdinals } from './read-click';
import { after, before, cuts, listings, type Scope, split, targetOf, type Words } from './words';

export function tick(
  words: Words,
  on: boolean,
  scope: Scope,
  more: Partial<TickStep> = {},
): TickStep {
  const boxes = says('every', words) ? EVERY_BOX : words;
  return {
    kind: 'set',
    by: 'ticking',
    target: targetOf(boxes, scope),
    on,
    after: 'holds',
    ...more,
  };
}

export const EVERY_BOX = tokenise(entriesOf('allBoxes').join());

export function ticking(rest: Words, on: boolean, scope: Scope, byMeaning?: boolean): Step[][] {
  const targets = (items: Words[]) => items.map((item) => targetOf(item, scope));
  const sole = on ? after('only', rest) : undefined;
  if (sole) {
    return listings(sole).map((items) => [
      ...items.map((item) => tick(item, true, scope)),
      tick(EVERY_BOX, false, scope, { except: targets(items), inTheirGroup: true }),
    ]);
  }
  const [wanted = rest, spared] = cuts(rest, 'except')[0] ?? [];
  const except = spared && targets(split(spared, 'joint'));
  return listings(spreadOrdinals(before('asDone', wanted) ?? wanted)).map((items) =>
    items.map((item) => tick(item, on, scope, { except, byMeaning })),
  );
}

/** "News off", or "News is ticked". */
export function ticksByState(rest: Words, scope: Scope): Step[][] {
  const off = before('off', rest);
  const box = off ?? before('on', rest);
  return box?.length ? ticking(before('stateIs', box) ?? box, !off, scope, true) : [];
}
