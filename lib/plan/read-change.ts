/** The readings of an instruction as a change to a record's fields. */
import { begins, isWord, says, tableOf, wordFor } from '../language/lexicon';
import { statesOf } from '../language/records';
import { isPlural, singular } from '../language/terms';
import { textOf } from '../language/tokens';
import type { Step } from '../protocol/plan';
import { type Clause, clauseOf } from './clauses';
import { implied } from './pairs';
import { readClause } from './read-clause';
import { additionsOf, placingsOf, removalsOf } from './read-members';
import { byOwnVerb, objectFirst } from './read-object-first';
import { tick } from './read-tick';
import { type Change, type Readings, setting, withMore } from './steps';
import {
  after,
  byOwner,
  cuts,
  isLiteral,
  isName,
  joined,
  type Words,
  withoutArticle,
} from './words';

type Division = [record: Words, left: Words, old?: Words];

const isChange = (step: Step) => step.kind === 'set' && step.after === 'holds';

/** The clause's readings that only set fields. */
export function settingsIn(words: Words): Readings {
  const [parsed, more] = readClause(clauseOf(words), {});
  return parsed && !more ? parsed.readings.filter((steps) => steps.every(isChange)) : [];
}

/** The ways to take a record out of "the city of Ann to Oslo", "Ann's city to Oslo" or "the city to Oslo for Ann". */
function withoutRecord(rest: Words): Division[] {
  const ofRecord = cuts(rest, 'to').flatMap(([head]) =>
    cuts(head, 'belongs').map(([field, record]) => [
      record,
      joined(field, rest.slice(head.length)),
    ]),
  );
  const owned = byOwner(rest);
  // The old value of "from 5 to 7" is no part of the record's name.
  const shorter = ofRecord.flatMap(([record = [], left]) =>
    cuts(record, 'from')
      .slice(-1)
      .map(([name, old]) => [name, left, old]),
  );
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
    name < 0 ||
    owned.length > 0 ||
    ofRecord.length > 0 ||
    (name === 0 && !/\d/.test(head[0]?.text ?? ''))
      ? []
      : [name + 2, name + 1];
  const compound = lengths
    .filter((length) => length < head.length)
    .map((length) => [head.slice(0, length), rest.slice(length)]);
  const all = [...ofRecord, ...owned, ...placed, ...compound, ...shorter] as Division[];
  // In "the sorting of categories", no one record is named.
  const isSort = ([word, more]: Words) =>
    !more &&
    !isName(word) &&
    says('madeByName', singular(word?.key ?? '')) &&
    isPlural(word?.key ?? '');
  return all.filter(([record]) => !isSort(record));
}

/** "In the Alpha project, close Jam" is about "Jam in the Alpha project". */
export const inPlace = (record: Words, place?: Words) =>
  place ? joined(record, wordFor('holderLink'), place) : record;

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
    ...(says('inUse', names[0] ?? '')
      ? [tick(joined(wordFor('inUse')), {}, { on: !boxes.startsWith('-'), isUnnamed: true })]
      : []),
  ];
}

/** `comment "Fixed" on Jam`, `comment on Jam saying Fixed`, `add a note to Jam: Fixed`. */
export function remarksOf({ words }: Clause): Change[] {
  const rest = after('addsRemark', words) ?? after('remarkVerb', words) ?? [];
  const addressed = begins('relation', rest) ? rest.slice(1) : [];
  const textFirst = [...cuts(rest, 'belongs'), ...cuts(rest, 'to')].filter(([text]) =>
    isLiteral(text),
  );
  const recordFirst = cuts(addressed, 'quotesRemark').slice(0, 1);
  const all = [...textFirst.map(([text, record]) => [record, text] as const), ...recordFirst];
  return all.map(([record, text]) => [
    record,
    // A field that has a note already would lose it.
    withMore([setting('typing', implied('remarkFields', text, {}))], { old: '' }),
  ]);
}

/** "Turn off comments for Jam" and "allow comments on Jam" are a box in the record's form. */
function switchesOf(words: Words): Change[] {
  const [on, off] = [after('turnsOn', words), after('turnsOff', words)];
  return cuts(on ?? off ?? [], 'recordPlace')
    .filter(([box, record]) => !box.some(isName) && record.some(isName))
    .map(([box, record]) => [record, [tick(box, {}, { on: !off, byMeaning: true })]]);
}

/** `place` is the record that stood before the verb. */
export function changesOf({ said, rest, words }: Clause, place?: Words): Change[] {
  const own = after('its', rest);
  // No site has a priority, so "set the priority to High" is about the record at hand.
  const [head = []] = cuts(rest, 'to')[0] ?? [];
  const isOfThis = says('recordField', head) && isWord(said[0], 'set', 'setVerb');
  const divisions: Division[] = place
    ? [[place, rest]]
    : own || isOfThis
      ? [[joined(wordFor('pronoun')), own ?? rest]]
      : withoutRecord(rest);
  const verb = textOf(words.slice(0, 1)).toLowerCase();
  const ofFields = divisions.flatMap(([record, left, old]) =>
    settingsIn(joined(isWord(said[0], 'setVerb') ? wordFor('set') : said, left)).map(
      (steps): Change => [record, old ? withMore(steps, { old: textOf(old) }) : steps],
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
  // In "set the limit of Jam to 5", the limit is no record.
  const [named = []] = cuts(head, 'ownerLink')[0] ?? [];
  const namesField =
    ofFields.length > 0 &&
    begins('set', words) &&
    (own || isOfThis || (begins('article', named) && !named.some(isName)));
  const ofObject = (namesField ? [] : [additionsOf, removalsOf, placingsOf, objectFirst, byOwnVerb])
    .flatMap((read) => read(verb, words.slice(1)))
    .map(([record, steps]): Change => [inPlace(record, place), steps]);
  // A name that has no field of its own may have a Rename.
  const [field = [], owner] = cuts(rest, 'ownerLink')[0] ?? [];
  const isRenaming = owner && begins('set', words) && says('nameFields', withoutArticle(field));
  const renamed = isRenaming ? objectFirst(wordFor('renames'), owner) : [];
  return [...ofFields, ...switchesOf(words), ...cleared, ...ofObject, ...renamed];
}
