import { existsSync } from 'node:fs';
import { extname } from 'node:path';
import { JevwError } from '../../lib/protocol/errors';
import { keyOf } from '../../perplexity/node/batch/progress-file';
import {
  INPUT_EXTENSIONS,
  ignoredColumns,
  NO_QUESTIONS,
  type Query,
  type Questions,
  readQueries,
  withTyped,
} from '../../perplexity/node/batch/read-queries';
import { failAt } from '../../perplexity/node/failures';
import { MODES, type Mode } from '../../perplexity/protocol';
import { warn } from './output';
import { MAX_QUERY_CHARS, questionIn } from './question';

const MAX_QUERIES = 5_000;

export interface InputFlags {
  input?: string;
  mode: Mode;
  encoding?: string;
  sheet?: string;
}

export interface Gathered {
  questions: Questions;
  /** Without repeats. */
  queries: Query[];
}

/** A batch's questions, all of them checked. */
export async function gather(inline: string[], flags: InputFlags): Promise<Gathered> {
  const { input, mode } = flags;
  const file = inline.find(isFileName);
  if (file) {
    const cure = `To ask the questions in it, write -i before it. To attach it, write --file.`;
    throw new JevwError('args.invalid', `"${file}" names a file, and is no question. ${cure}`);
  }
  const filed =
    input === undefined ? NO_QUESTIONS : await readQueries(input, { ...flags, warn }, mode);
  const typed = await Promise.all([...new Set(inline)].map(questionIn));
  const questions = withTyped(
    filed,
    typed.map((query) => ({ query: query.trim(), mode })).filter(({ query }) => query),
  );
  const queries = [...new Map(questions.rows.map(({ asked }) => [keyOf(asked), asked])).values()];
  if (queries.length === 0) {
    throw failAt('batch', 'batch.empty', 'There are no questions. Give some, or a file with -i.');
  }
  if (queries.length > MAX_QUERIES || queries.some(({ query }) => query.length > MAX_QUERY_CHARS)) {
    const limits = `${MAX_QUERIES} questions of ${MAX_QUERY_CHARS} characters`;
    throw new JevwError('args.invalid', `A batch takes at most ${limits} each. Split it.`);
  }
  if (queries.length < questions.rows.length) {
    warn(`Repeats, which are asked only once: ${questions.rows.length - queries.length}.`);
  }
  return { questions, queries };
}

function isFileName(word: string): boolean {
  const isListed = [...INPUT_EXTENSIONS, '.xls', '.ods'].includes(extname(word).toLowerCase());
  return isListed && (!/\s/.test(word) || existsSync(word));
}

export function describeBatch({ questions, queries }: Gathered, settings: string[]): string {
  const { columns, questionAt, modeAt } = questions;
  const counts = MODES.map((mode) => [queries.filter((one) => one.mode === mode).length, mode]);
  const modes = counts.filter(([count]) => count).map((pair) => pair.join(' '));
  return [
    ...queries.map(
      ({ query, mode }, at) => `${at + 1}. [${mode}] ${query.replaceAll('\n', '\n   ')}`,
    ),
    '',
    `Questions: ${queries.length} (${modes.join(', ')})`,
    `Columns read: ${[columns[questionAt], columns[modeAt] ?? []].flat().join(', ')}`,
    `Columns ignored: ${ignoredColumns(questions).join(', ') || 'none'}`,
    ...settings,
    'Nothing was sent.',
  ].join('\n');
}
