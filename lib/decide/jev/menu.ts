import type { ChoiceQuestion } from '@typesafe-ai/sdk';

const ESCAPE = 'none';

export interface Option<T> {
  /** Never a bare number: JSON would put those first, in ascending order. */
  key: string;
  description: string;
  meaning: T;
  risky?: boolean;
}

/** A choice, with what each of its keys stands for. Its escape stands for nothing. */
export interface Menu<T> {
  id: string;
  question: ChoiceQuestion;
  meanings: Map<string, T>;
}

/** Jev favours the first option, so those that commit or destroy come last, after the escape. */
export function menuOf<T>(
  id: string,
  instructions: string,
  options: Option<T>[],
  wayOut = { key: ESCAPE, description: 'None of these fits.' },
): Menu<T> {
  const listed = [
    ...options.filter(({ risky }) => !risky),
    wayOut,
    ...options.filter(({ risky }) => risky),
  ];
  const criteria = Object.fromEntries(listed.map(({ key, description }) => [key, description]));
  return {
    id,
    question: { type: 'choice', instructions, criteria },
    meanings: new Map(options.map(({ key, meaning }) => [key, meaning])),
  };
}
