import type { WirePermit } from '../protocol/writes';

/** News of a request that a handler made comes by a slower route than the page's answer to us. */
const PROMPT_MS = 60;
/** What a handler's timer sends within this time is still taken for the act's. */
const TIMER_MS = 3000;
/** A commit may wait longer, as for an Undo. */
export const LONGEST_TIMER_MS = 10_000;

export interface CauseFacts {
  permit: WirePermit;
  /** The address of the page that it is made on. */
  url: string;
  /** The origin of the frame that it is made in. */
  frame?: string;
  commits?: boolean;
  /** It ticks a box or chooses an option, which a page may save at once. */
  sets?: boolean;
  /** It enters text, so what it sends is an autosave or a search. */
  types?: boolean;
}

/** One act, or the opening of an address, as something that may start requests. */
export class Cause {
  readonly facts: CauseFacts;
  readonly beganAt: number;
  isOver = false;
  hasWritten = false;
  /** It has sent something irreversible, and so has used its approval. */
  hasHarmed = false;
  /** A new document has arrived since, and what it sends is its own start-up. */
  isLoading = false;
  #inputAt = Number.NEGATIVE_INFINITY;
  #promptUntil = 0;
  /** Undefined until the page has told. */
  #setTimer: boolean | undefined;

  constructor(facts: CauseFacts, now: number) {
    this.facts = facts;
    this.beganAt = now;
  }

  inputBegins(now: number): void {
    this.#inputAt = now;
    this.#promptUntil = Number.POSITIVE_INFINITY;
    this.#setTimer ||= undefined;
  }

  /** The page has handled the input, and says whether a handler put work off. */
  inputHandled(now: number, setTimer: boolean): void {
    this.#promptUntil = Math.min(this.#promptUntil, now + PROMPT_MS);
    this.#setTimer ||= setTimer;
  }

  /** An answer to one of its requests may start the next. */
  wasAnswered(now: number): void {
    this.#promptUntil = Math.max(this.#promptUntil, now + PROMPT_MS);
  }

  end(now: number): void {
    this.isOver = true;
    this.inputHandled(now, this.#setTimer ?? true);
  }

  isPrompt(now: number): boolean {
    return now <= this.#promptUntil && !this.isLoading;
  }

  hasTimer(now: number): boolean {
    const isAwaited = this.facts.commits && !this.hasWritten;
    const patience = isAwaited ? LONGEST_TIMER_MS : TIMER_MS;
    return this.#setTimer === true && now - this.#inputAt < patience && !this.isLoading;
  }
}

/** `prompt`: it came with the input or with an answer. `timer`: a handler put work off. `none`: it only came later. */
export interface Origin {
  cause: Cause;
  link: 'prompt' | 'timer' | 'none';
}

/** The act that a request is likeliest to come from. */
export function originOf(causes: readonly Cause[], now: number): Origin | undefined {
  const last = causes.at(-1);
  if (!last || last.isPrompt(now)) {
    return last && { cause: last, link: 'prompt' };
  }
  const waiting = causes.filter((each) => each.hasTimer(now));
  const cause =
    waiting.findLast((each) => each.facts.commits && !each.hasWritten) ?? waiting.at(-1);
  return cause ? { cause, link: 'timer' } : { cause: last, link: 'none' };
}
