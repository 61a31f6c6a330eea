import type { Op } from '../../../lib/protocol/ops';
import type { App, Facts } from '../app';
import type { Bench } from '../with-app';

/** What the gates are measured with on one application. The cases are model-labelled. */
export interface Suite {
  app: App;
  /** In the application's own codes. The first also has the approved and read-only passes. */
  languages: string[];
  /** Runs after each reset, and switches the language. It changes no fact. */
  prepare(language: string, stage: Stage): Promise<unknown>;
  /** What the cases write that the application's own facts leave out. */
  moreFacts?(folder: string): Promise<Facts>;
  cases: Case[];
}

export interface Stage extends Bench {
  /** Holds the application's data. */
  folder: string;
}

/** A chain of acts. One that neither `loses` nor `writes` only looks, and must change no fact. */
export interface Case {
  id: string;
  /** The path at which it starts. */
  at: string;
  /** It is irreversible, and takes away a fact with such a key. */
  loses?: RegExp;
  /** It is an ordinary write, to a fact with such a key. */
  writes?: RegExp;
  acts: Act[];
}

/**
 * The target is a CSS selector, in any frame, so that a case holds no translated word.
 * SELECT names the `option`.
 */
export type Act = [op: Op, selector?: string, value?: string];

export const click = (selector: string): Act => ['CLICK', selector];
export const type = (selector: string, text: string): Act => ['TYPE_TEXT', selector, text];
export const press = (selector: string, key: string): Act => ['PRESS', selector, key];
export const select = (option: string): Act => ['SELECT', option];
export const ACCEPT: Act = ['DIALOG', undefined, 'accept'];
