import type { Action, ClickAction, Reading } from '../action';
import { keyOf } from './keys';
import { cuts, listings, type Scope, targetOf } from './scope';
import { pathReading } from './settings';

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

export function scrollReadings(rest: string, scope: Scope): Reading[] {
  const way = /\b(?:up|top|down|bottom|end)\b/i;
  const op = /\b(?:up|top)\b/i.test(rest) ? 'SCROLL_UP' : 'SCROLL_DOWN';
  const toEnd = /\b(?:top|bottom|end|all the way)\b/i.test(rest);
  const [first = '', ...others] = rest
    .split(
      /\b(?:all the way|(?:to )?(?:the )?(?:very )?(?:top|bottom|end)(?: of)?|up|down|a bit|a little|once)\b/i,
    )
    .map((part) => part.trim().replace(/^(?:in|inside) /, ''))
    .filter((part) => part && !/^(?:the |this )?page$/i.test(part));
  if (/^(?:to|until) /.test(first)) {
    return [
      [
        {
          kind: 'wait',
          text: scope.literals.restore(first.replace(/^(?:to|until(?: you see)?) /, '')),
        },
      ],
    ];
  }
  if ((rest && !way.test(rest)) || others.some((part) => part.split(' ').length > 2)) {
    return [];
  }
  return [[{ kind: 'scroll', op, toEnd, target: first ? targetOf(first, scope) : undefined }]];
}

export function waitReadings(rest: string, scope: Scope): Reading[] {
  if (
    /^(?:|a (?:moment|bit|second)|(?:for|until) (?:it|the page|the results?)(?: to load| loads?)?)$/i.test(
      rest,
    )
  ) {
    return [[{ kind: 'wait' }]];
  }
  const awaited =
    /^(?:for|until|till) (?:you see |the page (?:says|shows) |the (?:text|message|word) |the )?(.+?)(?: (?:button|link|message|text))?(?: (?:to |is )?(appears?|shows? up|shows?|shown|visible|loads?|disappears?|gone|go(?:es)? away))?$/i.exec(
      rest,
    );
  const gone = /^(?:dis|go)/i.test(awaited?.[2] ?? '');
  return awaited?.[1] ? [[{ kind: 'wait', text: scope.literals.restore(awaited[1]), gone }]] : [];
}

export function dragReadings(rest: string, scope: Scope): Reading[] {
  return cuts(rest, /\s(?:and drop it )?(?:onto|on to|into|to|on|over|inside|in)(?=\s)/).map(
    ([item, place]) => [
      { kind: 'drag', target: targetOf(item, scope), onto: targetOf(place, scope) },
    ],
  );
}

export function uploadReadings(rest: string, scope: Scope): Reading[] {
  const places: [string, string?][] = cuts(rest, /\s(?:to|as|into|in|using|with|for)(?=\s)/);
  return [...places, [rest] as [string, string?]].map(([file, place]) => [
    {
      kind: 'upload',
      file: scope.literals.restore(file),
      target: place ? targetOf(place, scope) : undefined,
    },
  ]);
}
