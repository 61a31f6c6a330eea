import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

const CHUNKS = 6;
const EARLY_SOURCES = 3;

/** A question and its answer. The server sets the pace, so an answer goes on with no page open. */
export class Turn extends EventEmitter {
  uuid = randomUUID();
  #stopper = new AbortController();
  #released = false;

  constructor(send, options) {
    super();
    this.send = send;
    this.options = { ...options };
    this.model = options.answeredBy || send.model;
    /** What a page shows. `settled` means that nothing more will change. */
    this.view = {
      uuid: this.uuid,
      question: send.text,
      files: send.files.map(({ name, type }) => ({ name, type })),
      mode: send.mode,
      model: this.model,
      sources: send.expected.sources,
      followUps: send.expected.followUps,
      markdown: '',
      listed: 0,
      stop: true,
      finished: false,
      ended: false,
      settled: false,
    };
  }

  async play() {
    try {
      await this.#stream();
      await this.#settle();
    } catch (error) {
      if (!this.#stopper.signal.aborted) {
        throw error;
      }
    }
  }

  complete() {
    const { markdown, sources } = this.send.expected;
    this.#end({ markdown, listed: sources.length, stop: false, settled: true });
  }

  stop() {
    this.#stopper.abort();
    if (!this.view.ended) {
      this.send.stopped = true;
      this.#end({ stop: false, settled: true });
    }
  }

  release() {
    this.#released = true;
    this.emit('release');
  }

  async #stream() {
    const { firstTextMs, answerMs, earlyFinished, stopLeavesEarly } = this.options;
    const words = this.send.expected.markdown.split(/(?<=\s)/);
    await this.#wait(firstTextMs);
    for (let chunk = 1; chunk < CHUNKS; chunk++) {
      const markdown = words.slice(0, Math.floor((words.length * chunk) / CHUNKS)).join('');
      const stop = !(stopLeavesEarly && chunk >= CHUNKS / 2);
      this.#show({ markdown, stop, finished: earlyFinished, listed: EARLY_SOURCES });
      if (chunk === CHUNKS / 2) {
        this.emit('halfway');
        await this.#stall();
      }
      await this.#wait(answerMs / (CHUNKS - 1));
    }
  }

  async #stall() {
    const { stallMs, stopDuringStall } = this.options;
    if (stallMs === 0 || this.#released) {
      return;
    }
    this.#show({ stop: this.view.stop && stopDuringStall });
    const released = once(this, 'release', { signal: this.#stopper.signal });
    await Promise.race([released, ...(Number.isFinite(stallMs) ? [this.#wait(stallMs)] : [])]);
  }

  async #settle() {
    const { stopLingerMs, sourcesDelayMs } = this.options;
    const { markdown, sources } = this.send.expected;
    this.#end({ markdown, stop: stopLingerMs > 0 });
    await Promise.all([
      this.#wait(stopLingerMs).then(() => this.#show({ stop: false })),
      this.#wait(sourcesDelayMs).then(() => this.#show({ listed: sources.length })),
    ]);
    this.#show({ settled: true });
  }

  #end(changes) {
    this.send.endedAt = Date.now();
    this.#show({ ...changes, finished: true, ended: true });
  }

  #show(changes) {
    Object.assign(this.view, changes);
    this.emit('change');
  }

  #wait(ms) {
    return sleep(ms, undefined, { signal: this.#stopper.signal });
  }
}
