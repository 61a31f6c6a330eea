import type { Watcher } from '../watch/watcher';
import { takeNewlyListening } from './listeners';
import { Survey } from './survey';

/**
 * Makes the surveys of one document. The first after an input, and one that follows a glance, reuse
 * the last one's facts about unchanged markup. Any other starts from nothing.
 */
export class SurveyCache {
  readonly #watcher: Watcher;
  #last: { survey: Survey; inputs: number; address: string } | undefined;

  constructor(watcher: Watcher) {
    this.#watcher = watcher;
  }

  get lastWasGlance(): boolean {
    return this.#last?.survey.isGlance === true;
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
    this.#last = { survey, inputs, address };
    return survey;
  }
}
