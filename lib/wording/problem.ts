// It imports only the catalogue's type, so that the content script carries no sentences.
import type { Problem } from '../protocol/errors';
import type { PROBLEMS } from './problems';

type Catalogue = typeof PROBLEMS;

type Given<Params> = { [Name in keyof Params]: Name extends 'cause' ? Cause : Params[Name] };

/** A parameter called `cause` holds another problem, or a ready sentence. */
export type Cause = Problem | string;

/** A code, followed by its parameters if it has any. */
export type ProblemArgs = {
  [Code in keyof Catalogue]: Parameters<Catalogue[Code]> extends [infer Params, ...unknown[]]
    ? [code: Code, params: Given<Params>]
    : [code: Code];
}[keyof Catalogue];

export function problem(...[code, params = {}]: ProblemArgs): Problem {
  return { code, params };
}

export function isProblem(given: Problem | undefined, code: keyof Catalogue): boolean {
  return given?.code === code;
}
