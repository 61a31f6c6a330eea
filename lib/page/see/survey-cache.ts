import type { Watcher } from '../watch/watcher';
import { Survey } from './survey';

/**
 * Makes the surveys of one document. Each reads all styles and boxes. The first after an input
 * reuses the last one's facts about unchanged markup; any other starts from nothing.
 */
export class SurveyCache {
  readonly #watcher: Watcher;
  #last: { survey: Survey; inputs: number; address: string } | undefined;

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
    const builds = edits && last?.address === address && last.inputs < inputs;
    const survey = new Survey(builds ? { places: last.survey.places, edits } : undefined);
    this.#last = { survey, inputs, address };
    return survey;
  }
}
