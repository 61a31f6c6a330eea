import { begins, isWord, says, wordFor } from '../language/lexicon';
import { isCapitalised, textOf } from '../language/tokens';
import type { Verb } from '../language/verbs';
import type { PageOp } from '../protocol/ops';
import type { OpenStep } from '../protocol/plan';
import type { Clause } from './clauses';
import { beginsWithField, implied, sideBySide } from './pairs';
import { closing, controls } from './read-click';
import { adding, composing, searching, signingIn } from './read-form';
import { beginsWithValue } from './read-idiom';
import { membersHere } from './read-members';
import { dragging, scrolling, uploading, waiting, withFileChoice } from './read-move';
import { changing, choosing, editedField, overwriting, settings } from './read-setting';
import { EVERY_BOX, tick, ticking, ticksByState } from './read-tick';
import { addingText, clearing, typing } from './read-typing';
import { type Scope, targetOf } from './scope';
import {
  asLabel,
  guess,
  loose,
  NOTHING,
  open,
  type Parsed,
  press,
  type Readings,
  send,
  setting,
  sure,
} from './steps';
import { after, cuts, joined, trimCourtesy, type Words } from './words';

/** `clause` has no closing "please". `whole` keeps it, since it may be part of a value or a label. */
type Reader = (clause: Clause, scope: Scope, whole: Clause) => Parsed | Parsed[];

const label = (clause: Clause, scope: Scope, first: Readings = [], last: Readings = []) =>
  loose([...first, asLabel(clause, scope), ...last]);
const sendForm = ({ said }: Clause) => sure([[send(textOf(said))]]);
const presses = (clause: Clause, scope: Scope, op?: PageOp) =>
  controls(clause, scope, (words, place) => press(targetOf(words, place), op));

export function onlySends({ verb, rest }: Clause): boolean {
  const object = trimCourtesy(rest);
  return verb === 'submit' && (object.length === 0 || says('formObject', object));
}

function click(op?: PageOp): Reader {
  // "The button that saves my work" is named by what it does.
  const isByPurpose = (rest: Words) =>
    cuts(rest, 'relative').some(([, does]) => !isWord(does[0], 'naming', 'stateIs'));
  return ({ said, rest }, scope, whole) => {
    const menu = after('outside', rest) ?? [];
    if (says('theMenu', menu)) {
      return sure(closing(menu));
    }
    const states = says('toggles', said) ? ticksByState(rest, scope) : [];
    return (isByPurpose(rest) ? loose : sure)([...states, ...presses(whole, scope, op)]);
  };
}

function visit(state?: OpenStep['state']): Reader {
  const step = (words: Words, place: Scope) => open(words, place, state);
  return (clause, scope) => label(clause, scope, controls(clause, scope, step));
}

function ticks(on: boolean, byMeaning?: boolean): Reader {
  return (clause, scope) => {
    const isConsent = says('consents', clause.said) || undefined;
    const boxes = ticking(clause.rest, scope, on, byMeaning).map((steps) =>
      steps.map((step) => ({ ...step, isConsent })),
    );
    // "Accept" and "mark" are labels of buttons more often than they mean a tick.
    return begins('command', clause.said)
      ? label(clause, scope, [], boxes)
      : (says('tickOrRead', clause.said) ? loose : sure)([...boxes, asLabel(clause, scope)]);
  };
}

const type: Reader = ({ verb, said }, scope, { rest }) => {
  // "Give it the name A" fills a field, and "give it a star" does not.
  const mayType = !isWord(said[1], 'pronoun') || beginsWithField(rest);
  return sure(mayType ? typing(rest, scope, verb === 'fill') : []);
};

const signIn: Reader = (clause, scope, whole) =>
  signingIn(whole, scope) ?? (clause.rest.length > 0 ? label(clause, scope) : sendForm(clause));

const choose: Reader = (clause, scope) => {
  const { rest } = clause;
  if (says('none', rest)) {
    return sure([[tick(EVERY_BOX, scope, { on: false })], [NOTHING]]);
  }
  const isAll = begins('every', rest) && !beginsWithValue(rest);
  const boxes = isAll || begins('only', rest) ? ticking(rest, scope, true) : [];
  const chosen = withFileChoice([...boxes, ...choosing(rest, scope)], rest, scope);
  return sure(isAll ? [asLabel(clause, scope), ...boxes] : chosen);
};

/** How each verb's arguments are read. */
export const READERS: Record<Verb, Reader> = {
  back: () => sure([[{ kind: 'go', op: 'BACK', after: 'acted' }]]),
  scroll: ({ rest, place = [] }) => sure(scrolling([...place, ...rest])),
  wait: ({ rest }) => sure(waiting(rest)),
  signIn,
  signUp: signIn,
  search: (clause, scope, whole) =>
    clause.rest.length > 0 ? searching(whole, scope) : sendForm(clause),
  focus: click(),
  click: click(),
  press: click(),
  doubleClick: click('DOUBLE_CLICK'),
  rightClick: click('RIGHT_CLICK'),
  hover: click('HOVER'),
  open: visit(),
  expand: visit('expanded'),
  collapse: visit('collapsed'),
  type,
  fill: type,
  use: (_, scope, { rest }) => loose(cuts(rest, 'into').length > 0 ? typing(rest, scope) : []),
  name: (clause, scope, { said, rest }) => {
    // "Call the support line" names nothing "line".
    const isName = isWord(said[1], 'pronoun') || rest[0]?.literal || isCapitalised(rest[0]);
    const named = setting('typing', [
      ...implied('nameFields', rest, scope),
      ...implied('ownName', rest, scope),
    ]);
    return isName || said.length < 3 ? sure([[named]]) : guess([asLabel(clause, scope)]);
  },
  copy: (clause, scope) => {
    const article = begins('article', clause.rest) ? '' : wordFor('article');
    return label(clause, scope, typing(joined(article, clause.rest), scope));
  },
  clear: (clause, scope) => label(clause, scope, clearing(clause.rest, scope)),
  set: (clause, scope, { rest }) => {
    const anew = says('overwrites', clause.said)
      ? overwriting(rest, scope)
      : editedField(rest, scope);
    const marked = [...anew, ...changing(rest, scope)];
    // After a click, "make the title Hello" fills a field.
    const isMade =
      says('makes', clause.said) && scope.previous?.kind === 'press' && beginsWithField(rest);
    const isBare =
      marked.length === 0 && (isMade || (says('assigns', clause.said) && isCapitalised(rest[0])));
    const readings = isBare ? settings(rest, 'any', (item) => sideBySide(item, scope)) : marked;
    // With no value, the words may be a label: "update the profile".
    const asButton = says('saveButton', clause.said) ? loose : guess;
    return readings.length > 0 ? sure(readings) : asButton([asLabel(clause, scope)]);
  },
  sort: (clause, scope) =>
    label(clause, scope, [], changing(joined(clause.said, ':', clause.rest), scope)),
  choose,
  tick: ticks(true),
  untick: ticks(false),
  enable: ticks(true, true),
  disable: ticks(false, true),
  ensure: ({ said, rest }, scope) =>
    sure([...ticksByState(rest, scope), ...(says('switch', said) ? changing(rest, scope) : [])]),
  // What is dragged may be a slider.
  drag: (clause, scope) =>
    label(clause, scope, [...changing(clause.rest, scope), ...dragging(clause.rest, scope)]),
  upload: ({ rest }, scope) => sure(uploading(rest, scope, 'finished')),
  attach: ({ rest }, scope) => sure(uploading(rest, scope, 'acted')),
  finishWith: (clause, scope) => label(clause, scope, [], presses(clause, scope)),
  submit: (clause, scope) =>
    onlySends(clause) && !scope.within ? sendForm(clause) : label(clause, scope),
  compose: (clause, scope, whole) => {
    const readings = composing(whole, scope);
    return readings.length > 0 ? sure(readings) : label(clause, scope);
  },
  command: (clause, scope) => {
    const isClosing = says('shuts', clause.said) && says('theMenu', clause.rest);
    const others = isClosing ? closing(clause.rest) : addingText(clause, scope);
    const members = membersHere(clause.said[0]?.key ?? '', clause.rest);
    return label(clause, scope, [], [...adding(clause, scope), ...others, ...members]);
  },
  read: () => sure([]),
  otherVerb: () => sure([]),
};
