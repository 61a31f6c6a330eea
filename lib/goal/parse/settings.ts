import type { Pair, Reading, SetAction } from '../action';
import { wordSet } from '../words';
import { hasLiteral, isLiteral } from './literals';
import { cuts, listings, type Scope, targetOf, valueFrom } from './scope';

const VALUE_THEN_FIELD = /\s(?:into|in to|in|as|for|on|under|to)(?=\s)/;
const CHOICE_THEN_FIELD = /\s(?:from|in|as|for|on|under|with|using)(?=\s)/;
const FIELD_THEN_VALUE = /\s(?:to|with|as|is|of|set to)(?=\s)|\s*=|:(?=\s)/;
const ANY_FIELD =
  /\s(?:into|in) (?:the )?(?:(?:text |input )?(?:fields|boxes|inputs)|form)(?: below)?$/i;
const MOST_WORDS_OF_A_FIELD = 4;
/** A piece that starts with one of these is a field of its own, even if the page lacks it. */
const FIELD_NOUNS = wordSet(`title body name description password email username subject message
  comment label priority date time phone address city country status type category quantity`);

function pair(field: string | undefined, value: string, scope: Scope): Pair {
  return { field: field ? targetOf(field, scope) : undefined, value: valueFrom(value, scope) };
}

/** With no field of its own, a value goes where the sentence began: "In Notes, write…". */
function unplaced(value: string, scope: Scope): Pair {
  const field = scope.tool ?? scope.within?.replace(/^\S+ /, '');
  return pair(field, value, scope.tool ? scope : { ...scope, within: undefined });
}

/** "title Crash on start": the field's name is the first word, or the first two… */
function juxtaposed(text: string, scope: Scope): Pair[] {
  const named = /^(?:named|called|titled|entitled) (.+)$/i.exec(text);
  if (named?.[1]) {
    const fields = /^(?:named|called)/i.test(text) ? ['name', 'title'] : ['title', 'name'];
    return fields.map((field) => pair(field, named[1] ?? '', scope));
  }
  const all = cuts(text, /\s+/).slice(0, MOST_WORDS_OF_A_FIELD + 1);
  const beforeLiteral = all.filter(([, value]) => isLiteral(value));
  return (beforeLiteral.length > 0 ? beforeLiteral : all)
    .filter(
      ([field, value]) => !field.endsWith(',') && !/^(?:to|with|as|is|of|set to|=) /.test(value),
    )
    .map(([field, value]) => pair(field, value, scope));
}

export function fieldFirst(text: string, scope: Scope): Pair[] {
  const marked = cuts(text, FIELD_THEN_VALUE).map(([field, value]) => pair(field, value, scope));
  const reversed = cuts(text, /\sas(?=\s)/).map(([value, field]) => pair(field, value, scope));
  return [...marked, ...reversed, ...juxtaposed(text, scope)];
}

function valueFirst(text: string, scope: Scope, separator: RegExp): Pair[] {
  return cuts(text, separator).flatMap(([value, field]) => {
    // In `the password "x" into both fields`, the words before the quotation only say what it is.
    const quoted = /^(?:the|an?|my|your) [\w ]+ (\S)$/.exec(value)?.[1];
    const isIntroduced =
      quoted && isLiteral(quoted) && !/\b(?:of|in|from|for|with|to)\b/.test(value);
    return [pair(field, isIntroduced ? quoted : value, scope)];
  });
}

function swallowsField(item: string): boolean {
  const pieces = listings(item).at(-1) ?? [];
  return pieces.slice(1).some((piece) => {
    const [first = '', ...rest] = piece.replace(/^(?:the|an?) /, '').split(' ');
    return rest.length > 0 && (FIELD_NOUNS.has(first.toLowerCase()) || / (?:to|into) /.test(piece));
  });
}

/** Several fields in one breath. The more of them the page has, the likelier the reading. */
export function settingReadings(
  text: string,
  manner: SetAction['manner'],
  pairsOf: (item: string) => Pair[],
): Reading[] {
  const readings = listings(text)
    .reverse()
    .filter((items) => !items.slice(0, manner === 'type' ? 0 : undefined).some(swallowsField))
    .map((items) =>
      items.map((item): SetAction => ({ kind: 'set', manner, pairs: pairsOf(item) })),
    );
  return readings.filter((reading) => reading.every((action) => action.pairs.length > 0));
}

export function typingReadings(verb: string, rest: string, scope: Scope): Reading[] {
  const text = rest.replace(/^in /, '').replace(ANY_FIELD, '');
  const hasForm = /^(?:the )?form(?: with:?| using|:) (.+)$/i.exec(text)?.[1];
  if (hasForm) {
    return settingReadings(hasForm, 'any', (item) => fieldFirst(item, scope));
  }
  const readings = settingReadings(text, 'type', (item) => {
    const placed = valueFirst(item, scope, VALUE_THEN_FIELD);
    if (/^fill/i.test(verb)) {
      return [...fieldFirst(item, scope), ...placed];
    }
    const isPlaced = / (?:into|in|as) /.test(item);
    const isNamed =
      !isPlaced &&
      (hasLiteral(item) || /^(?:the|my) /.test(item) || FIELD_NOUNS.has(item.split(' ')[0] ?? ''));
    const alone = !isPlaced && item === text ? [unplaced(item, scope)] : [];
    // "The total price" is a description, where "the name Ann" is a field and its value.
    const named = (isNamed ? juxtaposed(item, scope) : []).filter(
      ({ value }) =>
        !/^the /.test(item) || value.tokens[0]?.literal || /^[^a-z]|[\d@]/.test(value.text),
    );
    return [...placed, ...named, ...alone];
  });
  // "A into X and B into Y" is never one value, whichever fields the page has.
  const [most = []] = readings;
  const isPlain = most.length > 1 && text.split(/ into /).length > most.length;
  return isPlain ? [most] : readings;
}

export function changeReadings(verb: string, rest: string, scope: Scope): Reading[] {
  if (/^(?:clear|empty)$/i.test(verb)) {
    return listings(rest).map((items) =>
      items.map((item) => ({ kind: 'set', manner: 'type', pairs: [pair(item, '', scope)] })),
    );
  }
  const several = /^(.+s) to (?:[a-z ]+ )?[[(]?(-?\d+(?:(?:, ?| and |, and )-?\d+)+)[\])]?$/i.exec(
    rest,
  );
  const inTurn = (several?.[2]?.match(/-?\d+/g) ?? []).map(
    (value, at): SetAction => ({
      kind: 'set',
      manner: 'any',
      pairs: [pair(`${at + 1}th ${several?.[1]}`, value, scope)],
    }),
  );
  const readings = settingReadings(rest, 'any', (item) => {
    const marked = cuts(
      item
        .replace(/ until it (?:reads|shows|says) /, ' to ')
        .replace(/^the (?:text|value|contents?) (?:in|of) /, '')
        .replace(/ from \S+(?= to )/, ''),
      FIELD_THEN_VALUE,
    );
    return marked.map(([field, value]) => pair(field, value, scope));
  });
  return inTurn.length > 0 && / and |, |\[/.test(rest) ? [inTurn, ...readings] : readings;
}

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

/** "File > Export > PDF". */
export function pathReading(path: string[], scope: Scope): Reading {
  return path.map((item, at) => ({
    kind: 'click',
    op: 'CLICK',
    target: targetOf(item, scope),
    manner: at < path.length - 1 ? 'expand' : undefined,
  }));
}
