import { begins, contains, says, wordFor } from '../language/lexicon';
import { sourceOf, textOf } from '../language/tokens';
import { type Scope, targetOf } from './scope';
import { NOTHING, operation, type Readings } from './steps';
import { after, before, cuts, split, type Words } from './words';

export function waiting(rest: Words): Readings {
  if (rest.length === 0 || says('aMoment', rest)) {
    return [[NOTHING]];
  }
  const awaited = after('until', rest);
  const gone = before('disappears', awaited ?? rest);
  const words = gone ?? before('appears', awaited ?? rest) ?? awaited;
  const state = gone ? 'gone' : 'shown';
  return words?.length ? [[{ kind: 'find', target: targetOf(words), after: state }]] : [];
}

export function scrolling(rest: Words): Readings {
  const parts = split(rest, 'scrollWay').filter((part) => part.length > 0);
  const [first, ...others] = parts.filter((part) => !says('place', part));
  const saysMore = others.some(({ length }) => length > 2) || contains('joint', rest);
  if ((rest.length > 0 && !contains('scrollWay', rest)) || saysMore) {
    return [];
  }
  const op = contains('upwards', rest) ? 'SCROLL_UP' : 'SCROLL_DOWN';
  const target = first && targetOf(after('place', first) ?? first);
  return [[{ kind: 'go', op, target, after: contains('toEnd', rest) ? 'finished' : 'acted' }]];
}

export function dragging(rest: Words, scope: Scope): Readings {
  return cuts(rest, 'onto').map(([item, place]) => [
    operation('DRAG', { target: targetOf(item, scope), onto: targetOf(place, scope) }),
  ]);
}

/** An attached file is only chosen. An uploaded one has also been sent. */
export function uploading(rest: Words, scope: Scope, after: 'acted' | 'finished'): Readings {
  return [...cuts(rest, 'filePlace'), [rest]].map(([name = [], place]) => {
    const [file, target] = [{ words: sourceOf(name) }, place && targetOf(place, scope)];
    return [
      { kind: 'set', by: 'uploading', file, target, after, permits: [{ verb: wordFor('attach') }] },
    ];
  });
}

const FILE_NAME = /^[^@]+\.\p{L}\w{1,4}$/u;

/** "Pick a.csv" is said of a file chooser after "click Browse", and "pick the file a.csv" may be. */
export function withFileChoice(others: Readings, rest: Words, scope: Scope): Readings {
  const [name = [], isFile] = [after('theFile', rest) ?? rest, begins('theFile', rest)];
  const isChoosing = contains('choosesFile', scope.previous?.target?.words ?? '');
  const file =
    (name.length === 1 || isChoosing) && FILE_NAME.test(textOf(name.slice(-1)))
      ? uploading(name, {}, 'acted')
      : [];
  return isChoosing ? [...file, ...others] : [...others, ...(isFile ? file : [])];
}

/** "Dismiss the dialog", `answer the prompt with "Ann"`, or a bare "confirm". */
export function answering(words: Words): Readings {
  const accepted = says('saysYes', words) ? [] : after('accept', words);
  const about = accepted ?? after('dismiss', words) ?? [];
  const [dialog = about, reply] = cuts(about, 'with')[0] ?? [];
  const isNamed = says('dialog', dialog) && (accepted || !says('pronoun', dialog));
  const value = { words: accepted ? (reply ? `accept:${sourceOf(reply)}` : 'accept') : 'dismiss' };
  const permits = accepted && [{ verb: wordFor('accept') }];
  return isNamed || accepted?.length === 0 ? [[operation('DIALOG', { value, permits })]] : [];
}
