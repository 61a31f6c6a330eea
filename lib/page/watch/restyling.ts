import { nextFrame } from '../dom/task';
import { CONTROL_SELECTOR } from '../see/roles';

/** An animation that has made no step for this long, although a frame was drawn, is over. */
const PAUSE_MS = 60;
const FORGET_MS = 700;

/** Follows the animations that a script makes by rewriting an element's style, frame by frame. */
export class Restyling {
  readonly #runs = new Map<HTMLElement, { began: number; last: number }>();

  add(records: MutationRecord[], now: number): void {
    for (const [element, { last }] of this.#runs) {
      if (now - last > FORGET_MS) {
        this.#runs.delete(element);
      }
    }
    for (const { attributeName, target } of records) {
      if (attributeName === 'style' && target instanceof HTMLElement && isPartlyShown(target)) {
        this.#runs.set(target, { began: this.#runs.get(target)?.began ?? now, last: now });
      }
    }
  }

  /** One that began after `since` is still sliding or fading controls. */
  async movesControls(since: number): Promise<boolean> {
    const unfinished = () =>
      [...this.#runs].filter(
        ([element, { began }]) =>
          began >= since && isPartlyShown(element) && element.querySelector(CONTROL_SELECTOR),
      );
    if (unfinished().length === 0) {
      return false;
    }
    const askedAt = performance.now();
    const wasDrawn = await nextFrame();
    return unfinished().some(([, { last }]) => !wasDrawn || last > askedAt - PAUSE_MS);
  }
}

function isPartlyShown(element: HTMLElement): boolean {
  const { overflow, height, opacity } = element.style;
  return (overflow === 'hidden' && height !== '') || (opacity !== '' && Number(opacity) < 1);
}
