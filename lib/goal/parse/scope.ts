import type { Instruction, Phrase, Reading, Value } from '../action';
import { wordSet } from '../words';
import { hasLiteral, isLiteral, LITERAL, type Literals } from './literals';

const DESCRIBED =
  /^(?:the|an?|my|your|its|each|some|any|whatever|what|something|anything|today|tomorrow|yesterday|it|them|that|this)(?:['’]s)?(?: |$)/;
const INTRODUCED = new RegExp(
  `^(?:the |an? )?(?:text|word|words|value|number|string|phrase|option):? (${LITERAL}|-?[\\d.]+)$`,
  'i',
);
/** Words that say how to find or make a value, where a value would stand. */
const DESCRIBING =
  wordSet(`backward backwards reverse reversed twice times translated spelled rounded
  squared doubled half plus minus divided than between more less higher lower same current random
  below above without about what everything exactly these those uppercase lowercase`);
const NOT_A_VALUE =
  /^(?:answer|result|sum|total|blank|nothing|(?:next|last) \w+(?:day|eek|onth|ear))$|\d [-+*/×÷] \d{1,2}\b(?![:.]\d)/;
const SHAPED = /\b(start|begin|end)(?:s|ing|ning)? with (\S+)/gi;

/** What a clause is read with: the goal's literals, and what earlier words said about it. */
export interface Scope {
  literals: Literals;
  /** "for Bob", from "For Bob, click Delete". */
  within?: string;
  /** The field of "use the search box to…". */
  tool?: string;
  /** What "it" stands for. */
  subject?: string;
  casing?: Value['casing'];
  /** `--text`. */
  text?: string;
}

/** An instruction before its text is put to it. */
export type Parsed = Omit<Instruction, 'text'>;

export function sure(readings: Reading[]): Parsed[] {
  return [{ readings }];
}

export function guess(readings: Reading[]): Parsed[] {
  return [{ readings, loose: true }];
}

export function targetOf(text: string, scope: Scope): Phrase {
  return scope.literals.phrase(scope.within ? `${text} ${scope.within}` : text);
}

/** A capital marks a title or a name, whose words mean nothing to us. */
function isRecipe(text: string): boolean {
  const said = text.split(' ');
  const describes = said.some((word) => DESCRIBING.has(word));
  return NOT_A_VALUE.test(text) || (describes && (said.length < 3 || !/^\p{Lu}/u.test(text)));
}

export function valueFrom(words: string, scope: Scope): Value {
  const said = words.trim();
  if (scope.text !== undefined && /^(?:it|the (?:given )?(?:text|message))$/.test(said)) {
    return { text: scope.text, tokens: [] };
  }
  const recalled = said === 'it' ? scope.subject : undefined;
  const text = recalled ?? INTRODUCED.exec(said)?.[1] ?? said;
  const value: Value = { ...scope.literals.phrase(text), casing: scope.casing };
  const ends = [...text.matchAll(SHAPED)];
  if (ends.length > 0 && DESCRIBED.test(text)) {
    const part = (isEnd: boolean) =>
      scope.literals.restore(ends.find((end) => (end[1] === 'end') === isEnd)?.[2] ?? '');
    return { ...value, shape: { start: part(false), end: part(true) } };
  }
  // Words beside a quotation are about it, and are not to be typed with it.
  const isMixed = hasLiteral(text) && !isLiteral(text) && scope.literals.hasQuotation(text);
  return {
    ...value,
    described:
      DESCRIBED.test(text) ||
      / (?:shown|displayed|listed|(?:from|on|in) the (?:page|table))\b/.test(text) ||
      isRecipe(text) ||
      isMixed,
  };
}

/** Every way of cutting `text` in two at `separator`. */
export function cuts(text: string, separator: RegExp): [string, string][] {
  return [...text.matchAll(new RegExp(separator, 'gi'))]
    .map((cut): [string, string] => [
      text.slice(0, cut.index).trim(),
      text.slice(cut.index + cut[0].length).trim(),
    ])
    .filter(([left, right]) => left && right);
}

const LIST_JOINT = /(,\s*and\s+|,\s+|\s+and\s+)/i;
const MOST_JOINTS_TO_COMBINE = 5;

/** The ways of reading "A, B and C" as a list, from one item to the most. */
export function listings(text: string): string[][] {
  const parts = text.split(LIST_JOINT);
  const joints = (parts.length - 1) / 2;
  const everyJoint = Array.from({ length: joints }, (_, joint) => joint);
  const keptJoints =
    joints <= MOST_JOINTS_TO_COMBINE
      ? Array.from({ length: 2 ** joints }, (_, bits) =>
          everyJoint.filter((at) => (bits >> at) & 1),
        )
      : [everyJoint, ...everyJoint.map((joint) => [joint]), []];
  return keptJoints
    .map((kept) =>
      parts
        .map((part, at) => (at % 2 === 1 && !kept.includes((at - 1) / 2) ? '\n' : part))
        .join('')
        .split('\n'),
    )
    .sort((a, b) => a.length - b.length);
}
