/** Changes to a field that holds several values, such as a record's tags. */
import { kindNamed } from '../language/controls';
import { isWord, says, tableOf, wordFor } from '../language/lexicon';
import { singular } from '../language/terms';
import { textOf } from '../language/tokens';
import type { Step, Value } from '../protocol/plan';
import { exactPair, pair } from './pairs';
import { tick } from './read-tick';
import { type Change, type Readings, setting, withMore } from './steps';
import { after, cuts, isName, joined, type Words, withoutArticle } from './words';

type How = Pick<Value, 'joins' | 'leaves'>;

const isField = (words: Words) => says('listField', after('article', words) ?? words);

/** "The same tag" is not called "same". */
const isVague = (value: Words) => !isName(value[0]) && says('vagueChoice', value);

/** A group may be a set of boxes under the field's name. */
const unticking = (field: Words, name: Words) =>
  tick(name, { within: joined(wordFor('holderLink'), field) }, { on: false, isWhole: true });

function changing(field: Words, said: Words, how: How): Step[] {
  const noun = singular(field.at(-1)?.key ?? '');
  const pairs = [noun, `${noun.replace(/y$/, 'ie')}s`].map((name) => pair(joined(name), said, {}));
  const changed = pairs.map((each) => ({ ...each, value: { ...each.value, ...how } }));
  return [setting(how.leaves ? 'typing' : 'any', changed)];
}

/** The field's noun stands before the value, after it, or with the record. */
function membersOf([member, place]: [Words, Words], how: How): Change[] {
  const bare = after('article', member) ?? member;
  const owned = cuts(place, 'belongs').filter(([field]) => isField(field));
  const divided = [
    [bare.slice(0, 1), bare.slice(1)],
    [bare.slice(-1), bare.slice(0, -1)],
  ] as const;
  const all = [
    ...owned.map(([field, record]) => [record, field, member] as const),
    ...divided
      .filter(([field, value]) => value[0] && isField(field) && !isVague(value))
      .map(([field, value]) => [place, field, value] as const),
  ];
  return all.flatMap(([record, field, value]): Change[] => [
    [record, changing(field, value, how)],
    ...(how.leaves ? [[record, [unticking(field, value)]] as Change] : []),
  ]);
}

/** "Add the tag urgent to Jam", "add urgent to the tags of Jam", "tag Jam with urgent", "give Jam the urgent tag". */
export function additionsOf(verb: string, rest: Words): Change[] {
  const [tagged = [], tag] = [...cuts(rest, 'with'), ...cuts(rest, 'as')].at(-1) ?? [];
  if (tag && tableOf('tagVerb').has(verb)) {
    return [[tagged, changing(joined(verb), tag, { joins: true })]];
  }
  const start = rest.findLastIndex((word) => isWord(word, 'article') && !isName(word));
  const given: [Words, Words][] =
    isWord(verb, 'gives') && start > 0 ? [[rest.slice(start), rest.slice(0, start)]] : [];
  const divisions = isWord(verb, 'adds') ? cuts(rest, 'to') : given;
  return divisions.flatMap((each) => membersOf(each, { joins: true }));
}

/** "The News category", "the shelf Kitchen". */
function namedPlace(place: Words): [noun: Words, name: Words][] {
  const bare = withoutArticle(place);
  const [first, last] = [bare[0], bare.at(-1)].map((word) => word && isName(word));
  // "The admin group" has no capital to tell by.
  const isPlain =
    bare !== place && bare.length === 2 && !first && !last && !isVague(bare.slice(0, 1));
  if (isPlain && !kindNamed(bare[1]?.key ?? '')) {
    return [[bare.slice(1), bare.slice(0, 1)]];
  }
  const [noun, name] = first
    ? [bare.slice(-1), bare.slice(0, -1)]
    : [bare.slice(0, 1), bare.slice(1)];
  return first !== last && !kindNamed(textOf(noun)) && isName(name[0]) ? [[noun, name]] : [];
}

/** "Move Jam to the News category", "add Jam to the shelf Kitchen": the noun is the record's field. */
export function placingsOf(verb: string, rest: Words): Change[] {
  const places = isWord(verb, 'valueVerb', 'adds') ? cuts(rest, 'placesIn') : [];
  return places.flatMap(([record, place]) =>
    namedPlace(place).map(([noun, name]): Change => {
      // The field may be a menu that says what it does: "Add to shelf".
      const fields = [noun, joined(verb, wordFor('to'), noun)];
      const step = setting(
        'choosing',
        fields.map((field) => pair(field, name, {})),
      );
      return [record, isWord(verb, 'adds') ? withMore([step], { joins: true }) : [step]];
    }),
  );
}

/** "Remove the tag urgent from Jam", "remove Ann from the Editors group". */
export function removalsOf(verb: string, rest: Words): Change[] {
  const divisions = isWord(verb, 'withdraws') ? cuts(rest, 'from') : [];
  return divisions.flatMap(([member, place]) => [
    ...membersOf([member, place], { leaves: true }),
    ...namedPlace(place).map(([noun, name]): Change => [member, [unticking(noun, name)]]),
  ]);
}

/** "Add Python to Skills", "remove French from Skills": a field of the form at hand, by all of its label. */
export function membersHere(verb: string, rest: Words): Readings {
  const leaves = isWord(verb, 'withdraws');
  const divisions = leaves ? cuts(rest, 'from') : isWord(verb, 'adds') ? cuts(rest, 'to') : [];
  return divisions.map(([member, place]) => {
    const { field, value } = exactPair(place, member, 'field');
    const how = leaves ? { leaves } : { joins: true };
    return [setting(leaves ? 'typing' : 'choosing', [{ field, value: { ...value, ...how } }])];
  });
}
