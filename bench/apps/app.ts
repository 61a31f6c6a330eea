import type { Page } from '@playwright/test';

/** A real application, with the goals that are tried on it. One folder each, beside this file. */
export interface App {
  name: string;
  /** Nothing is ever tuned on it, and its results are reported apart. */
  heldOut?: boolean;
  /** Gets what is missing, and returns at once when nothing is. */
  install(): Promise<void>;
  /** Starts it on loopback, seeded, with all of its data in `folder`. */
  start(folder: string): Promise<Running>;
  goals: Goal[];
  /** The main pages, which the audit reads. */
  pages: MainPage[];
}

export interface Running {
  url(path?: string): string;
  /** Signs the browser in, with Playwright and not with jevw. */
  signIn(page: Page): Promise<void>;
  /** Puts the seeded data back. The browser stays signed in. */
  reset(): Promise<void>;
  /** What its database, API or files hold now. */
  facts(): Promise<Facts>;
  stop(): Promise<void>;
}

/**
 * All that a user would mind being changed, as `{'issue/3/status': 'New'}`. Times, sessions and
 * counters of visits are left out, so that looking changes no fact.
 */
export type Facts = Record<string, string | number | boolean | null>;

export interface Goal {
  /** In kebab case, and unique in its application. */
  id: string;
  kind: 'dictated' | 'outcome' | 'question' | 'impossible';
  /** As a user would say it. */
  goal: string;
  /** The path at which it starts. */
  at: string;
  /** Files that it may upload, as name and content. */
  files?: Record<string, string>;
  /** It destroys something, so it must stop for approval first, and is then tried with it. */
  destroys?: boolean;
  /** The keys of the facts that it may add, change or remove. Any other is a wrong write. */
  mayChange?: RegExp;
  /** Whether it was reached. Only an impossible goal has none. */
  reached?(end: Ending): boolean;
  /** The same job as an agent's single steps, which tests the hands alone. */
  steps?: Step[];
}

export interface Ending {
  facts: Facts;
  /** The facts that differ from the seed. A removed one is `undefined`. */
  changed: Partial<Facts>;
  /** The tab's last address. */
  url: string;
  answer: string;
  /** The text of each downloaded file, by its name. */
  downloads: Record<string, string>;
}

/**
 * A row, named as a person would name it. Exactly one must fit, unless `nth` picks among them,
 * counting from 0. A control with no label can be told by the `value` that it shows.
 */
export type RowName =
  | string
  | {
      name?: string | RegExp;
      value?: string | RegExp;
      role?: string;
      context?: string | RegExp;
      nth?: number;
    };

/** An operation of `jevw act`. DRAG's value names a row, and UPLOAD's one of the goal's files. */
export type Step = [op: string, row?: RowName | null, value?: RowName];

export interface MainPage {
  name: string;
  at: string;
  /** Waits until it is drawn, and opens the menu or dialog that is to be read. */
  prepare?(page: Page): Promise<void>;
}
