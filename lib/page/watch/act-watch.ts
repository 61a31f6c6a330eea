import type { Effect } from '../../protocol/effects';
import type { Problem } from '../../protocol/errors';
import type { Seen } from '../../protocol/frame';
import { problem } from '../../wording/problem';
import { collapse } from '../dom/strings';
import { holds, labelsOf } from '../dom/tree';
import { isInput, type TextField } from '../see/roles';
import { brokenRule } from '../see/validity';
import type { ChangeHistory } from './change-history';
import { EffectWindow } from './effect-window';
import type { Change } from './mutations';
import { changesBetween, readStores, type Sample, storeChanges, takeSample } from './samples';
import { markSchedule } from './scheduling';
import { TextChange } from './text-change';

const EFFECT_OF_EVENT: Record<string, Effect> = {
  toggle: 'attribute',
  fullscreenchange: 'attribute',
  play: 'media',
  pause: 'media',
  volumechange: 'media',
};
const REAL_INPUT = ['pointerdown', 'mousedown', 'mouseup', 'click', 'keydown', 'keyup', 'input'];
/** A message that a handler posts to its own window has arrived by then. */
const HAND_OVER_MS = 50;
const CAUSING = new Set([
  ...REAL_INPUT,
  'pointerup',
  'dblclick',
  'contextmenu',
  'change',
  'submit',
]);

export const ACT_EVENTS = [
  ...Object.keys(EFFECT_OF_EVENT),
  ...REAL_INPUT,
  'submit',
  'invalid',
  'focusin',
  'message',
];

/** What one frame sees between an input and the end of its settling. */
export class ActWatch {
  /** Takes the input whose chooser the page is opening. */
  onChooser: ((input: HTMLInputElement) => void) | undefined;
  readonly firstChange = new TextChange();
  /** We move the focus there ourselves, so that is not an effect. */
  readonly #pointedAt: Element | undefined;
  #window = new EffectWindow();
  readonly #roots: () => Iterable<ParentNode>;
  /** The page is so new that its own periodic changes are not known yet. */
  readonly #young: boolean;
  #sample: Sample;
  /** Written before an event of our input, so perhaps by the page's own timer. */
  readonly #storedMeanwhile: Change[] = [];
  #causing = false;
  #pressed = false;
  #lastInput: string | undefined;
  #deferred = false;
  #wantsFrame = false;
  #handsOverUntil = 0;
  #leaving: (() => boolean)[] = [];
  #obstacle: Problem | undefined;
  #scheduled: ReturnType<typeof markSchedule> | undefined;
  #sinceInput: ReturnType<typeof markSchedule> | undefined;

  constructor(
    roots: () => Iterable<ParentNode>,
    { young, pointedAt }: { young: boolean; pointedAt?: Element },
  ) {
    this.#pointedAt = pointedAt;
    this.#roots = roots;
    this.#young = young;
    this.#sample = takeSample(roots());
  }

  /** The click itself is being handled. The pointer and the focus came before it, and are drawn already. */
  get isInClick(): boolean {
    return window.event?.type === 'click' || (this.#causing && this.#lastInput === 'click');
  }

  /** Observers run right after each listener, while its event is still the current one. */
  get isCausing(): boolean {
    return this.#causing || (window.event?.isTrusted === true && CAUSING.has(window.event.type));
  }

  get isLeaving(): boolean {
    return this.#leaving.some((stands) => stands());
  }

  /** Whatever changes during `input`, and in the microtasks that it queues, is its effect. */
  async cause(input: () => void): Promise<void> {
    this.#begin();
    this.#causing = true;
    try {
      input();
      for (let turn = 0; turn < 10; turn++) {
        await undefined;
      }
      this.#end();
    } finally {
      this.#causing = false;
    }
  }

  /** False when the change is the page's own doing. */
  note(change: Change, history: ChangeHistory, now: number): boolean {
    if (this.isCausing) {
      this.#window.caused(change.effect);
      return true;
    }
    const unsampled = change.effect === 'dom' || change.effect === 'attribute';
    const mayBeClock = this.#young || !unsampled || history.isRecent(now);
    const suspect = mayBeClock && (change.numeric || !this.#deferred);
    return this.#window.followed(history, change.effect, now, { suspect });
  }

  /** Handles an event in the capture phase. */
  hear(event: Event): void {
    const target = event.composedPath()[0];
    const effect = EFFECT_OF_EVENT[event.type];
    this.#lastInput = REAL_INPUT.includes(event.type) ? event.type : this.#lastInput;
    if (event.type === 'pointerdown' && event.isTrusted && !this.#pressed) {
      // What the pointer's arrival changed, such as a tooltip, is not the effect of the click.
      this.#pressed = true;
      this.#window = new EffectWindow();
    } else if (effect) {
      this.#window.caused(effect);
    } else if (event.type === 'submit' && target instanceof HTMLFormElement) {
      this.leaves(() => !event.defaultPrevented && target.getAttribute('method') !== 'dialog');
    } else if (event instanceof MessageEvent) {
      // The page posted a message to itself, so its handler's work continues there.
      this.#deferred ||= event.source === window && performance.now() < this.#handsOverUntil;
    } else if (event.type === 'invalid') {
      this.#obstacle ??= describeInvalid(target as TextField);
    } else if (event.type === 'focusin' && target instanceof Element) {
      this.#noteFocus(target);
    } else if (event.type === 'click' && isInput(target, 'file')) {
      this.#interceptChooser(event, target);
    }
    if (event.isTrusted && !this.#causing && REAL_INPUT.includes(event.type)) {
      this.#begin();
    }
  }

  /** An event of real input that has been through the page's listeners. */
  heard(event: Event): void {
    if (event.isTrusted && !this.#causing && this.#scheduled) {
      // A box is ticked while its click is dispatched, and put back afterwards if that was cancelled.
      const isUndone =
        event.defaultPrevented && isInput(event.composedPath()[0], 'checkbox', 'radio');
      this.#end({ sample: !isUndone });
    }
  }

  /** Asked later, because a listener that runs after ours can still cancel the navigation. */
  leaves(stands: () => boolean): void {
    this.#leaving.push(stands);
  }

  /** Whether the input's handlers have asked for a frame, or with `afterReplies`, anything has since. It is told once. */
  takeWishForFrame(afterReplies: boolean): boolean {
    const wantsFrame = this.#wantsFrame || (afterReplies && this.#sinceInput?.().frame === true);
    this.#wantsFrame = false;
    return wantsFrame;
  }

  /** What has changed since the last sample without raising an event. */
  resample(): Change[] {
    return [...this.#storedMeanwhile.splice(0), ...this.#sampleAgain()];
  }

  #sampleAgain(): Change[] {
    const before = this.#sample;
    this.#sample = takeSample(this.#roots());
    return changesBetween(before, this.#sample);
  }

  seen(now: number): Seen {
    return {
      ...this.#window.verdict(now),
      deferred: this.#deferred,
      leaving: this.isLeaving,
      obstacle: this.#obstacle,
      firstChange: this.firstChange.net(),
    };
  }

  #begin(): void {
    // Fields stay out of this: the browser changes one just before the event that says so.
    const before = this.#sample;
    this.#sample = { ...before, stored: readStores() };
    this.#storedMeanwhile.push(...storeChanges(before, this.#sample));
    this.#scheduled = markSchedule();
  }

  #end({ sample = true } = {}): void {
    const { later = false, frame = false } = this.#scheduled?.() ?? {};
    this.#scheduled = undefined;
    this.#deferred ||= later || frame;
    this.#handsOverUntil = performance.now() + HAND_OVER_MS;
    this.#wantsFrame ||= frame;
    this.#sinceInput = markSchedule();
    for (const change of sample ? this.#sampleAgain() : []) {
      this.#window.caused(change.effect);
    }
  }

  #noteFocus(target: Element): void {
    const pointedAt = this.#pointedAt;
    const byUs = pointedAt && (holds(target, pointedAt) || holds(pointedAt, target));
    if (!byUs && !this.#obstacle) {
      this.#window.caused('focus');
    }
  }

  /** The system's chooser would open on the user's desktop, where nobody is there to answer it. */
  #interceptChooser(event: Event, input: HTMLInputElement): void {
    event.preventDefault();
    if (this.onChooser) {
      this.onChooser(input);
    } else {
      this.#obstacle = problem('act.no-effect/opens-chooser');
    }
  }
}

function describeInvalid(field: TextField): Problem {
  const label = labelsOf(field)[0]?.textContent ?? field.ariaLabel ?? field.name;
  return problem('act.no-effect/invalid-form', {
    label: collapse(label),
    isEmpty: field.validity.valueMissing,
    rule: brokenRule(field),
  });
}
