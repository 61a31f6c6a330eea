import { isOneOf } from '../is-one-of';
import { begins, entriesOf, isWord, wordFor } from '../language/lexicon';
import { sourceOf, textOf, tokenise } from '../language/tokens';
import type { Part, Step } from '../protocol/plan';
import { type Clause, clauseOf } from './clauses';
import { command, configuring, editing, opening, saving, subjectsOf } from './outcome-steps';
import { type Change, changesOf, remarksOf, settingsOf, statesFor } from './read-change';
import { press, type Readings } from './steps';
import { after, cuts, trimCourtesy, type Words } from './words';

/** Past this, an instruction has too many divisions to be one about a record. */
const MOST_WORDS = 40;
const MOST_READINGS = 60;

/** A list is sorted by its column's heading, and exported by a link that names the format. */
function listActsOf(verb: string, rest: Words): Readings {
  const [, column] = cuts(rest, 'means').at(-1) ?? [];
  const [, format] = [...cuts(rest, 'as'), ...cuts(rest, 'to')].at(-1) ?? [];
  if (column && isWord(verb, 'sortVerb')) {
    return [[press({ words: sourceOf(after('article', column) ?? column) })]];
  }
  const words = format && sourceOf(after('article', format)?.slice(0, 1) ?? format);
  if (!words || words.includes(' ') || !isWord(verb, 'exportVerb')) {
    return [];
  }
  const link = { kind: 'open', target: { words }, after: 'acted' } as const;
  const confirmed = entriesOf('exportVerb').map((each) => [link, command(each)]);
  return [
    ...confirmed,
    [command(`${wordFor('exportVerb')} ${words}`)],
    [{ ...link, after: 'written' }],
  ];
}

/** A verb is a control of the record, or else a state in its form. */
function deedsOf({ said, rest }: Clause, ending: Step[]): Readings {
  const verb = textOf(said).toLowerCase();
  const marked = isWord(verb, 'valueVerb') ? cuts(rest, 'valueLink') : [];
  const asMarked = marked.flatMap(([words]) =>
    subjectsOf(words).map(({ reach, record }) => [
      ...reach,
      command(`${verb} ${textOf(rest.slice(words.length))}`, record),
    ]),
  );
  const plain = subjectsOf(rest).flatMap((subject) => [
    [...subject.reach, command(verb, subject.record)],
    ...statesFor(verb).map((state) => editing(subject, [state], wordFor('editButtons'), ending)),
  ]);
  return [...asMarked, ...plain];
}

function outcomesOf(clause: Clause, step: Step, saves: boolean): Readings {
  const verb = textOf(clause.words.slice(0, 1)).toLowerCase();
  const shown = after('showVerb', clause.words);
  if (shown) {
    return subjectsOf(shown)
      .filter(({ reach }) => reach.length > 0)
      .map(opening);
  }
  const ending = saves ? [saving()] : [];
  const edits = (changes: Change[], way: string, last: Step[]) =>
    changes.flatMap(([words, steps]) =>
      subjectsOf(words).map((subject) => editing(subject, steps, way, last)),
    );
  const within = ('pairs' in step ? step.pairs[0]?.field : step.target)?.within;
  const place = within ? after('place', tokenise(within)) : undefined;
  const remark = wordFor('remarkVerb');
  const valued = [
    ...edits(remarksOf(clause), remark, saves ? [saving(remark)] : []),
    ...listActsOf(verb, clause.rest),
  ];
  const isDeed =
    (step.kind === 'do' || isOneOf(clause.verb, 'enable', 'disable', 'tick')) && !within;
  return valued.length > 0
    ? valued
    : [
        ...(isDeed && !begins('mayRead', clause.words) ? deedsOf(clause, ending) : []),
        ...edits(changesOf(clause, place), verb, ending),
      ];
}

/**
 * Adds to each instruction its readings as an outcome: a verb that is done to a record, or a field or
 * a setting that is changed and saved. The page is asked for its readings as plain steps first, except
 * where only the save tells the two apart.
 */
export function withOutcomes(parts: Part[]): Part[] {
  const isDictated = parts.some(({ words }) => begins('dictates', words));
  return parts.map((part, at) => {
    const words = trimCourtesy(tokenise(part.words));
    const isShared = parts.some((other) => other !== part && other.words === part.words);
    const isRead =
      part.certainty !== 'unread' || begins('showVerb', words) || begins('gives', words);
    const step = part.readings[0]?.[0];
    if (!step || !isRead || isShared || words.length > MOST_WORDS || begins('dictates', words)) {
      return part;
    }
    const [clause, next] = [clauseOf(words), parts[at + 1]];
    const saves = !next || !(begins('submit', next.words) || begins('dictates', next.words));
    const settings = isDictated ? [] : configuring(settingsOf(clause), saves ? [saving()] : []);
    const outcomes = outcomesOf(clause, step, saves).slice(0, MOST_READINGS);
    const isNew = part.certainty === 'unread' && outcomes.length > 0;
    const readings = [...settings, ...(isNew ? [] : part.readings), ...outcomes];
    return { ...part, readings, certainty: isNew ? 'guess' : part.certainty };
  });
}
