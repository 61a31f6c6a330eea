import type { FrameLink } from './link/frame-link';
import type { ElementRef } from './see/row-numbers';

/** A page that shows a dialog answers nothing, and gets the message once that has gone. */
const ANSWER_MS = 500;

/** The one element of a session that is marked for the user. */
export class Outline {
  #shownIn: FrameLink | undefined;

  async moveTo(address: ElementRef | undefined, scrolls: boolean): Promise<void> {
    const calls = [
      this.#shownIn?.call('outline', {}),
      address?.link.call('outline', { id: address.id, scrolls }),
    ];
    this.#shownIn = address?.link;
    await Promise.race([
      Promise.allSettled(calls),
      new Promise((resolve) => setTimeout(resolve, ANSWER_MS)),
    ]);
  }
}
