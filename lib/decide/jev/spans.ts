import { isWord } from '../../language/lexicon';
import { piecesOf } from '../../language/template';
import { squeeze } from '../../language/terms';
import type { Token } from '../../language/tokens';
import { isQuotation, textOf, tokenise } from '../../language/tokens';
import { stepsOf } from '../../protocol/plan';
import type { Task } from '../../protocol/task';
import { maskForModel } from '../../redact/mask';
import { readValue } from '../../resolve/read-value';
import type { Situation } from '../decider';
import { relevanceTo } from '../remote/relevance';

/** An address, a number, a date or a code. */
const DATUM = /[\w.+-]+@[\w.-]*\w|https?:\/\/\S*[\w/]|(?<![\w-])(?=[\w./:-]*\d)\w(?:[\w./:-]*\w)?/g;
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
  const texts = task.plan.parts
    .flatMap(stepsOf)
    .flatMap((step) => ('pairs' in step ? step.pairs : []))
    .flatMap(({ value }) => [value, { ...value, words: value.shorter ?? value.words }])
    .flatMap((value) => readValue(value, observation) ?? []);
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
  return tokenise(text).flatMap((token) => (isQuotation(token) ? token.text : []));
}

function dataIn(text: string): string[] {
  return text.match(DATUM) ?? [];
}

/** A value most often ends its clause, so those runs come first, and then the shorter ones. */
function runsOfWords(goal: string): string[] {
  const isTelling = ({ terms, text }: Token) => terms.length > 0 && !isWord(text, 'stopWord');
  const runs = piecesOf(goal.replace(/[:：](?=\s)/g, '\n')).flatMap((clause) => {
    const words = tokenise(clause.trim());
    return words.flatMap((first, start) =>
      words.slice(start, start + LONGEST_RUN).flatMap((last, extra) => {
        const run = words.slice(start, start + extra + 1);
        const rank = last === words.at(-1) ? extra / LONGEST_RUN : extra + 1;
        return isTelling(first) && isTelling(last) && !run.some(({ literal }) => literal)
          ? [{ text: textOf(run), rank }]
          : [];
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
