import type { Action, Reading } from '../action';
import { clickReadings } from './clicks';
import { listings, type Scope, targetOf } from './scope';

const STATE =
  /^(.+) (?:is|are) (ticked|checked|selected|enabled|on|unticked|unchecked|disabled|off|not (?:ticked|checked))$/i;

function tickOnly(items: string[], scope: Scope): Reading {
  const except = items.map((item) => targetOf(item, scope));
  const others = targetOf('all checkboxes', scope);
  return [
    ...except.map((target): Action => ({ kind: 'tick', target, on: true })),
    { kind: 'tick', target: others, on: false, except, inTheirGroup: true },
  ];
}

export function tickReadings(verb: string, rest: string, scope: Scope): Reading[] {
  const way = /^(on|off) (.+)$|^(.+) (on|off)$/i.exec(rest);
  const needsWay = /^(?:turn|switch|toggle)$/.test(verb);
  if (needsWay && !way) {
    return verb === 'toggle' ? clickReadings('click', rest, scope) : [];
  }
  const text = (needsWay || /^off /.test(rest) ? (way?.[2] ?? way?.[3]) : undefined) ?? rest;
  const on = needsWay
    ? (way?.[1] ?? way?.[4])?.toLowerCase() === 'on'
    : !/^(?:un|de|dis)/.test(verb);
  const sole = on ? /^only (.+)$/.exec(text)?.[1] : undefined;
  if (sole) {
    return listings(sole).map((items) => tickOnly(items, scope));
  }
  const [wanted = text, spared] = text.split(
    /,? (?:except(?: for)?|apart from|other than|but(?: not)?) /i,
  );
  const except = spared
    ? listings(spared)
        .at(-1)
        ?.map((item) => targetOf(item, scope))
    : undefined;
  return listings(wanted.replace(/^everything$/, 'all checkboxes')).map((items) =>
    items.map((item) => ({ kind: 'tick', target: targetOf(item, scope), on, except })),
  );
}

/** "Make sure that News is ticked". */
export function stateReadings(rest: string, scope: Scope): Reading[] {
  const [, box, state] = STATE.exec(rest) ?? [];
  return box && state
    ? tickReadings(/^(?:un|dis|off|not)/i.test(state) ? 'untick' : 'tick', box, scope)
    : [];
}
