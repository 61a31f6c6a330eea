import { type Concept, entriesOf, isWord, leading, spansOf, trailing } from '../language/lexicon';
import { sourceOf, type Token, tokenise } from '../language/tokens';
import type { Part, Step, Target } from '../protocol/plan';

export type Words = readonly Token[];

/** What earlier words said about a clause. */
export interface Scope {
  /** "for Bob", from "For Bob, click Delete". */
  within?: Words;
  /** The field of "use the search box to…". */
  tool?: Words;
  /** What "it" stands for. */
  it?: Words;
  /** The step that "confirm it" makes again. */
  previous?: Step;
  /** `--text`. */
  text?: string;
}

/** A part before its words are put to it. */
export type Parsed = Omit<Part, 'words'>;

export const sure = (readings: Step[][]): Parsed => ({ readings, certainty: 'sure' });
export const loose = (readings: Step[][]): Parsed => ({ readings, certainty: 'loose' });

/** What follows the concept, if the words begin with it. */
export function after(concept: Concept, words: Words): Words | undefined {
  const length = leading(concept, words);
  return length > 0 ? words.slice(length) : undefined;
}

/** What stands before the concept, if the words end with it. */
export function before(concept: Concept, words: Words): Words | undefined {
  const length = trailing(concept, words);
  return length > 0 ? words.slice(0, -length) : undefined;
}

export function trimStart(concept: Concept, words: Words): Words {
  const rest = after(concept, words);
  return rest ? trimStart(concept, rest) : words;
}

const MOST_CLOSING_WORDS = 12;

/** Without the "please" or "when you are done" at the end. */
export function trimCourtesy(words: Words): Words {
  let end = words.slice(-MOST_CLOSING_WORDS);
  const start = words.slice(0, words.length - end.length);
  for (
    let rest: Words | undefined = end;
    rest;
    rest = before('closingCourtesy', end) ?? before('closingRemark', end)
  ) {
    end = rest as Token[];
  }
  return [...start, ...end];
}

export function isLiteral(words: Words): boolean {
  return words.length === 1 && words[0]?.literal === true;
}

/** Every way to cut the words in two at the concept. */
export function cuts(words: Words, concept: Concept): [Words, Words][] {
  return spansOf(concept, words)
    .filter(([start, end]) => start > 0 && end < words.length)
    .map(([start, end]) => [words.slice(0, start), words.slice(end)]);
}

function between(words: Words, spans: [number, number][]): Words[] {
  return [...spans, [words.length]].map(([end], at) => words.slice(spans[at - 1]?.[1] ?? 0, end));
}

export function split(words: Words, concept: Concept): Words[] {
  return between(words, spansOf(concept, words));
}

const MOST_JOINTS_TO_COMBINE = 5;

/** The ways to read "A, B and C" as a list, from one item to the most. */
export function listings(words: Words): Words[][] {
  const joints = spansOf('joint', words).filter(([start, end]) => start > 0 && end < words.length);
  const choices =
    joints.length <= MOST_JOINTS_TO_COMBINE
      ? Array.from({ length: 2 ** joints.length }, (_, bits) =>
          joints.filter((_, at) => !((bits >> at) & 1)),
        )
      : [[], ...joints.map((kept) => joints.filter((joint) => joint !== kept)), joints];
  return choices.map((spans) => between(words, spans)).sort((a, b) => a.length - b.length);
}

/** Runs of words as one run, with a space between them. */
export function joined(...runs: (Words | string)[]): Words {
  return runs.flatMap((run) => {
    const [first, ...rest] = typeof run === 'string' ? tokenise(run) : run;
    return first ? [{ ...first, gap: ' ' }, ...rest] : [];
  });
}

export function targetOf(words: Words, { within }: Scope = {}): Target {
  return { words: sourceOf(words), within: within && sourceOf(within) };
}

/** The names that a lexicon gives for controls which the goal only implies. */
export function impliedTargets(concept: Concept, scope?: Scope): Target[] {
  return entriesOf(concept).map((name) => targetOf(tokenise(name), scope));
}

/** A lone "it" as what it stands for. */
export function recalled(words: Words, { it }: Scope): Words {
  return it && isWord(words[0]?.key, 'pronoun') ? joined(it, words.slice(1)) : words;
}
