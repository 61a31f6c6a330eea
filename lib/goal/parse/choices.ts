import type { Reading, SetAction } from '../action';
import { pathReading } from './clicks';
import { juxtaposed, pair, unplaced, valueFirst } from './pairs';
import { cuts, listings, type Scope, targetOf } from './scope';

const CHOICE_THEN_FIELD = /\s(?:from|in|as|for|on|under|with|using)(?=\s)/;

function choice(item: string, field: string | undefined, scope: Scope): SetAction {
  const inScope = field ? pair(field, item, scope) : unplaced(item, scope);
  const others = field
    ? []
    : [...valueFirst(item, scope, CHOICE_THEN_FIELD), ...juxtaposed(item, scope)];
  return { kind: 'set', manner: 'choose', pairs: [inScope, ...others] };
}

export function choiceReadings(rest: string, scope: Scope): Reading[] {
  if (/^(?:nothing|none)$/.test(rest)) {
    return [[{ kind: 'tick', target: targetOf('all checkboxes', scope), on: false }], []];
  }
  const path = rest.split(/\s*[>→›]\s*/);
  const sharingAField = cuts(rest, CHOICE_THEN_FIELD).flatMap(([items, field]) =>
    listings(items)
      .slice(1)
      .map((list) => list.map((item) => choice(item, field, scope))),
  );
  const [whole = [], ...lists] = listings(rest).map((list) =>
    list.map((item) => choice(item, undefined, scope)),
  );
  const followed = path.length > 1 && path.every(Boolean) ? [pathReading(path, scope)] : [];
  return [
    ...(followed.length > 0 ? [[choice(rest, scope.tool ?? 'list', scope)]] : [whole]),
    ...followed,
    ...sharingAField,
    ...lists,
  ];
}
