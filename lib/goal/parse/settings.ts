import type { Pair, Reading, SetAction } from '../action';
import { wordSet } from '../words';
import { hasLiteral } from './literals';
import { FIELD_THEN_VALUE, fieldFirst, juxtaposed, pair, unplaced, valueFirst } from './pairs';
import { cuts, listings, type Scope } from './scope';

const VALUE_THEN_FIELD = /\s(?:into|in to|in|as|for|on|under|to)(?=\s)/;
const ANY_FIELD =
  /\s(?:into|in) (?:the )?(?:(?:text |input )?(?:fields|boxes|inputs)|form)(?: below)?$/i;
/** A piece that starts with one of these is a field of its own, even if the page lacks it. */
const FIELD_NOUNS = wordSet(`title body name description password email username subject message
  comment label priority date time phone address city country status type category quantity`);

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
    .filter((items) => manner === 'type' || !items.some(swallowsField))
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
