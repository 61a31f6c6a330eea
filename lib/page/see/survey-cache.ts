import type { Watcher } from '../watch/watcher';
import { offerRows } from './kept-rows';
import { takeNewlyListening } from './listeners';
import { Survey } from './survey';

/** A style can change what shows with no change of markup, so a survey serves again only this soon. */
const MOMENT_MS = 100;

/**
 * Makes the surveys of one document. The first after an input, and one that follows a glance, reuse
 * the last one's facts about unchanged markup. Any other starts from nothing.
 */
export class SurveyCache {
  readonly #watcher: Watcher;
  #last: { survey: Survey; inputs: number; address: string; at: number } | undefined;

  constructor(watcher: Watcher) {
    this.#watcher = watcher;
  }

  get lastWasGlance(): boolean {
    return this.#last?.survey.isGlance === true;
  }

  /** The whole survey that was made a moment ago, if nothing has changed since, or else a new one. */
  latest(): Survey {
    const { survey, at = 0 } = this.#last ?? {};
    const isWhole = survey && !survey.isGlance && survey.skipped.length === 0;
    const isCurrent = performance.now() - at < MOMENT_MS && this.#watcher.isAsInSnapshot();
    return isWhole && isCurrent ? survey : new Survey();
  }

  survey({ mayGlance }: { mayGlance?: boolean }): Survey {
    const watcher = this.#watcher;
    watcher.noteSnapshot();
    const { inputs } = watcher;
    const edits = watcher.edits.take(takeNewlyListening());
    // Links are resolved against it.
    const address = document.baseURI;
    const last = this.#last;
    const followsInput = last !== undefined && last.inputs < inputs;
    const builds = edits && last?.address === address && (followsInput || this.lastWasGlance);
    const survey = new Survey(
      builds ? { survey: last.survey, edits, mayGlance: mayGlance && followsInput } : undefined,
    );
    if (last && survey.isGlance && edits?.around.size === 0) {
      offerRows(last.survey, survey);
    }
    this.#last = { survey, inputs, address, at: performance.now() };
    return survey;
  }
}
