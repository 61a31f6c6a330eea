import { DETACHED, type TabDebugger } from './tab-debugger';

/** Acts often follow one another within this time, and then share one interception. */
const LINGER_MS = 200;

/** A system chooser would open on the user's desktop. With no debugger, no click of ours can open one. */
export class FileChoosers {
  readonly #cdp: TabDebugger;
  #areIntercepted = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(cdp: TabDebugger) {
    this.#cdp = cdp;
    cdp.onEvent((method) => {
      this.#areIntercepted &&= method !== DETACHED;
    });
  }

  intercept(): void {
    clearTimeout(this.#timer);
    this.#set(true);
  }

  release(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#set(false), LINGER_MS);
  }

  #set(enabled: boolean): void {
    if (this.#cdp.attached && enabled !== this.#areIntercepted) {
      this.#areIntercepted = enabled;
      // Commands run in order, so it is not awaited.
      this.#cdp.send('Page.setInterceptFileChooserDialog', { enabled, cancel: true }).catch(() => {
        this.#areIntercepted = false;
      });
    }
  }
}
