import { begins, contains, isWord, says, tableOf, wordFor } from '../language/lexicon';
import { isKnownAction, synonymsOf } from '../language/synonyms';
import { isCapitalised, textOf, tokenise } from '../language/tokens';
import type { Part, Step } from '../protocol/plan';
import { withVerbsSpelt } from './clause-signs';
import { type Clause, clauseOf, clausesOf } from './clauses';
import {
  command,
  configuring,
  editing,
  forRecords,
  opening,
  type Subject,
  saving,
  subjectsOf,
} from './outcome-steps';
import { changesOf, inPlace, remarksOf, statesFor } from './read-change';
import { listActsOf } from './read-list';
import { settingsOf, wishedBoxes } from './read-preference';
import { withStatesChosen } from './read-tick';
import { namesMany, sectionsOf, viewsOf } from './read-view';
import type { Change, Readings } from './steps';
import { after, before, cuts, isName, trimCourtesy, type Words } from './words';

/** Past this, an instruction has too many divisions to be one about a record. */
const MOST_WORDS = 40;
const MOST_READINGS = 60;

/** "Reply to the email from Eva with Yes": the verb's control is the record's, and opens a form. */
function composingOf([control, ...form]: Step[]): Readings {
  const verb = control && 'verb' in control ? control.verb.toLowerCase() : '';
  return subjectsOf(tokenise(control?.target?.within ?? '')).map(({ reach, record }) => [
    ...reach,
    { ...command(verb, record), after: 'acted' },
    ...form,
  ]);
}

/** A verb may have several words, before its object or around it: "get rid of Jam", "throw Jam away". */
function verbAndObject(words: Words, shortest: number): [verb: string, object: Words] {
  const divisions = [4, 3, 2].flatMap((length): [Words, Words][] => [
    [words.slice(0, length), words.slice(length)],
    [[...words.slice(0, 1), ...words.slice(1 - length)], words.slice(1, 1 - length)],
  ]);
  const isVerb = ([verb, object]: [Words, Words]) =>
    object.length > 0 &&
    verb.length > shortest &&
    !verb.some((word, at) => word.literal || (at > 0 && isCapitalised(word))) &&
    (isKnownAction(textOf(verb)) || says('phrasal', verb)) &&
    !isWord(verb.at(-1), 'article', 'thing') &&
    !isWord(verb[0], 'valueVerb');
  const [verb, object] = divisions.find(isVerb) ?? [
    words.slice(0, shortest),
    after('leadsToObject', words) ?? words.slice(shortest),
  ];
  return [
    textOf(verb.filter((word) => !isWord(word, 'article'))).toLowerCase(),
    after('belongs', object) && verb.length > shortest ? object.slice(1) : object,
  ];
}

/** A verb is a control of the record, or else a state in its form. */
function deedsOf({ said, words }: Clause, ending: Step[], place?: Words): Readings {
  // "Mark all as read in News" is one command of News.
  const [forAll, owner] = cuts(words, 'holderLink').find(([deed]) => says('marksAll', deed)) ?? [];
  if (forAll && owner) {
    const verb = textOf(forAll).toLowerCase();
    return subjectsOf(owner).map(({ reach, record }) => [...reach, command(verb, record)]);
  }
  const [verb, rest] = verbAndObject(words, said.length);
  const marked = isWord(verb, 'valueVerb') ? cuts(rest, 'valueLink') : [];
  const asMarked = marked.flatMap(([words]) =>
    forRecords(inPlace(words, place), ({ reach, record }) => [
      [...reach, command(`${verb} ${textOf(rest.slice(words.length))}`, record)],
    ]),
  );
  const ways = (subject: Subject) => [
    [...subject.reach, command(verb, subject.record)],
    ...(synonymsOf(verb).includes(wordFor('deletes')) ? [] : statesFor(verb)).map((state) =>
      editing(subject, [state], wordFor('editButtons'), ending),
    ),
  ];
  // A title may end in "now" too.
  const sooner = isName(rest.at(-1)) ? undefined : before('atOnce', rest);
  const plain = [rest, ...(sooner ? [sooner] : [])].flatMap((object) =>
    forRecords(inPlace(object, place), ways),
  );
  return [...asMarked, ...plain];
}

function outcomesOf(clause: Clause, plain: Readings, saves: boolean, isAlone: boolean): Readings {
  const [[step, ...more] = []] = plain;
  if (!step || (clause.verb === 'compose' && more.length > 0)) {
    return composingOf(plain[0] ?? []);
  }
  const verb = textOf(clause.words.slice(0, 1)).toLowerCase();
  const shown = after('showVerb', clause.words);
  if (shown) {
    const views = isAlone ? viewsOf(shown) : [];
    const records = views.length > 0 && namesMany(shown) ? [] : subjectsOf(shown);
    return [
      ...records.flatMap((subject) => (subject.reach[0] ? [opening(subject)] : [])),
      ...views,
      ...sectionsOf(shown),
    ];
  }
  // To give a record something is to change it.
  const permits = isWord(verb, 'gives') ? [{ verb: wordFor('saveVerb') }] : undefined;
  const ending = saves ? [{ ...saving(), ...(permits && { permits }) }] : [];
  const edits = (changes: Change[], way: string, last: Step[]) =>
    changes.flatMap(([words, steps]) =>
      forRecords(words, (subject) => [editing(subject, steps, way, last)]),
    );
  const within = ('pairs' in step ? step.pairs[0]?.field : step.target)?.within;
  const place = within ? after('place', tokenise(within)) : undefined;
  // The second half of what may be one label is no part of a value.
  const changes =
    clausesOf(clause.words).length > 1 && step.kind === 'do' ? [] : changesOf(clause, place);
  const remark = wordFor('remarkVerb');
  const valued = [
    ...edits(
      remarksOf(clause),
      remark,
      saves ? [{ ...saving(remark), permits: [{ verb: remark }] }] : [],
    ),
    ...listActsOf(verb, trimCourtesy(clause.verb === 'sort' ? clause.words.slice(1) : clause.rest)),
  ];
  const isDeed =
    plain.some(([first]) => first?.kind === 'do') &&
    (!begins('createButton', clause.words) || verbAndObject(clause.words, 1)[0].includes(' ')) &&
    !(changes.length > 0 && (tableOf('fieldVerb').has(verb) || isWord(verb, 'makes', 'setVerb'))) &&
    (!within || place);
  return valued.length > 0
    ? valued
    : [
        ...(isDeed && !begins('mayRead', clause.words)
          ? deedsOf(clauseOf(trimCourtesy(clause.words)), ending, place)
          : []),
        ...(isWord(verb, 'makes') && says('stateWord', clause.words.slice(-1))
          ? forRecords(clause.words.slice(1, -1), ({ reach, record }) => [
              [...reach, command(`${verb} ${textOf(clause.words.slice(-1))}`, record)],
            ])
          : []),
        ...edits(changes, verb, ending),
      ];
}

const isLocating = (step: Step) => step.kind === 'find' && step.record !== undefined && !step.ways;
const isPronoun = (step?: Step) =>
  step?.record?.every(({ words, noun }) => !words && !noun) === true;

/** "It" is the record that the last instruction named, wherever that one's save has led. */
function withRecordOf(earlier: Step, steps: Step[]): Step[] {
  const own = steps.map((step) => (isPronoun(step) ? { ...step, record: earlier.record } : step));
  return isLocating(earlier) && isPronoun(steps[0]) ? [earlier, ...own] : own;
}

/**
 * Adds to each instruction its readings as an outcome: a verb that is done to a record, or a field or
 * a setting that is changed and saved. The page is asked for its readings as plain steps first, except
 * where only the save tells the two apart.
 */
export function withOutcomes(all: Part[]): Part[] {
  // "Add a note to Jam" was read as the making of a new thing, in several parts.
  const isRemark = ({ words }: Part) =>
    remarksOf(clauseOf(tokenise(words))).some(([record]) => subjectsOf(record)[0]?.reach[0]);
  const parts = all.filter((part, at) => part.words !== all[at + 1]?.words || !isRemark(part));
  const isDictated = parts.some(({ words }) => begins('dictates', words));
  let named: Step | undefined;
  return parts.map((part, at) => {
    const said = withVerbsSpelt(tokenise(part.words));
    const words = trimCourtesy(said);
    const isShared = parts.some((other) => other !== part && other.words === part.words);
    const isWish = wishedBoxes(words).length > 0;
    const isRead =
      part.certainty !== 'unread' ||
      isWish ||
      ((isRemark(part) || begins('gives', words)) && !contains('condition', words)) ||
      (['showVerb', 'tellsMe'] as const).some((each) => begins(each, words));
    if (!isRead || isShared || words.length > MOST_WORDS || begins('dictates', words)) {
      return part;
    }
    const clause = clauseOf(said);
    // A goal that goes on to give its own save, after any further fields, is saved by that.
    const next = parts.slice(at + 1).find(({ readings }) => readings[0]?.[0]?.kind !== 'set');
    const saves = ![parts[at + 1], next].some(
      (each) => each && (begins('submit', each.words) || begins('dictates', each.words)),
    );
    const settings = isDictated
      ? []
      : configuring(
          cuts(words, 'to')[0]?.[0] ?? words,
          withStatesChosen(settingsOf(clause, parts.length === 1)),
          saves ? [saving()] : [],
        );
    const own = withStatesChosen(
      isWish && !clause.verb ? [] : outcomesOf(clause, part.readings, saves, parts.length === 1),
    ).slice(0, MOST_READINGS);
    // In "send it", it is the form.
    const refersBack = named && !begins('submit', words) && own.some(([first]) => isPronoun(first));
    const outcomes = refersBack ? own.map((steps) => withRecordOf(named as Step, steps)) : own;
    named = outcomes[0]?.findLast(isLocating) ?? outcomes[0]?.find(({ record }) => record);
    const isNew = part.certainty === 'unread' && settings.length + outcomes.length > 0;
    const verb = words[0]?.key ?? '';
    const isKnown =
      outcomes.length > 0 &&
      ([tableOf('fieldVerb'), tableOf('boxVerb'), tableOf('stateVerb')].some((table) =>
        table.has(verb),
      ) ||
        isKnownAction(verb));
    const certainty = isNew || (isKnown && part.certainty === 'guess') ? 'loose' : part.certainty;
    // Plain steps would set "its" field on whichever page is open, and leave it unsaved.
    const isUnsaved = (steps: Step[]) =>
      refersBack &&
      !isDictated &&
      contains('its', words) &&
      steps.every(({ kind }) => kind === 'set');
    const plain = isNew ? [] : part.readings.filter((steps) => !isUnsaved(steps));
    // "Stop tracking time" is a button, if the page has one.
    const [early, late] = isWish ? [[], settings] : [refersBack ? [] : settings, []];
    const readings = [...early, ...plain, ...late, ...outcomes];
    return { ...part, readings, certainty };
  });
}
