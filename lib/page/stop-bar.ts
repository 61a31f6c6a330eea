import type { BarState, Point } from '../protocol/frame';
import { markOurs } from './dom/ours';

const STYLE = `
  :host { all: initial; display: contents; }
  div { all: initial; position: fixed; inset: auto auto 12px 50%; translate: -50%; z-index: 2147483647;
    display: flex; gap: 12px; align-items: center; box-sizing: border-box; width: max-content;
    max-width: calc(100vw - 24px); padding: 6px 6px 6px 14px; border: 1px solid #fff6;
    border-radius: 20px; background: #1a1c23; color: #fff; font: 13px/1.3 system-ui, sans-serif;
    box-shadow: 0 2px 10px #0005; user-select: none; }
  .recording span::before { content: ''; display: inline-block; width: 10px; height: 10px;
    margin: 0 8px -1px 0; border-radius: 50%; background: #ff5c5c; }
  .top { inset: 12px auto auto 50%; }
  button { all: initial; flex: none; padding: 5px 14px; border-radius: 14px; background: #fff;
    color: #1a1c23; font: inherit; font-weight: 600; cursor: pointer; }
  @media print { div { display: none; } }`;
const TEXTS: Record<BarState, string> = {
  working: 'jevw is working in this tab',
  asking: 'jevw needs you: see its side panel or its toolbar icon',
  picking: 'Click the control that jevw should use, or press Escape',
  recording: 'jevw is recording what you do in this tab',
};
const PRESS_EVENTS = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click', 'dblclick'];
const MARGIN_PX = 8;

const covers = (element: Element, { x, y }: Point, margin = 0) => {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return x >= left - margin && x < right + margin && y >= top - margin && y < bottom + margin;
};

/** The bar with which the user stops a run, or finishes recording. No snapshot, hit test or watch for effects sees it. */
export class StopBar {
  readonly #onStop: () => void;
  #parts: Record<'host' | 'bar' | 'text' | 'stop', HTMLElement> | undefined;
  #state: BarState | undefined;

  /** Make it before any other listener is added, so that none hears a press on the bar. */
  constructor(onStop: () => void) {
    this.#onStop = onStop;
    this.#listen();
  }

  /** With no state, the bar goes. */
  show(state: BarState | undefined): void {
    this.#state = state;
    if (!state) {
      this.#parts?.host.remove();
    } else if (document.readyState === 'loading') {
      document.addEventListener('DOMContentLoaded', () => this.show(this.#state), { once: true });
    } else if (document.documentElement instanceof HTMLElement) {
      this.#parts ??= this.#build();
      const { host, bar, text, stop } = this.#parts;
      bar.classList.toggle('recording', state === 'recording');
      stop.textContent = state === 'recording' ? 'Finish' : 'Stop';
      text.textContent = TEXTS[state];
      if (!host.isConnected) {
        document.documentElement.append(host);
        this.#listen();
      }
      // The top layer is the only place above a modal, and its newest member is uppermost.
      bar.togglePopover(false);
      bar.togglePopover(true);
    }
  }

  /** Moves to the other edge if real input is about to go where the bar is. */
  avoid(point: Point): void {
    const bar = this.#state && this.#parts?.bar;
    if (bar && covers(bar, point, MARGIN_PX)) {
      bar.classList.toggle('top');
    }
  }

  #build() {
    const make = (tag: string) => document.createElement(tag);
    const [host, bar, text, stop] = [make('jevw-bar'), make('div'), make('span'), make('button')];
    const root = host.attachShadow({ mode: 'closed' });
    const sheet = new CSSStyleSheet();
    // A page's policy may forbid a style element, and says nothing of this.
    sheet.replaceSync(STYLE);
    root.adoptedStyleSheets = [sheet];
    // Tab must still go through the page's own controls alone. The keyboard has a shortcut.
    stop.tabIndex = -1;
    bar.popover = 'manual';
    bar.append(text, stop);
    root.append(bar);
    markOurs(host);
    return { host, bar, text, stop };
  }

  #listen(): void {
    for (const type of PRESS_EVENTS) {
      window.addEventListener(type, this.#onPress, true);
    }
  }

  /** It goes by position, since a modal makes the bar inert, and the page then gets its events. */
  readonly #onPress = (event: Event): void => {
    const parts = this.#parts?.host.isConnected ? this.#parts : undefined;
    if (parts && event.isTrusted && event instanceof MouseEvent && covers(parts.bar, event)) {
      event.preventDefault();
      event.stopImmediatePropagation();
      if (event.type === 'click' && covers(parts.stop, event)) {
        this.#onStop();
      } else if (event.type === 'click') {
        // The user wants what is under it.
        parts.bar.classList.toggle('top');
      }
    }
  };
}
