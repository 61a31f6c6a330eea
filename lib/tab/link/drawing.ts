import { DETACHED, type TabDebugger } from './tab-debugger';

const CAST = { format: 'jpeg', maxWidth: 16, maxHeight: 16 };
/** No picture is wanted, so none is encoded. */
const NEVER = 1e9;
const LINGER_MS = 300;

/**
 * A tab that is not shown draws about once a second, even under focus emulation, and puts nothing on
 * screen: a screenshot never returns, Chrome does not learn where cross-site frames are, and after real
 * input the page's tasks are held back for 50 ms. A screencast that nobody watches cures all that.
 */
export class Drawing {
  readonly #cdp: TabDebugger;
  #isOn = false;
  #holds = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(cdp: TabDebugger) {
    this.#cdp = cdp;
    cdp.onEvent((method) => {
      this.#isOn &&= method !== DETACHED;
    });
  }

  /** Makes a hidden tab draw frames for a short while. */
  nudge(): void {
    if (!this.#isOn && this.#cdp.attached) {
      this.#start({ everyNthFrame: NEVER }).catch(() => {});
    }
    this.#stopSoon();
  }

  /** Each frame of a page that loads would be drawn a second time for it. */
  rest(): void {
    if (this.#holds === 0) {
      this.#stop();
    }
  }

  /** Makes a hidden tab draw during `work`, which gets a promise of the first frame. */
  async during<T>(work: (firstFrame: Promise<void>) => Promise<T>): Promise<T> {
    this.#holds++;
    this.#stop();
    const firstFrame = this.#cdp.nextEvent('Page.screencastFrame');
    try {
      return await work(this.#start().then(() => firstFrame));
    } finally {
      this.#holds--;
      this.#stopSoon();
    }
  }

  #start(more = {}): Promise<unknown> {
    this.#isOn = true;
    return this.#cdp.send('Page.startScreencast', { ...CAST, ...more });
  }

  #stopSoon(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.rest(), LINGER_MS);
  }

  #stop(): void {
    if (this.#isOn) {
      this.#isOn = false;
      this.#cdp.send('Page.stopScreencast').catch(() => {});
    }
  }
}
