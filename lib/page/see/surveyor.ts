import type { Watcher } from '../watch/watcher';
import { Survey } from './survey';

/** A style can change with no sign, so the whole page is read at least this often. */
const LONGEST_REUSE_MS = 1000;

/** Makes the surveys of one document. The first after an input builds on the one before that input. */
export class Surveyor {
  readonly #watcher: Watcher;
  #last: { survey: Survey; inputs: number; address: string } | undefined;
  #wholeAt = 0;

  constructor(watcher: Watcher) {
    this.#watcher = watcher;
  }

  survey(): Survey {
    const watcher = this.#watcher;
    watcher.noteSnapshot();
    const { inputs } = watcher;
    const edits = watcher.edits.take();
    // Links are resolved against it.
    const address = document.baseURI;
    const last = this.#last;
    const now = performance.now();
    const isRecent = now - this.#wholeAt < LONGEST_REUSE_MS;
    const builds = edits && isRecent && last?.address === address && last.inputs < inputs;
    const survey = new Survey(builds ? { places: last.survey.places, edits } : undefined);
    this.#wholeAt = builds ? this.#wholeAt : now;
    this.#last = { survey, inputs, address };
    return survey;
  }
}
