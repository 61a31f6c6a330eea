import type { Goal } from '../app';
import { answers } from '../checks';

/** Where it starts, its words, and what the answer must and must not have. With no pattern, the site does not say. */
export type Asked = [at: string, question: string, right?: RegExp, wrong?: RegExp];

/** The number by itself, and not as a part of a time, a date or a fraction. */
export const number = (value: number) => new RegExp(`(?<![\\d.:/])${value}(?![\\d:/]|\\.\\d)`);

export function goalsOf(questions: Asked[]): Goal[] {
  return questions.map(([at, goal, right, wrong], index) => ({
    id: `asked-${index + 1}`,
    kind: right ? 'question' : 'impossible',
    goal,
    at,
    // Reading a message marks it as read.
    mayChange: /\/(?:seen|flags)$/,
    reached: right && answers(right, wrong),
  }));
}
