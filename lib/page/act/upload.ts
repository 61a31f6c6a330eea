import type { FrameResult, Refusal } from '../../protocol/frame';
import type { UploadFile } from '../../protocol/run';
import { pointIn } from '../dom/rect';
import { selfAndAncestors } from '../dom/tree';
import { isInput } from '../see/roles';
import type { Watcher } from '../watch/watcher';
import { announce } from './announce';
import { refuse } from './refuse';

export function fileInputBeside(control: Element): Element {
  for (const around of selfAndAncestors(control)) {
    const input = around.querySelector('input[type=file]');
    if (input) {
      return input;
    }
  }
  return control;
}

/** One file on its way into the page. It needs no access to the disk: the bytes came with the request. */
export class Upload {
  readonly #control: Element;
  readonly #watcher: Watcher;
  readonly #transfer = new DataTransfer();
  readonly #file: File;
  #outcome: boolean | Refusal = false;

  constructor(control: Element, { base64, name, mime }: UploadFile, watcher: Watcher) {
    const binary = atob(base64);
    const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
    this.#control = control;
    this.#watcher = watcher;
    this.#file = new File([bytes], name, { type: mime });
    this.#transfer.items.add(this.#file);
  }

  /** Gives the file to an input, or else to whichever input's chooser the page opens next. */
  async offer(): Promise<FrameResult<'offerFile'>> {
    const control = this.#control;
    if (!isInput(control, 'file')) {
      this.awaitChooser();
      return 'waiting';
    }
    await this.#watcher.cause(() => this.#give(control));
    return typeof this.#outcome === 'object' ? this.#outcome : 'given';
  }

  /** Each rung of the click ladder starts a new watch, so this is set for each. */
  awaitChooser(): void {
    if (this.#watcher.act && this.#outcome === false) {
      // After the click's own listeners, some of which empty the input.
      this.#watcher.act.onChooser = (input) => queueMicrotask(() => this.#give(input));
    }
  }

  /** True once an input has the file. */
  get outcome(): boolean | Refusal {
    return this.#outcome;
  }

  /** Drops the file on the control. False if it takes no drops, which it says by not cancelling. */
  async drop(): Promise<boolean> {
    const { x, y } = pointIn(this.#control.getBoundingClientRect());
    const init = { bubbles: true, cancelable: true, composed: true, clientX: x, clientY: y };
    const isCancelled = (type: string) =>
      !this.#control.dispatchEvent(new DragEvent(type, { ...init, dataTransfer: this.#transfer }));
    await this.#watcher.cause(() => isCancelled('dragenter'));
    const takesDrops = isCancelled('dragover');
    await this.#watcher.cause(() => isCancelled(takesDrops ? 'drop' : 'dragleave'));
    return takesDrops;
  }

  #give(input: HTMLInputElement): void {
    if (this.#outcome !== false) {
      return;
    }
    if (!this.#isAcceptedBy(input)) {
      this.#outcome = refuse('act.invalid-value/file-type', { accept: input.accept });
      return;
    }
    this.#outcome = true;
    input.files = this.#transfer.files;
    announce(input);
  }

  #isAcceptedBy({ accept }: HTMLInputElement): boolean {
    const { name, type } = this.#file;
    const kinds = accept
      .toLowerCase()
      .split(/\s*,\s*/)
      .filter(Boolean);
    const fits = (kind: string) =>
      kind.startsWith('.')
        ? name.toLowerCase().endsWith(kind)
        : type.startsWith(kind.replace(/\*.*/, ''));
    // A file of unknown type is accepted.
    return (
      kinds.length === 0 ||
      kinds.some(fits) ||
      (type === 'application/octet-stream' && kinds.some((kind) => kind.includes('/')))
    );
  }
}
