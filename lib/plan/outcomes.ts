import { begins, entriesOf, isWord, tableOf, wordFor } from '../language/lexicon';
import { quote, sourceOf, textOf, tokenise } from '../language/tokens';
import type { Pair, Part, RecordUse, Step } from '../protocol/plan';
import { implied, pair } from './pairs';
import { type RecordName, recordNames } from './record-names';
import { press, type Readings, send, setting } from './steps';
import { after, cuts, isLiteral, joined, trimCourtesy, type Words } from './words';

/** The steps that take a record in hand. None for the one whose page is open. */
function reach({ name, noun, isPartial }: RecordName, by: RecordUse['by'], verb?: string): Step[] {
  const record = { by, noun, isPartial, verb };
  return name ? [{ kind: 'open', target: { words: quote(name) }, record, after: 'acted' }] : [];
}

function command(verb: string, noun?: string): Step {
  const target = { words: noun ? `${verb} ${noun}` : verb };
  return { kind: 'do', verb, target, after: 'written', permits: [{ verb }] };
}

/** A verb is in the record's row, in a toolbar for the records that are ticked, or on the record's page. */
function doing(verb: string, record: RecordName): Readings {
  const commands = [...(record.noun ? [command(verb, record.noun)] : []), command(verb)];
  const ways = record.name ? (['selecting', 'opening'] as const) : (['opening'] as const);
  return ways.flatMap((by) => commands.map((each) => [...reach(record, by, verb), each]));
}

/** A field is behind the Edit of the record's row, on its page, or behind the Edit there. */
function changing(
  record: RecordName,
  pairs: Pair[],
  saves: boolean,
  verb = wordFor('saveButton'),
): Readings {
  const save: Step = { ...send(verb), after: 'written', permits: [{ verb: wordFor('submit') }] };
  const edit: Step = { kind: 'open', target: { words: wordFor('edit') }, after: 'acted' };
  const opening = reach(record, 'opening');
  const ways = [...(record.name ? [reach(record, 'editing')] : []), opening, [...opening, edit]];
  return ways.map((way) => [...way, setting('any', pairs), ...(saves ? [save] : [])]);
}

function changesOf(verb: string, rest: Words, saves: boolean): Readings {
  const fields = tableOf('fieldVerb').get(verb)?.split('/');
  const state = tableOf('stateVerb').get(verb);
  const change = (record: Words, pairs: Pair[]) =>
    recordNames(record).flatMap((each) => changing(each, pairs, saves));
  const ofRecord = (words: Words, value: Words) =>
    fields
      ? change(
          words,
          fields.map((field) => pair(joined(field), value, {})),
        )
      : cuts(words, 'belongs').flatMap(([field, record]) =>
          change(record, [pair(field, value, {})]),
        );
  if (state) {
    return change(rest, implied('stateFields', joined(quote(state)), {}));
  }
  const sets = fields || isWord(verb, 'set');
  return sets ? cuts(rest, 'to').flatMap(([words, value]) => ofRecord(words, value)) : [];
}

/** `comment "Fixed" on the issue Typo`. */
function remarksOf(verb: string, rest: Words): Readings {
  const [text, record] = cuts(rest, 'belongs').find(([said]) => isLiteral(said)) ?? [];
  const pairs = implied('remarkFields', text, {});
  const names = record && isWord(verb, 'remarkVerb') ? recordNames(record) : [];
  return names.flatMap((each) => changing(each, pairs, true, verb));
}

/** A list is sorted by its column's heading, and exported by a link that names the format. */
function listActsOf(verb: string, rest: Words): Readings {
  const [, column] = cuts(rest, 'means').at(-1) ?? [];
  const [, format] = cuts(rest, 'as').at(-1) ?? [];
  if (column && isWord(verb, 'sortVerb')) {
    return [[press({ words: sourceOf(after('article', column) ?? column) })]];
  }
  if (format?.length !== 1 || !isWord(verb, 'exportVerb')) {
    return [];
  }
  const link = { kind: 'open', target: { words: sourceOf(format) }, after: 'acted' } as const;
  const confirmed = entriesOf('exportVerb').map((each) => [link, command(each)]);
  return [...confirmed, [{ ...link, after: 'written' }]];
}

/**
 * Adds the readings of an instruction as an outcome: a verb that is done to a record, or a field of
 * one that is changed and saved. They come after its readings as steps, so the page is asked those first.
 */
export function withOutcomes(part: Part, next: Part | undefined): Part {
  const [first, ...rest] = trimCourtesy(tokenise(part.words));
  const [step, more] = part.readings[0] ?? [];
  if (!first || first.literal || !step || more || part.certainty === 'unread') {
    return part;
  }
  const verb = textOf([first]).toLowerCase();
  const saves = !next || !begins('submit', next.words);
  const hasValue =
    tableOf('fieldVerb').has(verb) || isWord(verb, 'remarkVerb', 'sortVerb', 'exportVerb');
  const isDeed = step.kind === 'do' && step.target && !hasValue && !isWord(verb, 'mayRead');
  const added = [
    ...(isDeed ? recordNames(rest).flatMap((record) => doing(verb, record)) : []),
    ...changesOf(verb, rest, saves),
    ...remarksOf(verb, rest),
    ...listActsOf(verb, rest),
  ];
  return added.length > 0 ? { ...part, readings: [...part.readings, ...added] } : part;
}
