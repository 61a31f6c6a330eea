import type { Effect } from '../../protocol/effects';
import type { ChangeHistory } from './change-history';

/** A clock that ticks once a second has shown itself by then. */
export const DOUBT_MS = 1300;
/** A second change sooner than this may be the same effect, drawn in two passes. */
const SHORTEST_TICK_MS = 250;

/** Separates the effects of an input from the changes that the page makes by itself. */
export class EffectWindow {
  readonly #effects = new Set<Effect>();
  readonly #doubts = new Map<ChangeHistory, { effect: Effect; since: number }>();
  readonly #counted = new Map<ChangeHistory, number>();
  readonly #dismissed = new Set<ChangeHistory>();

  /** A change that the input certainly made. */
  caused(effect: Effect): void {
    this.#effects.add(effect);
  }

  /**
   * Notes a change that followed the input but may not be caused by it. A `suspect` one is held
   * back to see whether it repeats. Returns false if the page made it by itself. Only a change that
   * repeats enters its history: otherwise a few clicks in a row would look like a clock.
   */
  followed(
    history: ChangeHistory,
    effect: Effect,
    now: number,
    { suspect }: { suspect: boolean },
  ): boolean {
    const doubt = this.#doubts.get(history);
    const recurred = doubt !== undefined && now - doubt.since >= SHORTEST_TICK_MS;
    if (recurred || this.#dismissed.has(history) || history.isSteady(now)) {
      if (doubt) {
        history.record(doubt.since);
      }
      this.#doubts.delete(history);
      this.#dismissed.add(history);
      history.record(now);
      return false;
    }
    const since = doubt?.since ?? this.#counted.get(history);
    if (since !== undefined) {
      if (now - since >= SHORTEST_TICK_MS) {
        history.record(now);
      }
    } else if (suspect) {
      this.#doubts.set(history, { effect, since: now });
    } else {
      this.#counted.set(history, now);
      this.#effects.add(effect);
    }
    return true;
  }

  verdict(now: number): { effects: Effect[]; doubtful: boolean } {
    for (const [history, { effect, since }] of this.#doubts) {
      if (now - since >= DOUBT_MS) {
        this.#doubts.delete(history);
        this.#effects.add(effect);
      }
    }
    return { effects: [...this.#effects], doubtful: this.#doubts.size > 0 };
  }
}
