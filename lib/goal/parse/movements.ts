import type { Reading } from '../action';
import { cuts, type Scope, targetOf } from './scope';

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

export function uploadReadings(rest: string, scope: Scope, { sends = false } = {}): Reading[] {
  const places: [string, string?][] = cuts(rest, /\s(?:to|as|into|in|using|with|for)(?=\s)/);
  return [...places, [rest] as [string, string?]].map(([file, place]) => [
    {
      kind: 'upload',
      file: scope.literals.restore(file),
      sends,
      target: place ? targetOf(place, scope) : undefined,
    },
  ]);
}
