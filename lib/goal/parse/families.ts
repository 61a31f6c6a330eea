import type { Reading } from '../action';
import { choiceReadings } from './choices';
import { asLabel, clickReadings } from './clicks';
import { search, signIn } from './forms';
import { dragReadings, scrollReadings, uploadReadings, waitReadings } from './movements';
import { guess, type Parsed, type Scope, sure } from './scope';
import { changeReadings, typingReadings } from './settings';
import { stateReadings, tickReadings } from './ticks';
import { VERBS } from './verbs';

/** Reads what follows a verb. Nothing, if the clause is not of its kind after all. */
type Reader = (verb: string, rest: string, scope: Scope) => Parsed[] | undefined;

/** "The button that saves my work" is named by what it does. */
const BY_PURPOSE = / (?:that|which) (?!says|is )/;
const EVERY_BOX = /^(?:all|every|each|both|everything)\b/;
const ONE_PAGE = /^(?:|to the (?:previous|last) page|a page|one page)$/i;

const bareSubmit = (verb: string) => sure([[{ kind: 'submit', verb }]]);

/** The verb is first looked for on a control, and then read in these other ways. */
function labelOr(others: (rest: string, scope: Scope) => Reading[]): Reader {
  return (verb, rest, scope) => guess([asLabel(verb, rest, scope), ...others(rest, scope)]);
}

function orLabel(others: (rest: string, scope: Scope, verb: string) => Reading[]): Reader {
  return (verb, rest, scope) => guess([...others(rest, scope, verb), asLabel(verb, rest, scope)]);
}

function plainly(readings: (rest: string, scope: Scope) => Reading[]): Reader {
  return (_, rest, scope) => sure(readings(rest, scope));
}

const readSignIn: Reader = (verb, rest, scope) =>
  signIn(verb, rest, scope) ?? (rest ? guess([asLabel(verb, rest, scope)]) : bareSubmit(verb));

const readClick: Reader = (verb, rest, scope) => [
  { readings: rest ? clickReadings(verb, rest, scope) : [], loose: BY_PURPOSE.test(rest) },
];

const readTyping: Reader = (verb, rest, scope) => {
  const loose = /^(?:write|put|fill)/.test(verb) && !/ (?:into|in|with) /.test(rest);
  return [{ readings: typingReadings(verb, rest, scope), loose }];
};

const readChange: Reader = (verb, rest, scope) => {
  const readings = changeReadings(verb, rest, scope);
  const isPlain = readings.length > 0 && !/^(?:clear|empty)$/.test(verb);
  return isPlain ? sure(readings) : guess([...readings, asLabel(verb, rest, scope)]);
};

const readChoice: Reader = (verb, rest, scope) => {
  if (EVERY_BOX.test(rest)) {
    const boxes = rest.replace(/^all$/, 'everything');
    return sure([asLabel(verb, rest, scope), ...tickReadings('tick', boxes, scope)]);
  }
  const ticks = /^only /.test(rest) ? tickReadings('tick', rest, scope) : [];
  return sure([...ticks, ...choiceReadings(rest, scope)]);
};

const readTick: Reader = (verb, rest, scope) => {
  const readings = [...tickReadings(verb, rest, scope), asLabel(verb, rest, scope)];
  return [{ readings, loose: verb === 'check' }];
};

const readSort: Reader = (verb, rest, scope) =>
  guess([asLabel(verb, rest, scope), ...changeReadings('set', `${verb} to ${rest}`, scope)]);

/** What is dragged may be a slider. */
function moveReadings(rest: string, scope: Scope): Reading[] {
  return [...changeReadings('set', rest, scope), ...dragReadings(rest, scope)];
}

function copyReadings(rest: string, scope: Scope): Reading[] {
  return typingReadings('type', rest.replace(/^(?!the )/, 'the '), scope);
}

function markReadings(rest: string, scope: Scope): Reading[] {
  return tickReadings('tick', rest.replace(/ as (?:done|complete|completed)$/i, ''), scope);
}

/** Each family's verbs, as alternatives of a pattern. The first that reads a clause has it. */
const FAMILIES: [verbs: string, read: Reader][] = [
  [
    '(?:go|navigate) back',
    (_, rest) => (ONE_PAGE.test(rest) ? sure([[{ kind: 'back' }]]) : undefined),
  ],
  [
    '(?:go|navigate) back to|return to',
    (_, rest, scope) => guess(clickReadings('go to', rest, scope)),
  ],
  [
    '(?:put|place|move|set|give) (?:the |your )?(?:cursor|caret|focus) (?:in|into|inside|on|to)',
    plainly((rest, scope) => clickReadings('focus', rest, scope)),
  ],
  ['scroll', plainly(scrollReadings)],
  ['wait', plainly(waitReadings)],
  [VERBS.signIn, readSignIn],
  [VERBS.search, (verb, rest, scope) => (rest ? search(rest, scope) : bareSubmit(verb))],
  [VERBS.click, readClick],
  [VERBS.visit, orLabel((rest, scope, verb) => clickReadings(verb, rest, scope))],
  [VERBS.type, readTyping],
  ['make sure(?: that)?|ensure(?: that)?', plainly(stateReadings)],
  [VERBS.set, readChange],
  [VERBS.choose, readChoice],
  [VERBS.tick, readTick],
  ['drag and drop|drag', plainly(moveReadings)],
  ['move', orLabel(moveReadings)],
  ['upload', plainly((rest, scope) => uploadReadings(rest, scope, { sends: true }))],
  ['attach', plainly(uploadReadings)],
  ['copy', orLabel(copyReadings)],
  ['mark', labelOr(markReadings)],
  ['agree to|accept', labelOr((rest, scope) => tickReadings('tick', rest, scope))],
  [
    '(?:confirm|submit|finish|continue)(?: it)? (?:with|using)',
    labelOr((rest, scope) => clickReadings('click', rest, scope)),
  ],
  ['(?:sort|order) by', readSort],
  [VERBS.labelled, labelOr(() => [])],
];

const PATTERNS = FAMILIES.map(
  ([verbs, read]) => [new RegExp(`^(${verbs})(?::?\\s+(.+))?$`, 'is'), read] as const,
);

/** Reads a clause by its opening verb. */
export function byFamily(text: string, scope: Scope): Parsed[] | undefined {
  for (const [pattern, read] of PATTERNS) {
    const [, verb, rest = ''] = pattern.exec(text) ?? [];
    const parsed = verb && read(verb.toLowerCase(), rest, scope);
    if (parsed) {
      return parsed;
    }
  }
  return undefined;
}
