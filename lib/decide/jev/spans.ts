import { parseGoal } from '../../goal/parse-goal';
import { textOf } from '../../goal/values';
import { STOP_WORDS } from '../../goal/vocabulary';
import { squeeze, wordSegments } from '../../goal/words';
import { maskForModel } from '../../redact/mask';
import type { Situation, Task } from '../decider';
import { relevanceTo } from '../remote/relevance';

const QUOTED = /"([^"]+)"|“([^”]+)”|「([^」]+)」|(?<!\w)['‘](.+?)['’](?!\w)/g;
/** An address, a number, a date or a code. */
const DATUM = /[\w.+-]+@[\w.-]*\w|https?:\/\/\S*[\w/]|(?<![\w-])(?=[\w./:-]*\d)\w(?:[\w./:-]*\w)?/g;
const CLAUSE_END = /[,;.!?:](?:\s|$)|[，；。！？：\n]|\s(?:and|then)\s/;
const LONGEST_RUN = 8;
const LONGEST_SOURCE = 1000;

/** A text that could be typed, and where it is from. */
export interface Span {
  text: string;
  from: string;
}

/** The texts that a step may type, the likeliest first. Jev writes nothing: it can only choose. */
export interface Spans {
  /** What the user set apart: `--text`, secrets by name, variables and the goal's own values. */
  given: Span[];
  goal: Span[];
  page: Span[];
}

export function findSpans({ task, observation }: Situation): Spans {
  const seen = new Set(['']);
  const fresh = (spans: Span[]) => spans.filter(({ text }) => !seen.has(text) && seen.add(text));
  const inGoal = (texts: string[]) =>
    withoutFragments(texts, task.goal).map((text) => ({ text, from: 'the goal' }));
  const opening = task.goal.slice(0, LONGEST_SOURCE);
  return {
    given: fresh([...namedInputs(task), ...inGoal(quotedIn(task.goal))]),
    goal: fresh([
      ...parsedValues({ task, observation }),
      ...inGoal([...dataIn(opening), ...runsOfWords(opening), task.goal]),
    ]),
    page: fresh(pageSpans({ task, observation })),
  };
}

function namedInputs({ text, secretNames, vars }: Task): Span[] {
  return [
    ...(text === undefined ? [] : [{ text, from: 'the text that the user gave to type' }]),
    ...secretNames.map((name) => ({ text: `{${name}}`, from: `the secret ${name}` })),
    ...Object.entries(vars).map(([name, value]) => ({ text: value, from: `the variable ${name}` })),
  ];
}

function parsedValues({ task, observation }: Pick<Situation, 'task' | 'observation'>): Span[] {
  if (task.goal.length > LONGEST_SOURCE) {
    return [];
  }
  const texts = parseGoal(task)
    .instructions.flatMap(({ readings }) => readings.flat())
    .flatMap((action) => (action.kind === 'set' ? action.pairs : []))
    .flatMap(({ value }) => textOf(value, observation) ?? []);
  const values = observation.rows.map((row) => row.value);
  const source = [task.goal, observation.text, ...values].join('\n');
  return withoutFragments(texts, source).map((text) => ({ text, from: 'the goal' }));
}

/** Part of a card number or of a token would slip past the mask that hides the whole. */
function withoutFragments(texts: string[], source: string): string[] {
  const shown = maskForModel(source).toLowerCase();
  return texts.filter((text) => shown.includes(maskForModel(text).toLowerCase()));
}

function quotedIn(text: string): string[] {
  return [...text.matchAll(QUOTED)].map((match) => match.slice(1).join(''));
}

function dataIn(text: string): string[] {
  return text.match(DATUM) ?? [];
}

/** A value most often ends its clause, so those runs come first, and then the shorter ones. */
function runsOfWords(goal: string): string[] {
  const runs = goal.split(CLAUSE_END).flatMap((clause) => {
    const words = wordSegments(clause);
    const isTelling = ({ segment }: Intl.SegmentData) => !STOP_WORDS.has(segment);
    return words.flatMap((first, start) =>
      words.slice(start, start + LONGEST_RUN).flatMap((last, extra) => {
        const text = clause.slice(first.index, last.index + last.segment.length);
        const rank = last === words.at(-1) ? extra / LONGEST_RUN : extra + 1;
        return isTelling(first) && isTelling(last) && !/[{}"“”]/.test(text) ? [{ text, rank }] : [];
      }),
    );
  });
  return runs.sort((a, b) => a.rank - b.rank).map(({ text }) => text);
}

/** Cells, values and codes, from the lines that share a word with the goal. */
function pageSpans({ task, observation }: Pick<Situation, 'task' | 'observation'>): Span[] {
  const relevance = relevanceTo(task.goal);
  const labels = new Set(observation.rows.map((row) => row.name));
  const filled = observation.rows.filter((row) => row.value && row.ops.includes('TYPE_TEXT'));
  const lines = [
    ...observation.text.split('\n'),
    ...filled.map((row) => `${row.name}\t${row.value}`),
  ];
  return lines
    .filter((line) => line.length <= LONGEST_SOURCE)
    .map((line, at) => ({ line, score: relevance(line) + relevance(lines[at - 1] ?? '') / 2 }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .flatMap(({ line }) => {
      const cells = line.split(/\t|: |：/).map(squeeze);
      const parts = [...quotedIn(line), ...dataIn(line), ...cells.slice(cells.length > 1 ? 1 : 0)];
      return withoutFragments(parts, line)
        .filter((text) => !labels.has(text) && !text.endsWith('…'))
        .map((text) => ({ text, from: `the page: ${squeeze(line)}` }));
    });
}
