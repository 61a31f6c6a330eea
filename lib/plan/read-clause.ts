import { isOneOf } from '../is-one-of';
import { begins, contains, isWord, says, spansOf } from '../language/lexicon';
import { countIn } from '../language/numbers';
import { isUnspaced } from '../language/terms';
import { isCapitalised, sourceOf, type Token, textOf } from '../language/tokens';
import { verbOf } from '../language/verbs';
import type { Permit, Step } from '../protocol/plan';
import { type Clause, clauseOf, namesControl, onlyPoints } from './clauses';
import { pathSteps } from './read-click';
import { creating } from './read-form';
import { asIdiom } from './read-idiom';
import { answering } from './read-move';
import { statement } from './read-setting';
import { retyping } from './read-typing';
import { READERS } from './readers';
import type { Scope } from './scope';
import {
  asLabel,
  guess,
  open,
  type Parsed,
  READ,
  type Readings,
  send,
  sure,
  unread,
} from './steps';
import { after, before, cuts, joined, trimCourtesy, trimCourtesyAfter, type Words } from './words';

export function isQuestion(words: Words): boolean {
  const hasQuestionWord = words.some((word) => isUnspaced(word.key) && isWord(word, 'question'));
  const endsSo = words.at(-1)?.key === '?' && !verbOf(words);
  return begins('question', words) || hasQuestionWord || endsSo;
}

/** A clause that gives values with no verb. Its first word may look like one: "Order: 5". */
export function stated({ verb, rest, words }: Clause, scope: Scope = {}): Readings {
  return !verb || begins('equals', rest) ? statement(words, scope) : [];
}

/** "Export it from the Actions menu" may also mean: open Actions, then export it. */
function throughMenu({ words }: Clause, scope: Scope): Readings {
  const [command, menu] = cuts(before('menu', trimCourtesy(words)) ?? [], 'menuPlace').at(-1) ?? [];
  const [inner, more] = command ? readVerb(clauseOf(command), scope) : [];
  const opening = menu && !more && open(menu, scope, 'expanded');
  return opening && inner ? inner.readings.map((steps) => [opening, ...steps]) : [];
}

/** "On the Advanced tab, tick A" may also mean: open Advanced, then tick A. */
function throughPlace({ said, rest }: Clause, { within = [], ...scope }: Scope): Readings {
  const place = before('openable', after('place', within) ?? []);
  const name = place && (after('article', place) ?? place);
  const [inner, more] = name?.length ? readVerb(clauseOf(joined(said, rest)), scope) : [];
  const opening = name && !more && open(name, {});
  return opening && inner ? inner.readings.map((steps) => [opening, ...steps]) : [];
}

function readVerb(whole: Clause, scope: Scope): Parsed[] {
  const { words, verb } = whole;
  const needsObject = namesControl(whole) || (verb === 'search' && whole.said.length > 1);
  const rest = (needsObject ? trimCourtesyAfter : trimCourtesy)(whole.rest);
  const [clause, plain] = [{ ...whole, rest }, trimCourtesy(words)];
  const values = stated(whole, scope);
  if (values.length > 0) {
    // After a click, the fields are expected on the page that it leads to.
    const followsClick = isOneOf(scope.previous?.kind, 'press', 'open') && values[0]?.length !== 1;
    return [(followsClick ? sure : guess)(values)];
  }
  const answers = [...(says('repeatValue', plain) ? retyping(scope) : []), ...answering(plain)];
  if (answers.length > 0) {
    return [sure(plain.length === 1 ? [asLabel(clause, scope), ...answers] : answers)];
  }
  // A menu may be named as a verb is: "File > Save".
  const isMenu = !verb || (isCapitalised(words[0]) && (verb === 'command' || begins('path', rest)));
  const path = isMenu ? pathSteps(plain, scope) : [];
  if (path.length > 0) {
    return [sure(path)];
  }
  // Any other verb may be a button's label.
  const readings = isQuestion(words) || begins('stopWord', words) ? [] : [asLabel(clause, scope)];
  return (
    creating(whole, scope) ?? [verb ? READERS[verb](clause, scope, whole) : guess(readings)].flat()
  );
}

const MOST_WORDS_OF_A_PERMIT = 6;

/** Only a verb permits a commit: the clause's own, and those that follow a "to" in a clause that is not understood. */
function permitsOf({ words, said, rest, verb }: Clause, isUnderstood: boolean): Permit[] {
  const [times, every] = [countIn(rest)?.times, contains('repeatedly', rest) || undefined];
  const leads = isUnderstood || verb === 'read' ? [] : spansOf('verbLead', words);
  const isVerbAt = (at: number) => verbOf(words.slice(at)) || isWord(words[at], 'nounOrVerb');
  const later = leads.map(([, end]) => end).filter(isVerbAt);
  const verbAt = (at: number) => sourceOf(words.slice(at, at + MOST_WORDS_OF_A_PERMIT));
  const starts = [words.indexOf(said[0] as Token), ...later];
  return starts.map((at) => ({ verb: verbAt(at), times, every }));
}

export function readClause(clause: Clause, scope: Scope): Parsed[] {
  const parts = readVerb(clause, scope);
  const { readings: own, certainty } = parts.pop() as Parsed;
  const ways = parts.length === 0 ? [throughMenu, throughPlace, asIdiom] : [];
  const readings = [...own, ...ways.flatMap((way) => way(clause, scope))];
  const asks = isQuestion(clause.words) || begins('mayRead', clause.words);
  if (readings.length === 0) {
    const deed = { ...send(textOf(clause.said)), permits: permitsOf(clause, false) };
    return [unread([asks ? READ : deed])];
  }
  const isStatement =
    readings[0]?.[0]?.kind === 'set' && (certainty === 'guess' || stated(clause).length > 0);
  const more = isStatement || onlyPoints(clause) ? [] : permitsOf(clause, certainty !== 'guess');
  const permitted = (step: Step, at: number, all: Step[]) =>
    at < all.length - 1 ? step : { ...step, permits: [...(step.permits ?? []), ...more] };
  const all = [...readings.map((steps) => steps.map(permitted)), ...(asks ? [[READ]] : [])];
  return [...parts, { readings: all, certainty: asks ? 'loose' : certainty }];
}
