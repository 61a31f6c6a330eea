import type { Action, ClickAction, Reading } from '../action';
import { keyOf } from './keys';
import { cuts, listings, type Scope, targetOf } from './scope';

const COUNTS = ['once', 'twice', 'three times', 'four times', 'five times'];
const REPEATED = new RegExp(`^(.+) (${COUNTS.join('|')}|\\d\\d? times)$`, 'i');
const OWNED = /^(\S+(?: \S+)?)['’]s (\w+)$/;
const PURPOSE =
  / (?:in order )?to (?:close|open|delete|remove|save|submit|send|continue|finish|confirm|dismiss|expand|see|show|reveal|proceed|mark|start|log in|sign in)\b.*$/;

function opOf(verb: string): ClickAction['op'] {
  if (/^double/.test(verb)) {
    return 'DOUBLE_CLICK';
  }
  if (/^right/.test(verb)) {
    return 'RIGHT_CLICK';
  }
  return /^(?:hover|mouse)/.test(verb) ? 'HOVER' : 'CLICK';
}

function mannerOf(verb: string): ClickAction['manner'] {
  if (verb === 'expand' || verb === 'collapse' || verb === 'focus') {
    return verb;
  }
  return / (?:to|into)$|^(?:open|visit|view)$/.test(verb) ? 'place' : undefined;
}

function keyReadings(text: string, scope: Scope): Reading[] {
  const places: [string, string?][] = [[text], ...cuts(text, /\s(?:in|on)(?=\s)/)];
  return places.flatMap(([words, place]) => {
    const key = keyOf(scope.literals.restore(words));
    return key
      ? [[{ kind: 'press', key, target: place ? targetOf(place, scope) : undefined }]]
      : [];
  });
}

export function clickReadings(verb: string, rest: string, scope: Scope): Reading[] {
  const [, once = rest, count = 'once'] = REPEATED.exec(rest) ?? [];
  const times = COUNTS.indexOf(count.toLowerCase()) + 1 || Number.parseInt(count, 10);
  const said = once
    .replace(/,? in (?:that |this )?order$/, '')
    .replace(/^(?:on|over|into|in|inside|up) (?=\S)/, '');
  const text = said === 'it' && scope.subject ? scope.subject : said;
  const click = (item: string): Action => ({
    kind: 'click',
    op: opOf(verb),
    target: targetOf(item, scope),
    manner: mannerOf(verb),
  });
  const keys = /^(?:press|hit|push|tap)$/.test(verb) ? keyReadings(text, scope) : [];
  const path = text.split(/\s*[>→›]\s*/);
  const clicks = [
    ...listings(text).map((items) => items.map(click)),
    ...(OWNED.test(text) ? [[click(text.replace(OWNED, 'the $2 of $1'))]] : []),
    ...(PURPOSE.test(text) ? [[click(text.replace(PURPOSE, ''))]] : []),
    ...(path.length > 1 && path.every(Boolean) ? [pathReading(path, scope)] : []),
  ];
  return [...keys, ...clicks].map((reading) => Array.from({ length: times }, () => reading).flat());
}

/** "File > Export > PDF". */
export function pathReading(path: string[], scope: Scope): Reading {
  return path.map((item, at) => ({
    kind: 'click',
    op: 'CLICK',
    target: targetOf(item, scope),
    manner: at < path.length - 1 ? 'expand' : undefined,
  }));
}

/** The clause itself as a control's name and row: "archive the message from Bob". */
export function asLabel(verb: string, rest: string, scope: Scope): Reading {
  const object = scope.subject ? rest.replace(/^it\b/, scope.subject) : rest;
  return [
    { kind: 'click', op: 'CLICK', manner: 'verb', target: targetOf(`${verb} ${object}`, scope) },
  ];
}
