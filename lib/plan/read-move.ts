import { begins, contains, says, wordFor } from '../language/lexicon';
import { sourceOf } from '../language/tokens';
import type { Step } from '../protocol/plan';
import { after, before, cuts, type Scope, split, targetOf, type Words } from './words';

export function waiting(rest: Words): Step[][] {
  if (rest.length === 0 || says('aMoment', rest)) {
    return [[{ kind: 'find', after: 'nothing' }]];
  }
  const awaited = after('until', rest) ?? rest;
  const gone = before('disappears', awaited);
  const words = gone ?? before('appears', awaited) ?? (awaited === rest ? [] : awaited);
  return words.length > 0
    ? [[{ kind: 'find', target: targetOf(words), after: gone ? 'gone' : 'shown' }]]
    : [];
}

export function scrolling(rest: Words, scope: Scope): Step[][] {
  const [first, ...others] = split(rest, 'scrollWay').filter(
    (part) => part.length > 0 && !says('place', part),
  );
  if (first && begins('until', first)) {
    return waiting(first);
  }
  if ((rest.length > 0 && !contains('scrollWay', rest)) || others.some((part) => part.length > 2)) {
    return [];
  }
  const op = contains('upwards', rest) ? 'SCROLL_UP' : 'SCROLL_DOWN';
  const target = first && targetOf(after('place', first) ?? first, scope);
  return [[{ kind: 'go', op, target, after: contains('toEnd', rest) ? 'finished' : 'acted' }]];
}

export function dragging(rest: Words, scope: Scope): Step[][] {
  return cuts(rest, 'onto').map(([item, place]) => [
    {
      kind: 'press',
      op: 'DRAG',
      target: targetOf(item, scope),
      onto: targetOf(place, scope),
      after: 'acted',
    },
  ]);
}

/** An attached file is only chosen. An uploaded one has also been sent. */
export function uploading(rest: Words, scope: Scope, isSent: boolean): Step[][] {
  const places: [Words, Words?][] = [...cuts(rest, 'filePlace'), [rest]];
  return places.map(([file, place]) => [
    {
      kind: 'set',
      by: 'uploading',
      file: { words: sourceOf(file) },
      target: place && targetOf(place, scope),
      after: isSent ? 'finished' : 'acted',
    },
  ]);
}

/** "Dismiss the dialog", `answer the prompt with "Ann"`, or a bare "confirm". */
export function answering(words: Words): Step[][] {
  const accepted = after('accept', words);
  const about = accepted ?? after('dismiss', words);
  const [dialog = about, reply] = cuts(about ?? [], 'with')[0] ?? [];
  const isDialog =
    dialog &&
    (dialog.length === 0
      ? accepted
      : says('dialog', dialog) && (accepted || !says('pronoun', dialog)));
  const answer = accepted ? (reply ? `accept:${sourceOf(reply)}` : 'accept') : 'dismiss';
  return isDialog
    ? [
        [
          {
            kind: 'press',
            op: 'DIALOG',
            value: { words: answer },
            after: 'acted',
            permits: accepted && [{ verb: wordFor('accept') }],
          },
        ],
      ]
    : [];
}
