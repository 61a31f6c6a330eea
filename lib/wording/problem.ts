// It imports only the catalogue's type, so that the content script carries no sentences.
import type { Problem } from '../protocol/errors';
import type { PROBLEMS } from './problems';

type Catalogue = typeof PROBLEMS;

/** A parameter called `cause` or `also` holds another problem, or a ready sentence. */
export type Cause = Problem | string;

type Given<Params> = {
  [Name in keyof Params]: Name extends 'cause' | 'also' ? Cause : Params[Name];
};

/** A code, followed by its parameters if it has any. */
export type ProblemArgs = {
  [Code in keyof Catalogue]: Parameters<Catalogue[Code]> extends [infer Params, ...unknown[]]
    ? [code: Code, params: Given<Params>]
    : [code: Code];
}[keyof Catalogue];

export function problem(...[code, params = {}]: ProblemArgs): Problem {
  return { code, params };
}

export function causeOf({ problem, detail }: { problem?: Problem; detail: string }): Cause {
  return problem ?? detail;
}

export function isProblem(given: Problem | undefined, code: keyof Catalogue): boolean {
  return given?.code === code;
}
