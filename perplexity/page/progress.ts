import { hasEnding, type Signs, stillnessNeeded } from './completion';
import { isGenerating } from './composer';
import { entryOf } from './entry';
import { asText } from './render';
import { locate, proseOf, type TurnRange, type Wanted, within } from './turns';

/** The record is asked for only once the text has paused, and not more often than this. */
const PAUSE_MS = 150;
const ASK_EVERY_MS = 700;
const RECORD_PATIENCE_MS = 1500;
/** While the page looks busy the record is of interest only in case the page has frozen. */
const FROZEN_MS = 3000;

export interface Progress {
  found: boolean;
  complete: boolean;
  chars: number;
  generating: boolean;
  studied: boolean;
  contradiction: boolean;
  /** The site has finished, and the page stays behind. It takes a reload. */
  frozen: boolean;
  /** The signs that hold now. */
  signs: string[];
}

/** Follows one answer from look to look. It sets no timer, which a hidden tab would slow. */
class AnswerWatch {
  readonly key: string;
  #text: string | undefined;
  #changedAt = 0;
  #footerIs: Signs['footerIs'] = 'untried';
  #last = { footer: false, stop: true };
  #contradiction = false;
  #record: Signs['record'] = 'unknown';
  #markdown = '';
  #askedAt = Number.NEGATIVE_INFINITY;
  #heardAt = Number.NEGATIVE_INFINITY;

  constructor(key: string) {
    this.key = key;
  }

  look(range: TurnRange, question: string): Progress {
    const now = performance.now();
    const text = proseOf(range)
      .map((prose) => prose.textContent.trim())
      .join('');
    const footer = within(range, 'footer').length > 0;
    // The stop button belongs to the thread's last turn.
    const stop = !range.next && isGenerating();
    this.#note(text, { footer, stop }, now);

    const stillMs = now - this.#changedAt;
    const looksBusy = stop && !footer;
    if (stillMs >= (looksBusy ? FROZEN_MS : PAUSE_MS)) {
      // The longer a stall lasts, the less often the site is asked.
      this.#askRecord(range, question, now, Math.max(ASK_EVERY_MS, looksBusy ? stillMs / 2 : 0));
    }
    const isRecorded = this.#record === 'completed';
    const isShown =
      isRecorded &&
      hasEnding(
        asText(proseOf(range), () => ''),
        this.#markdown,
      );
    const record = isShown ? 'shown' : this.#record;
    const hasHeard =
      isRecorded ||
      this.#heardAt >= this.#changedAt ||
      (this.#askedAt >= this.#changedAt && now - this.#askedAt > RECORD_PATIENCE_MS);
    const signs = { hasText: text !== '', stop, footer, footerIs: this.#footerIs };
    const complete = hasHeard && stillMs >= stillnessNeeded({ ...signs, record });
    const held = { 'no-stop': !stop, footer, record: isRecorded, stable: complete };
    return {
      found: true,
      complete,
      chars: text.length,
      generating: stop || (!complete && this.#record === 'pending'),
      studied: within(range, 'steps').length > 0,
      contradiction: this.#contradiction || (complete && stop),
      frozen: !complete && stop && record === 'completed' && stillMs >= FROZEN_MS,
      signs: Object.entries(held).flatMap(([sign, holds]) => (holds ? sign : [])),
    };
  }

  #note(text: string, shown: { footer: boolean; stop: boolean }, now: number): void {
    const grew = this.#text !== undefined && text.length > this.#text.length;
    if (grew && this.#last.footer) {
      this.#footerIs = 'early';
    } else if (text !== '' && !shown.footer && this.#footerIs === 'untried') {
      this.#footerIs = 'late';
    }
    this.#contradiction ||= grew && !this.#last.stop;
    if (text !== this.#text) {
      this.#text = text;
      this.#changedAt = now;
    }
    this.#last = shown;
  }

  #askRecord(range: TurnRange, question: string, now: number, everyMs: number): void {
    const isOut = this.#askedAt > this.#heardAt;
    const isStale = this.#heardAt < this.#changedAt || this.#record === 'pending';
    if (isOut || !isStale || this.#record === 'completed' || now - this.#askedAt < everyMs) {
      return;
    }
    this.#askedAt = now;
    void entryOf(range, question).then((entry) => {
      const status = entry?.status ?? '';
      const isPending = /pending|progress|stream|running/i.test(status);
      this.#record = /^complete/i.test(status) ? 'completed' : isPending ? 'pending' : 'unknown';
      this.#markdown = entry?.markdown ?? '';
      this.#heardAt = performance.now();
    });
  }
}

let watch: AnswerWatch | undefined;

export function progressOf(wanted: Wanted): Progress {
  const range = locate(wanted);
  if (!range) {
    const nothing = { complete: false, chars: 0, studied: false, contradiction: false, signs: [] };
    return { ...nothing, found: false, frozen: false, generating: isGenerating() };
  }
  const key = JSON.stringify([wanted.question, wanted.after]);
  watch = watch?.key === key ? watch : new AnswerWatch(key);
  return watch.look(range, wanted.question);
}

/** The same words may be asked again in a new thread, without a new document. */
export function forgetProgress(): void {
  watch = undefined;
}
