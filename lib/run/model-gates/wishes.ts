/** What the user's own words ask for. Nothing here comes from a page or a model. */
import { begins, type Concept, isWord } from '../../language/lexicon';
import { hasStems } from '../../language/records';
import { isKnownAction } from '../../language/synonyms';
import { holdsWords } from '../../language/template';
import { textOf, tokenise } from '../../language/tokens';
import { holds } from '../../language/values';
import { onceFor } from '../../once-for';
import { type Pair, type Part, type Plan, type Step, stepsOf } from '../../protocol/plan';
import type { ObservedRow } from '../../protocol/row';
import type { Task } from '../../protocol/task';
import { FIT, fitOf } from '../../verify/means';
import type { Run } from '../run';

export const allSteps = onceFor(({ parts }: Plan): Step[] => parts.flatMap(stepsOf));

/** A field that the goal does not name is only the plan's guess. */
export const pairsOf = onceFor((plan: Plan): Pair[] =>
  allSteps(plan)
    .flatMap((step) => ('pairs' in step ? step.pairs : []))
    .filter(({ value }) => !value.isLikeOld && value.onlyIn !== 'option'),
);

/** Verbs that say what is to come of a form, and not what goes into it. */
const NEEDS_ENTRIES: Concept[] = [
  'compose',
  'sendVerb',
  'sendButton',
  'bookVerb',
  'bookButton',
  'buyVerb',
  'buyButton',
  'joinVerb',
  'createVerb',
  'createButton',
  'saveVerb',
  'saveButton',
  'editButtons',
  'set',
];

/** The goal gives the value itself. "Fill in the form" reads as a field with no name, and gives none. */
export function isSpelledOut({ field, value }: Pair): boolean {
  const isMisread = field && tokenise(field.words).every((word) => isWord(word, 'article'));
  return !value.described && !value.shape && !isMisread;
}

/** Its place only tells twins apart. */
export const isForField = ({ field }: Pair, row: ObservedRow) =>
  field !== undefined && fitOf(row.context ? field : { words: field.words }, row) > FIT.none;

function leavesRoom({ words, certainty, readings }: Part, plan: Plan): boolean {
  const kinds = (readings[0] ?? []).map(({ kind }) => kind);
  if (certainty === 'sure' || !(kinds.includes('do') || kinds.includes('create'))) {
    // "Send a note to support" gives only the receiver.
    const mostGiven = begins('sendButton', words) ? 1 : 0;
    return kinds.includes('create') && pairsOf(plan).filter(isSpelledOut).length <= mostGiven;
  }
  // "Close the ticket" is all said, and "reply to Bob" or "book a table" is not.
  return (
    certainty === 'unread' ||
    !isKnownAction(tokenise(words)[0]?.key ?? '') ||
    NEEDS_ENTRIES.some((verb) => begins(verb, words))
  );
}

/** The goal asks for a change, and leaves what to enter to whoever carries it out. */
export const isOpenEnded = onceFor((plan: Plan) =>
  plan.parts.some((part) => leavesRoom(part, plan)),
);

export function mentionsField({ goal }: Task, { name, facts }: ObservedRow): boolean {
  return [name, facts.placeholder, facts.group].some((label) => label && hasStems(goal, label));
}

/** Whether a text is this value of the goal, in any form that the field takes. */
export function isValueOf({ value }: Pair, text: string, row: ObservedRow): boolean {
  const said = textOf(value.words);
  const added = value.joins && row.value ? text.replace(row.value, '').replace(/^,\s*/, '') : text;
  return holdsWords(said, added) || holds(row, text, said);
}

/** Whether the user wrote this text. What a `read` step has put into the goal is a page's. */
export function isUsersText({ task, state }: Run, text: string, row?: ObservedRow): boolean {
  const read = (state.answers ?? []).filter(({ into }) => into !== undefined);
  if (read.some((each) => holdsWords(each.text, text) || text.includes(each.text))) {
    return false;
  }
  const given = [task.goal, task.text ?? '', ...Object.values(task.vars)];
  return (
    given.some((each) => each === text || holdsWords(each, text)) ||
    task.secretNames.some((name) => text === `{${name}}`) ||
    (row !== undefined &&
      pairsOf(task.plan).some((pair) => isSpelledOut(pair) && isValueOf(pair, text, row)))
  );
}

/** The goal names this very key. */
export function asksForKey({ plan }: Task, key: string): boolean {
  return allSteps(plan).some(
    (step) =>
      step.kind === 'press' &&
      step.op === 'PRESS' &&
      textOf(step.value?.words ?? '').toLowerCase() === key.toLowerCase(),
  );
}
