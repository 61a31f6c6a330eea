/** The readings of an instruction as a change to a record's fields. */
import { kindNamed } from '../language/controls';
import { begins, contains, isWord, says, tableOf, wordFor } from '../language/lexicon';
import { statesOf } from '../language/records';
import { isPossessive, singular } from '../language/terms';
import { isCapitalised, quote, textOf, tokenise } from '../language/tokens';
import type { Step } from '../protocol/plan';
import { type Clause, clauseOf } from './clauses';
import { fieldFirst, implied, pair } from './pairs';
import { readClause } from './read-clause';
import { tick } from './read-tick';
import { type Readings, setting } from './steps';
import { after, cuts, isLiteral, isName, joined, trimCourtesy, type Words } from './words';

/** The words that name a record, and the steps that change it. */
export type Change = [record: Words, changes: Step[]];

const isChange = (step: Step) => step.kind === 'set' && step.after === 'holds';

/** The clause's readings that only set fields. */
export function settingsIn(words: Words): Readings {
  const [parsed, more] = readClause(clauseOf(words), {});
  return parsed && !more ? parsed.readings.filter((steps) => steps.every(isChange)) : [];
}

/** The ways to take a record out of "the city of Ann to Oslo", "Ann's city to Oslo" or "the city to Oslo for Ann". */
function withoutRecord(rest: Words): [record: Words, left: Words][] {
  const ofRecord = cuts(rest, 'to').flatMap(([head]) =>
    cuts(head, 'belongs').map(([field, record]) => [
      record,
      joined(field, rest.slice(head.length)),
    ]),
  );
  const at = rest.findIndex(({ source }) => isPossessive(source));
  const owner = rest[at] && tokenise(rest[at].source.slice(0, -2));
  const owned = owner ? [[joined(rest.slice(0, at), owner), rest.slice(at + 1)]] : [];
  const placed = cuts(rest, 'recordPlace')
    // In "set Title to Dinner in Lisbon", all of that is the title.
    .filter(
      ([left, record]) =>
        !isWord(rest[left.length], 'inside') ||
        [rest, record].some((each) => begins('article', each)),
    )
    .map(([left, record]) => [record, left]);
  // "The Alpha project description to A".
  const [head = []] = cuts(rest, 'to')[0] ?? [];
  const name = head.findLastIndex(isName);
  const lengths =
    name < 0 || at >= 0 || ofRecord.length > 0 || !begins('article', head)
      ? []
      : [name + 2, name + 1];
  const compound = lengths
    .filter((length) => length < head.length)
    .map((length) => [head.slice(0, length), rest.slice(length)]);
  return [...ofRecord, ...owned, ...placed, ...compound] as [Words, Words][];
}

/** "In the Alpha project, close Jam" is about "Jam in the Alpha project". */
export const inPlace = (record: Words, place?: Words) =>
  place ? joined(record, wordFor('holderLink'), place) : record;

const choice = (value: Words) => setting('choosing', [{ value: pair([], value, {}).value }]);

/** "assign Jam to Bob", "mark Jam as paid", "make Ann an admin", "give Ann the role Editor". */
function objectFirst(verb: string, rest: Words): Change[] {
  const fields = tableOf('fieldVerb').get(verb)?.split('/') ?? [];
  const renames = says('nameFields', fields[0] ?? '');
  const named = (said: Words): Step => {
    // A new name that begins with a capital is a title, whatever its words.
    const isTitle = renames && isCapitalised(said[0]) && !contains('remark', said);
    const value = isTitle ? tokenise(quote(textOf(trimCourtesy(said)))) : said;
    const pairs = fields.map((field) => pair(joined(field), value, {}));
    const unnamed = { value: pair([], value, {}).value };
    return { ...setting('any', renames ? [...pairs, unnamed] : pairs), renames };
  };
  const linked = (link: 'to' | 'valueLink', step: (value: Words) => Step) =>
    cuts(rest, link).map(([record, value]): Change => [record, [step(value)]]);
  const halves = [...rest.keys()]
    .slice(1)
    .map((at) => [rest.slice(0, at), rest.slice(at)] as const);
  const made = halves.flatMap(([record, value]): Change[] => {
    const bare = after('article', value) ?? value;
    if (isWord(verb, 'gives')) {
      return bare === value ? [] : [[record, [setting('any', fieldFirst(bare, {}))]]];
    }
    const isValue = bare !== value || value.length === 1;
    const contrary = tableOf('contraries').get(textOf(bare));
    const unticked = contrary ? [tick(joined(contrary), {}, { on: false, isWhole: true })] : [];
    const steps = isWord(verb, 'makes') && isValue ? [choice(bare), ...unticked] : [];
    return steps.map((step) => [record, [step]]);
  });
  // "Make Ann the owner of Jam".
  const holders = isWord(verb, 'makes') ? halves.filter(([, role]) => begins('article', role)) : [];
  const appointed = holders.flatMap(([value, role]) =>
    cuts(role, 'ownerLink').map(
      ([field, record]): Change => [record, [setting('any', [pair(field, value, {})])]],
    ),
  );
  return [
    ...appointed,
    ...(fields.length > 0 ? linked('to', (value) => named(withoutArticle(value))) : []),
    ...(isWord(verb, 'valueVerb')
      ? linked('valueLink', (value) => choice(withoutArticle(value)))
      : []),
    ...made,
  ];
}

export const withoutArticle = (words: Words) =>
  /^\p{Ll}/u.test(words[0]?.source ?? '') ? (after('article', words) ?? words) : words;

/** A verb that a page has no button for may be a state: "close" is Closed, "deactivate" is not Active. */
export function statesFor(verb: string): Step[] {
  const boxes = tableOf('boxVerb').get(verb) ?? '';
  const states = statesOf(verb).map((state) => joined(state));
  const ticks = (names: Words[], on: boolean) => names.map((name) => tick(name, {}, { on }));
  const names = boxes.replace('-', '').split('/').filter(Boolean);
  return [
    setting(
      'choosing',
      states.flatMap((state) => implied('stateFields', state, {})),
    ),
    ...ticks(
      names.map((name) => joined(name)),
      !boxes.startsWith('-'),
    ),
    ...ticks([...states, joined(verb)], true),
  ];
}

/** `comment "Fixed" on Jam`, `comment on Jam saying Fixed`, `add a note to Jam: Fixed`. */
export function remarksOf({ words }: Clause): Change[] {
  const rest = after('addsRemark', words) ?? after('remarkVerb', words) ?? [];
  const addressed = begins('relation', rest) ? rest.slice(1) : [];
  const textFirst = [...cuts(rest, 'belongs'), ...cuts(rest, 'to')].filter(([text]) =>
    isLiteral(text),
  );
  const recordFirst = [...cuts(addressed, 'saying'), ...cuts(addressed, 'with')].slice(0, 1);
  const all = [...textFirst.map(([text, record]) => [record, text] as const), ...recordFirst];
  return all.map(([record, text]) => [
    record,
    [setting('typing', implied('remarkFields', text, {}))],
  ]);
}

/** "Add the tag urgent to Jam", "add urgent to the tags of Jam", "tag Jam with urgent". */
function additionsOf(verb: string, rest: Words): Change[] {
  const joining = (field: Words, said: Words): Step[] => {
    const noun = singular(field.at(-1)?.key ?? '');
    const pairs = [noun, `${noun.replace(/y$/, 'ie')}s`].map((name) =>
      pair(joined(name), said, {}),
    );
    const step = setting(
      'any',
      pairs.map((each) => ({ ...each, value: { ...each.value, joins: true } })),
    );
    return [step];
  };
  const isField = (words: Words) => says('listField', after('article', words) ?? words);
  const [tagged = [], tag] = [...cuts(rest, 'with'), ...cuts(rest, 'as')].at(-1) ?? [];
  if (tag && tableOf('tagVerb').has(verb)) {
    return [[tagged, joining(joined(verb), tag)]];
  }
  return (isWord(verb, 'adds') ? cuts(rest, 'to') : []).flatMap(([added, place]): Change[] => {
    const bare = after('article', added) ?? added;
    const owned = cuts(place, 'belongs').filter(([field]) => isField(field));
    const [first, last] = [bare.slice(0, 1), bare.slice(-1)];
    return [
      ...owned.map(([field, record]): Change => [record, joining(field, added)]),
      ...(bare[1] && isField(first) ? [[place, joining(first, bare.slice(1))] as Change] : []),
      ...(bare[1] && isField(last) ? [[place, joining(last, bare.slice(0, -1))] as Change] : []),
    ];
  });
}

/** "Move Jam to the News category", "add Jam to the shelf Kitchen": the noun is the record's field. */
function placingsOf(verb: string, rest: Words): Change[] {
  const places = isWord(verb, 'valueVerb', 'adds') ? cuts(rest, 'placesIn') : [];
  return places.flatMap(([record, place]): Change[] => {
    const bare = withoutArticle(place);
    const [first, last] = [bare[0], bare.at(-1)].map((word) => word && isName(word));
    const [noun, name] = first
      ? [bare.slice(-1), bare.slice(0, -1)]
      : [bare.slice(0, 1), bare.slice(1)];
    const isNamed = first !== last && !kindNamed(textOf(noun)) && name[0] && isName(name[0]);
    // The field may be a menu that says what it does: "Add to shelf".
    const fields = [noun, joined(verb, wordFor('to'), noun)];
    const pairs = fields.map((field) => pair(field, name, {}));
    return isNamed ? [[record, [setting('choosing', pairs)]]] : [];
  });
}

/** `place` is the record that stood before the verb. */
export function changesOf({ said, rest, words }: Clause, place?: Words): Change[] {
  const own = after('its', rest);
  const divisions = place
    ? [[place, rest] as const]
    : own
      ? [[joined(wordFor('pronoun')), own] as const]
      : withoutRecord(rest);
  const verb = textOf(words.slice(0, 1)).toLowerCase();
  const ofFields = divisions.flatMap(([record, left]) =>
    settingsIn(joined(isWord(said[0], 'setVerb') ? wordFor('set') : said, left)).map(
      (steps): Change => [record, steps],
    ),
  );
  // "Remove the phone of Ann" empties a field.
  const owners =
    begins('clearsField', words) && begins('article', rest)
      ? [...cuts(rest, 'ownerLink'), ...cuts(rest, 'from')]
      : [];
  const cleared = owners.flatMap(([field, record]) =>
    settingsIn(joined(wordFor('clear'), field)).map((steps): Change => [record, steps]),
  );
  const ofObject = [additionsOf, placingsOf, objectFirst]
    .flatMap((read) => read(verb, words.slice(1)))
    .map(([record, steps]): Change => [inPlace(record, place), steps]);
  return [...ofFields, ...cleared, ...ofObject];
}
