import { begins, contains, isWord, says, spansOf } from '../language/lexicon';
import { countIn } from '../language/numbers';
import { isUnspaced } from '../language/terms';
import { sourceOf, textOf } from '../language/tokens';
import { type Verb, verbOf } from '../language/verbs';
import type { PageOp } from '../protocol/ops';
import type { OpenStep, Permit, Step } from '../protocol/plan';
import { type Clause, clauseOf } from './clauses';
import { asLabel, controls, open, press } from './read-click';
import { adding, composing, creating, searching, send, signingIn } from './read-form';
import { answering, dragging, scrolling, uploading, waiting } from './read-move';
import { changing, choosing, clearing, retyping, setting, statement, typing } from './read-setting';
import { EVERY_BOX, tick, ticking, ticksByState } from './read-tick';
import { impliedPairs } from './values';
import {
  before,
  cuts,
  joined,
  loose,
  type Parsed,
  type Scope,
  sure,
  targetOf,
  trimCourtesy,
  type Words,
} from './words';

/** `rest` has no closing "please". `whole` keeps it, since it may be part of a value or a label. */
type Reader = (clause: Clause, scope: Scope, whole: Clause) => Parsed | Parsed[];

const label: Reader = (clause, scope) => loose([asLabel(clause, scope)]);
const sendForm = ({ said }: Clause) => sure([[send(textOf(said).toLowerCase())]]);

const click =
  (op: PageOp): Reader =>
  (clause, scope, whole) => {
    // "The button that saves my work" is named by what it does.
    const byPurpose = cuts(clause.rest, 'relative').some(
      ([, does]) => !isWord(does[0]?.key, 'naming', 'stateIs'),
    );
    return (byPurpose ? loose : sure)(controls(whole, scope, (target) => press(op, target)));
  };

const visit =
  (state?: OpenStep['state']): Reader =>
  (clause, scope) =>
    loose([
      ...controls(clause, scope, (target, words) => open(target, words, state)),
      asLabel(clause, scope),
    ]);

const ticks =
  (on: boolean, byMeaning?: boolean): Reader =>
  (clause, scope) => {
    const readings = [ticking(clause.rest, on, scope, byMeaning), [asLabel(clause, scope)]];
    // "Accept" and "mark" are labels of buttons more often than they mean a tick.
    const isCommand = begins('command', clause.said);
    return (isCommand || says('tickOrRead', clause.said) ? loose : sure)(
      (isCommand ? readings.reverse() : readings).flat(),
    );
  };

const type: Reader = ({ said, rest }, scope, whole) =>
  (says('typeOrCompose', said) && !contains('into', rest) && !contains('with', rest)
    ? loose
    : sure)(typing(whole, scope));

const signIn: Reader = (clause, scope, whole) =>
  signingIn(whole, scope) ??
  (clause.rest.length > 0 ? label(clause, scope, whole) : sendForm(clause));

const READERS: Record<Verb, Reader> = {
  back: () => sure([[{ kind: 'go', op: 'BACK', after: 'acted' }]]),
  scroll: ({ rest, place }, scope) =>
    sure(scrolling([...(place ?? []), ...rest], { ...scope, within: undefined })),
  wait: ({ rest }) => sure(waiting(rest)),
  signIn,
  signUp: signIn,
  search: (clause, scope, whole) =>
    clause.rest.length > 0 ? searching(whole, scope) : sendForm(clause),
  focus: click('CLICK'),
  click: click('CLICK'),
  press: click('CLICK'),
  doubleClick: click('DOUBLE_CLICK'),
  rightClick: click('RIGHT_CLICK'),
  hover: click('HOVER'),
  open: visit(),
  expand: visit('expanded'),
  collapse: visit('collapsed'),
  type,
  fill: type,
  use: (_, scope, whole) => loose(cuts(whole.rest, 'into').length > 0 ? typing(whole, scope) : []),
  name: (_, scope, { rest }) =>
    sure([[setting('typing', impliedPairs('nameFields', rest, scope))]]),
  copy: (clause, scope) =>
    loose([
      ...typing(
        { rest: begins('article', clause.rest) ? clause.rest : joined('the', clause.rest) },
        scope,
      ),
      asLabel(clause, scope),
    ]),
  clear: (clause, scope) => loose([...clearing(clause.rest, scope), asLabel(clause, scope)]),
  set: (_, scope, { rest }) => sure(changing(rest, scope)),
  sort: (clause, scope) =>
    loose([asLabel(clause, scope), ...changing(joined(clause.said, 'to', clause.rest), scope)]),
  choose: (clause, scope) => {
    const { rest } = clause;
    if (says('none', rest)) {
      return sure([[tick(EVERY_BOX, false, scope)], []]);
    }
    const boxes = begins('every', rest) || begins('only', rest) ? ticking(rest, true, scope) : [];
    return sure(
      begins('every', rest)
        ? [asLabel(clause, scope), ...boxes]
        : [...boxes, ...choosing(rest, scope)],
    );
  },
  tick: ticks(true),
  untick: ticks(false),
  enable: ticks(true, true),
  disable: ticks(false, true),
  ensure: ({ rest }, scope) => sure(ticksByState(rest, scope)),
  turn: (clause, scope, whole) => {
    const readings = ticksByState(clause.rest, scope);
    return readings.length === 0 && says('flip', clause.said)
      ? click('CLICK')(clause, scope, whole)
      : sure(readings);
  },
  // What is dragged may be a slider.
  drag: (clause, scope) =>
    loose([
      ...changing(clause.rest, scope),
      ...dragging(clause.rest, scope),
      asLabel(clause, scope),
    ]),
  upload: ({ rest }, scope) => sure(uploading(rest, scope, true)),
  attach: ({ rest }, scope) => sure(uploading(rest, scope, false)),
  finishWith: (clause, scope) =>
    loose([asLabel(clause, scope), ...controls(clause, scope, (target) => press('CLICK', target))]),
  submit: (clause, scope, whole) =>
    !scope.within && (clause.rest.length === 0 || says('formObject', clause.rest))
      ? sendForm(clause)
      : label(clause, scope, whole),
  compose: (clause, scope, whole) => {
    const readings = composing(whole, scope);
    return readings.length > 0 ? sure(readings) : label(clause, scope, whole);
  },
  command: (clause, scope) => loose([asLabel(clause, scope), ...adding(clause, scope)]),
  read: () => sure([]),
  otherVerb: () => sure([]),
};

export function isQuestion(words: Words): boolean {
  const asks = (token: Words[number]) => isUnspaced(token.key) && isWord(token.key, 'question');
  return (
    begins('question', words) || words.some(asks) || (words.at(-1)?.key === '?' && !verbOf(words))
  );
}

/** "Export it from the Actions menu" may also mean: open Actions, then export it. */
function throughMenu({ words }: Clause, scope: Scope): Step[][] {
  const [command, menu] = cuts(before('menu', trimCourtesy(words)) ?? [], 'menuPlace').at(-1) ?? [];
  const [inner, more] = command ? readVerb(clauseOf(command), scope) : [];
  return menu && inner && !more
    ? inner.readings.map((steps) => [open(targetOf(menu, scope), menu, 'expanded'), ...steps])
    : [];
}

function readVerb(whole: Clause, scope: Scope): Parsed[] {
  const { words, verb } = whole;
  const clause = { ...whole, rest: trimCourtesy(whole.rest) };
  const stated = !verb || begins('equals', whole.rest) ? statement(words, scope) : [];
  if (stated.length > 0) {
    return [{ readings: stated, certainty: 'guess' }];
  }
  const plain = trimCourtesy(words);
  const answers = [...(says('repeatValue', plain) ? retyping(scope) : []), ...answering(plain)];
  if (answers.length > 0) {
    return [sure(plain.length === 1 ? [asLabel(clause, scope), ...answers] : answers)];
  }
  // Any other verb may be a button's label.
  const mayBeLabel = !isQuestion(words) && !begins('stopWord', words);
  const guess: Parsed = {
    readings: mayBeLabel ? [asLabel(clause, scope)] : [],
    certainty: 'guess',
  };
  return creating(whole, scope) ?? [verb ? READERS[verb](clause, scope, whole) : guess].flat();
}

/** Only a verb permits a commit: the clause's own, and those that follow a "to" in a clause that is not understood. */
function permitsOf({ words, said, rest, verb }: Clause, isUnderstood: boolean): Permit[] {
  const from = (start: Words): Permit => ({
    verb: sourceOf(start.slice(0, 6)),
    times: countIn(rest)?.times,
    every:
      contains('every', rest) ||
      contains(
        'until',
        rest.filter(({ key }) => key === 'until'),
      ) ||
      undefined,
  });
  const own = from([
    ...said,
    ...words.slice(words.indexOf(said[0] as Words[number]) + said.length),
  ]);
  const later =
    isUnderstood || verb === 'read'
      ? []
      : spansOf('verbLead', words).map(([, end]) => words.slice(end));
  return [own, ...later.filter((start) => verbOf(start) || begins('nounOrVerb', start)).map(from)];
}

const ONLY_NAMES = /^(?:focus|click|press|doubleClick|rightClick|hover|choose)$/;

export function readClause(clause: Clause, scope: Scope): Parsed[] {
  const parts = readVerb(clause, scope);
  const main = parts.pop() as Parsed;
  const readings = [...main.readings, ...(parts.length === 0 ? throughMenu(clause, scope) : [])];
  const asks = isQuestion(clause.words) || begins('mayRead', clause.words);
  const read: Step[][] = asks ? [[{ kind: 'read', after: 'answered' }]] : [];
  if (readings.length === 0) {
    const permits = asks ? [] : permitsOf(clause, false);
    return [
      {
        readings: asks ? read : [[{ ...send(textOf(clause.said)), permits }]],
        certainty: 'unread',
      },
    ];
  }
  const isStatement = main.certainty === 'guess' && readings[0]?.[0]?.kind === 'set';
  const permits =
    isStatement || ONLY_NAMES.test(clause.verb ?? '')
      ? []
      : permitsOf(clause, main.certainty !== 'guess');
  const permitted = readings.map((steps) =>
    steps.map((step, at) =>
      at < steps.length - 1 ? step : { ...step, permits: [...(step.permits ?? []), ...permits] },
    ),
  );
  return [
    ...parts,
    { readings: [...permitted, ...read], certainty: asks ? 'loose' : main.certainty },
  ];
}
