import { EventEmitter, once } from 'node:events';
import type { Escalation } from '../../lib/protocol/question';
import { ProblemError } from '../../lib/wording/word-problem';
import type { Choice } from '../client/jevw-client';
import { forAgent } from './for-agent';

export interface Watching {
  waitMs: number;
  /** The agent's cancellation. */
  signal: AbortSignal;
  stopsOnCancel: boolean;
  onProgress(message: string): void;
}

type Status = Record<string, unknown> & { escalation?: Omit<Escalation, 'history' | 'state_sig'> };

/** Work that outlives one tool call: a run, or a question to Perplexity. */
export class Job {
  /** Set once the browser has given the run its id. */
  id: string | undefined;
  /** What the run waits for a person to say. */
  approval: { message: string; answer(agrees: boolean): void } | undefined;
  readonly stopper = new AbortController();
  readonly #news = new EventEmitter();
  #steps: string[] = [];
  #asked: { escalation: Escalation; resolve(choice: Choice): void } | undefined;
  #ending: { result: object } | { error: unknown } | undefined;

  constructor(work: (job: Job) => Promise<object>) {
    work(this)
      .then(
        (result) => ({ result }),
        (error) => ({ error }),
      )
      .then((ending) => {
        this.#ending = ending;
        this.#news.emit('change');
      });
  }

  get isOver(): boolean {
    return this.#ending !== undefined;
  }

  started(id: string): void {
    this.id = id;
    this.#news.emit('change');
  }

  progress(message: string): void {
    if (message !== this.#steps.at(-1)) {
      this.#steps.push(message);
      this.#news.emit('progress', message);
    }
  }

  /** Holds the run until the agent answers, or the popup does. */
  escalate(escalation: Escalation, signal: AbortSignal): Promise<Choice> {
    return new Promise((resolve, reject) => {
      const asked = { escalation, resolve };
      this.#asked = asked;
      signal.addEventListener('abort', () => {
        this.#asked = this.#asked === asked ? undefined : this.#asked;
        reject(signal.reason);
      });
      this.#news.emit('change');
    });
  }

  /** Holds the run until the client's user answers, or the popup does. */
  askPerson(message: string, signal: AbortSignal): Promise<boolean> {
    return new Promise((resolve) => {
      const answer = (agrees: boolean) => {
        this.approval = this.approval?.answer === answer ? undefined : this.approval;
        resolve(agrees);
      };
      this.approval = { message, answer };
      signal.addEventListener('abort', () => answer(false));
      this.#news.emit('change');
    });
  }

  answer(choice: Choice): void {
    if (!this.#asked) {
      throw new ProblemError('args.invalid/not-asking');
    }
    this.#asked.resolve(choice);
    this.#asked = undefined;
  }

  stop(): void {
    this.#asked = undefined;
    this.approval = undefined;
    this.stopper.abort();
  }

  /** Waits for the end or a question, for `waitMs` at most. */
  async wait({ waitMs, signal, stopsOnCancel, onProgress }: Watching): Promise<void> {
    const cancel = () => {
      if (stopsOnCancel) {
        this.stop();
      }
      this.#news.emit('change');
    };
    const deadline = performance.now() + waitMs;
    const hasNews = () => this.#ending ?? this.#asked ?? this.approval;
    signal.addEventListener('abort', cancel);
    this.#news.on('progress', onProgress);
    try {
      // There is nothing to poll with until the run has an id.
      while (!hasNews() && !signal.aborted && (!this.id || performance.now() < deadline)) {
        const timeout = AbortSignal.timeout(Math.max(50, Math.ceil(deadline - performance.now())));
        await once(this.#news, 'change', { signal: timeout }).catch(() => {});
      }
    } finally {
      signal.removeEventListener('abort', cancel);
      this.#news.off('progress', onProgress);
    }
  }

  /** Each step is told once. */
  status(): Status {
    if (this.#ending && 'error' in this.#ending) {
      throw this.#ending.error;
    }
    const known = { run_id: this.id, steps: this.#steps };
    this.#steps = [];
    if (this.#ending) {
      return { ...this.#ending.result, ...known };
    }
    if (!this.#asked) {
      return { status: 'running', ...known, next: 'Call `poll` with this run_id.' };
    }
    const { history: _, state_sig: __, ...escalation } = forAgent(this.#asked.escalation, 'detail');
    return { status: 'escalated', ...known, escalation, next: 'Call `answer` with one operation.' };
  }
}
