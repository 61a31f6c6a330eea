import { kindNamed, takesProse } from '../language/controls';
import { dialogAnswerIn, meaningOfLabel } from '../language/labels';
import {
  begins,
  type Concept,
  contains,
  isWord,
  leading,
  spansOf,
  tableOf,
} from '../language/lexicon';
import { ordinalOf } from '../language/numbers';
import { synonymsOf } from '../language/synonyms';
import { hasRun, keyOf, mentions, terms } from '../language/terms';
import { tokenise } from '../language/tokens';
import type { Permit, Plan, Step } from '../protocol/plan';
import { rowsOfForm } from '../protocol/row-kinds';
import type { Consequence, Intent } from './intent';

/** The buttons of each family, and the further verbs that ask for one of them. */
const FAMILIES: [button: Concept, verb: Concept][] = [
  ['signIn', 'signIn'],
  ['signOut', 'signOut'],
  ['joinVerb', 'joinVerb'],
  ['createButton', 'createVerb'],
  ['sendButton', 'sendVerb'],
  ['saveButton', 'saveVerb'],
  ['bookButton', 'bookVerb'],
  ['buyButton', 'buyVerb'],
  ['uploadButton', 'attach'],
];

/** The words of a label that say what it does: "send" in "Review and send", or else its first. */
function verbOfLabel(label: string): readonly string[] {
  const words = terms(label);
  const [start, end] = spansOf('commits', words)[0] ?? [0, 1];
  return leading('commitsFirst', words) > 0
    ? words.slice(0, leading('commitsFirst', words))
    : words.slice(start, end);
}

/** Whether the permit gives the control's own name or verb. What follows "in" or "for" is only its place. */
function namesControl({ control, verb, isNoun }: Permit, label: string): boolean {
  const action = verbOfLabel(label);
  const isSaid = (words: readonly string[]) =>
    hasRun(words, action) ||
    synonymsOf(action.join('')).some(
      (each) => words.includes(each) || words.slice(0, 2).join('') === each,
    );
  if (
    verb !== undefined &&
    (isSaid(terms(verb).slice(0, action.length)) ||
      (action.length > 2 && terms(verb)[0] === action[0]))
  ) {
    return true;
  }
  const words = tokenise(control ?? '');
  const end = words.findIndex(
    ({ key }, at) => at > 1 && isWord(key, 'relation') && !terms(label).includes(key),
  );
  const name = words.slice(0, end < 0 ? undefined : end).flatMap((word) => word.terms);
  const isShared = name.some((term) => terms(label).includes(term) && !isWord(term, 'stopWord'));
  return meaningOfLabel(label).commits ? !isNoun && isSaid(name) : isShared || isSaid(name);
}

/** "The second button" or "the blue one" names whichever control that is. */
function pointsAtControl({ control, isNoun }: Permit): boolean {
  const words = tokenise(control ?? '');
  const points = ({ key }: { key: string }) =>
    isWord(key, 'article', 'filler') ||
    ordinalOf(key) ||
    kindNamed(key) ||
    tableOf('colourName').has(key);
  return !isNoun && words.length > 1 && words.every(points);
}

function asksByMeaning(
  { verb = '', control = '' }: Permit,
  intent: Intent,
  { label, submits, control: row }: Consequence,
): boolean {
  const isOf = ([button, further]: [Concept, Concept]) =>
    begins(button, verb) || begins(further, verb);
  const families = FAMILIES.filter(([button]) => contains(button, label));
  const isDialog = intent.op === 'DIALOG';
  const isPlain = label === '' || meaningOfLabel(label).assents || isDialog;
  const form = submits ? row?.facts.form : undefined;
  // A search sends no form that holds a message.
  const isQuery =
    row &&
    !rowsOfForm(row, intent.observation.rows).some(takesProse) &&
    (isPlain || (form?.method === 'get' && !meaningOfLabel(label).commits));
  return (
    families.some(isOf) ||
    (begins('set', verb) && contains('saveButton', label)) ||
    (begins('submitVerb', verb) && (submits || isPlain || families.length > 0)) ||
    ((begins('search', verb) || begins('searches', verb)) && isQuery === true) ||
    (begins('signIn', verb) &&
      families.length === 0 &&
      form?.secrets.includes('password') === true) ||
    (isDialog
      ? begins('accept', verb) || dialogAnswerIn(control) === 'accept'
      : isPlain && (begins('concludes', verb) || FAMILIES.some(isOf)))
  );
}

const permitsOf = (steps: Step[]) => steps.flatMap(({ permits = [] }) => permits);

/** Whether a step of the plan asks for what this commit does, and nothing in it forbids that. */
export function isPermitted(
  { parts, forbidden }: Plan,
  intent: Intent,
  consequence: Consequence,
): boolean {
  const { label } = consequence;
  const permits = permitsOf(parts.flatMap(({ readings }) => readings.flat()));
  const isExact = ({ control = '' }: Permit) => keyOf(control) === keyOf(label);
  // "Click Save. Don't click Save and close" forbids another button.
  if (
    forbidden.some((ban) => namesControl(ban, label) && (isExact(ban) || !permits.some(isExact)))
  ) {
    return false;
  }
  const byMeaning = (permit: Permit) =>
    pointsAtControl(permit) || asksByMeaning(permit, intent, consequence);
  const naming = permits.filter((permit) => namesControl(permit, label));
  const isSpelledOut = naming.some(
    ({ control, verb = '' }) => control !== undefined || mentions(verb, label),
  );
  return (
    isSpelledOut || ((naming.length > 0 || permits.some(byMeaning)) && !forbidden.some(byMeaning))
  );
}

/** How often the plan asks for this commit, and whether it asks for it on every item. */
export function timesPermitted({ parts }: Plan, intent: Intent, consequence: Consequence) {
  const names = (permit: Permit) =>
    namesControl(permit, consequence.label) || pointsAtControl(permit);
  const inReading = (steps: Step[]) => steps.filter(({ permits }) => permits?.some(names)).length;
  const fitting = permitsOf(parts.flatMap(({ readings }) => readings.flat())).filter(
    (permit) => names(permit) || asksByMeaning(permit, intent, consequence),
  );
  const named = parts.reduce(
    (sum, { readings }) => sum + Math.max(0, ...readings.map(inReading)),
    0,
  );
  return {
    times: Math.max(1, named, ...fitting.map(({ times = 1 }) => times)),
    every: fitting.some(({ every }) => every),
  };
}
