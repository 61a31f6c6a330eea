/** The steps that reach an outcome, wherever on the site its record or its setting is. */
import { begins, contains, entriesOf, isWord, says, wordFor } from '../language/lexicon';
import { singular } from '../language/terms';
import { sourceOf, textOf } from '../language/tokens';
import type { DoStep, RecordName, Step } from '../protocol/plan';
import { recordNames } from './record-names';
import { isPronoun, statementOf } from './statements';
import { type Readings, send } from './steps';
import { cuts, isName, joined, split, type Words } from './words';

/** The steps that bring a record onto the page, and its names. */
export interface Subject {
  reach: Step[];
  record: RecordName[];
}

function subjectOf(words: Words): Subject[] {
  const record = recordNames(words);
  const locate: Step = {
    kind: 'find',
    target: { words: sourceOf(words) },
    record,
    after: 'nothing',
  };
  return record.length > 0 ? [{ reach: record[0]?.words ? [locate] : [], record }] : [];
}

export function opening({ reach, record }: Subject): Step[] {
  return [
    ...reach,
    { kind: 'open', target: reach.at(-1)?.target ?? { words: '' }, record, after: 'acted' },
  ];
}

/** The words as one record's name, or as a record in another: "Jam in the Hardware project". */
export function subjectsOf(words: Words): Subject[] {
  const owned = cuts(words, 'ownerLink').filter(([inner]) =>
    recordNames(inner).some(({ words, noun }) => words && noun),
  );
  const contained = [...cuts(words, 'holderLink'), ...owned].flatMap(([inner, outer]) =>
    subjectOf(outer)
      .filter(({ reach }) => reach.length > 0)
      .flatMap((place) =>
        subjectOf(inner).map(({ reach, record }) => ({
          reach: [...opening(place), ...reach],
          record: isWord(words[inner.length], 'from')
            ? record.map((name) => ({ ...name, from: '' }))
            : record,
        })),
      ),
  );
  return [...subjectOf(words), ...contained];
}

/** In "delete Jam, I think it is empty" there is one record, which would be gone before the second was missed. */
const isRemark = (words: Words) =>
  statementOf(words) !== undefined ||
  // An article after a plain word begins the object of a verb.
  words
    .slice(0, -1)
    .some(
      (word, at) =>
        !isName(word) &&
        !isWord(word, 'relation', 'stopWord') &&
        at > 0 &&
        isWord(words[at + 1], 'article'),
    ) ||
  (!begins('article', words) &&
    (isPronoun(words[0]) ||
      words.some((word) => !isName(word) && isWord(word, 'weighty', 'helpingVerb'))));

/** The readings for the words as one record, and then as several: "the vans Red and Blue". */
export function forRecords(words: Words, stepsFor: (subject: Subject) => Readings): Readings {
  const [first = [], ...others] = split(words, 'joint').filter((each) => each.length > 0);
  const [sort] = recordNames(first).filter(({ noun }) => noun && singular(noun) !== noun);
  const named = sort
    ? [joined(sort.words ?? ''), ...others].map((each) => joined(singular(sort.noun ?? ''), each))
    : [first, ...others];
  const each = named.map((name) => subjectOf(name).flatMap(stepsFor));
  const inTurn = (each[0] ?? []).map((_, way) => each.map((readings) => readings[way]));
  const isList = others.length > 0 && !others.some(isRemark);
  const several = isList ? inTurn.filter((ways) => ways.every(Boolean)) : [];
  return [
    ...subjectsOf(words).flatMap(stepsFor),
    ...several.map((ways) => ways.flatMap((steps) => steps ?? [])),
  ];
}

export function command(verb: string, record?: RecordName[]): DoStep {
  const permits = [{ verb }];
  return { kind: 'do', verb, target: { words: verb }, record, after: 'written', permits };
}

/** It permits no button by name: the gate lets through only that of the form which was changed. */
export function saving(verb = wordFor('saveButton')): Step {
  return { ...send(verb), after: 'written' };
}

const fieldsOf = (step?: Step) =>
  step && 'pairs' in step ? step.pairs.map(({ field }) => field) : [step?.target];

/** A record's field is on its page, or behind a control that has the verb, the field's name or Edit. */
export function editing(subject: Subject, changes: Step[], verb: string, ending: Step[]): Step[] {
  const { reach, record } = subject;
  const renames = changes.some((step) => 'renames' in step && step.renames);
  const fields = fieldsOf(changes[0])
    .flatMap((field) => field?.words ?? [])
    .filter((field) => !renames || says('nameFields', field));
  const edits = fields.map((field) => `${wordFor('editButtons')} ${field}`);
  const ways = [
    verb,
    ...edits,
    // A control that is named as a state would set it.
    ...(changes[0] && 'on' in changes[0] ? [] : fields),
    ...entriesOf('editButtons'),
    ...(renames ? entriesOf('renameWays') : []),
  ].map((words) => ({ words }));
  const steps: Step[] = [{ kind: 'find', ways, after: 'nothing' }, ...changes, ...ending];
  return [...reach, ...steps.map((step) => ({ ...step, record }))];
}

export function configuring(said: Words, readings: Readings, ending: Step[]): Readings {
  const fields = readings
    .flatMap(([first]) => fieldsOf(first))
    .flatMap((field) => field?.words ?? []);
  const words = [...new Set(fields.flatMap((field) => field.split(' ')))].join(' ');
  const setting =
    contains('ownWords', said) || begins('speaker', said) || begins('tellsMe', said)
      ? 'own'
      : contains('wholeSite', said)
        ? 'site'
        : 'any';
  const sought = {
    kind: 'setting',
    words: setting === 'own' ? `${wordFor('own')} ${words}` : words,
    label: textOf(fields[0] ?? ''),
  } as const;
  const find: Step = { kind: 'find', ways: [], sought, after: 'nothing' };
  return readings.map((changes) =>
    [find, ...changes, ...ending].map((step) => ({ ...step, setting })),
  );
}
