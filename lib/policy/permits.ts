import { isColour } from '../language/colours';
import { kindNamed, takesProse } from '../language/controls';
import { dialogAnswerIn, meaningOfLabel } from '../language/labels';
import { begins, type Concept, contains, isWord, leading, spansOf } from '../language/lexicon';
import { commandsSame } from '../language/likeness';
import { ordinalOf } from '../language/numbers';
import { asOneOf } from '../language/slips';
import { namesakesOf } from '../language/synonyms';
import { hasRun, keyOf, mentions, terms } from '../language/terms';
import { textOf, tokenise } from '../language/tokens';
import { type Permit, type Plan, type Step, stepsOf } from '../protocol/plan';
import { rowsOfForm } from '../protocol/row-kinds';
import type { Consequence, Intent } from './intent';
import { languageOf } from './labels';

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
  const [words, first] = [terms(label), leading('commitsFirst', label)];
  const [start, end] = first > 0 ? [0, first] : (spansOf('commits', words)[0] ?? [0, 1]);
  return words.slice(start, end);
}

/** Whether the permit gives the control's own name or verb. What follows "in" or "for" is only its place. */
function namesControl({ control = '', verb, isNoun }: Permit, label: string): boolean {
  const [action, shown] = [verbOfLabel(label), terms(label)];
  const synonyms = namesakesOf(action.join(''));
  const isSaid = (words: readonly string[]) =>
    hasRun(words, action) ||
    [...words, words.slice(0, 2).join('')].some((each) => synonyms.includes(each));
  const asked = terms(verb ?? '').slice(0, action.length);
  if (verb !== undefined && (isSaid(asked) || (action.length > 2 && asked[0] === action[0]))) {
    return true;
  }
  const words = tokenise(control).map((word) => asOneOf(word, action));
  const end = words.findIndex(
    ({ key }, at) => at > 1 && isWord(key, 'relation') && !shown.includes(key),
  );
  const name = words.slice(0, end < 0 ? undefined : end).flatMap((word) => word.terms);
  const isShared = name.some((term) => shown.includes(term) && !isWord(term, 'stopWord'));
  return meaningOfLabel(label).commits ? !isNoun && isSaid(name) : isShared || isSaid(name);
}

/** A commit in another language is also named by its English verb, or by its own, wherever that stands. */
function namesAct(permit: Permit, { observation }: Intent, { label, control }: Consequence) {
  const lang = languageOf(control, observation);
  const { gloss } = meaningOfLabel(label, lang);
  const said = permit.isNoun ? '' : (permit.control ?? '');
  const saysVerb = meaningOfLabel(said, lang).gloss === gloss && mentions(label, textOf(said));
  return (
    namesControl(permit, label) ||
    [permit.verb ?? '', said].some((words) => commandsSame(words, label, lang)) ||
    (gloss !== undefined && (saysVerb || namesControl(permit, gloss)))
  );
}

/** "The second button" or "the blue one" names whichever control that is. */
function pointsAtControl({ control = '', isNoun }: Permit): boolean {
  const keys = tokenise(control).map(({ key }) => key);
  const points = (key: string) =>
    isWord(key, 'article', 'filler') || ordinalOf(key) || kindNamed(key) || isColour(key);
  return !isNoun && keys.length > 1 && keys.every(points);
}

function asksByMeaning({ verb = '', control = '' }: Permit, intent: Intent, act: Consequence) {
  const { label, submits, control: row } = act;
  const asks = (...concepts: Concept[]) => concepts.some((concept) => begins(concept, verb));
  const lang = languageOf(row, intent.observation);
  const { assents, commits, gloss = '' } = meaningOfLabel(label, lang);
  const words = `${label} ${gloss}`;
  const families = FAMILIES.filter(([button]) => contains(button, words));
  const isPlain = label === '' || assents || intent.op === 'DIALOG';
  const form = submits ? row?.facts.form : undefined;
  // A search sends no form that holds a message.
  const holdsMessage = !row || rowsOfForm(row, intent.observation.rows).some(takesProse);
  const isQuery = !holdsMessage && (isPlain || (form?.method === 'get' && !commits));
  return (
    asks(...families.flat()) ||
    (intent.op === 'UPLOAD' && asks('upload', 'attach')) ||
    (asks('set') && contains('saveButton', words)) ||
    (asks('submitVerb') && (submits || isPlain || families.length > 0)) ||
    (asks('search', 'searches') && isQuery) ||
    (asks('signIn') && families.length === 0 && form?.secrets.includes('password') === true) ||
    (intent.op === 'DIALOG'
      ? asks('accept') || dialogAnswerIn(control) === 'accept'
      : isPlain && asks('concludes', ...FAMILIES.flat()))
  );
}

const permitsOf = ({ parts }: Plan) =>
  parts.flatMap(stepsOf).flatMap(({ permits = [] }) => permits);

/** Whether a step of the plan asks for what this commit does, and nothing in it forbids that. */
export function isPermitted(plan: Plan, intent: Intent, act: Consequence): boolean {
  const [{ label }, permits] = [act, permitsOf(plan)];
  const isExact = ({ control = '' }: Permit) => keyOf(control) === keyOf(label);
  // "Click Save. Don't click Save and close" forbids another button.
  const bans = plan.forbidden.filter((ban) => isExact(ban) || !permits.some(isExact));
  const byMeaning = (each: Permit) => pointsAtControl(each) || asksByMeaning(each, intent, act);
  const naming = permits.filter((permit) => namesAct(permit, intent, act));
  const isSpelledOut = naming.some(({ control, verb = '' }) => control || mentions(verb, label));
  const isImplied =
    (naming.length > 0 || permits.some(byMeaning)) && !plan.forbidden.some(byMeaning);
  return !bans.some((ban) => namesAct(ban, intent, act)) && (isSpelledOut || isImplied);
}

/** How often the plan asks for this commit, and whether it asks for it on every item. */
export function timesPermitted(plan: Plan, intent: Intent, act: Consequence) {
  const names = (permit: Permit) => namesAct(permit, intent, act) || pointsAtControl(permit);
  const inReading = (steps: Step[]) => steps.filter(({ permits }) => permits?.some(names)).length;
  const fitting = permitsOf(plan).filter((each) => names(each) || asksByMeaning(each, intent, act));
  const counts = plan.parts.map(({ readings }) => Math.max(0, ...readings.map(inReading)));
  const named = counts.reduce((sum, count) => sum + count, 0);
  const times = Math.max(1, named, ...fitting.map(({ times = 1 }) => times));
  return { times, every: fitting.some(({ every }) => every) };
}
