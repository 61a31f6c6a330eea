import { JevwError } from '../protocol/errors';
import type { RunEvent } from '../protocol/messages';
import type { Answer, Question } from '../protocol/question';
import type { RunSummary } from '../protocol/run';
import type { Session } from '../tab/session-api';
import type { Peer } from './services';

/** A run in progress: what its watchers see, and the question that it waits on. */
export class ActiveRun {
  readonly stopper = new AbortController();
  readonly emit: (event: RunEvent) => void;
  /** Set once the run has its tab. */
  session: Session | undefined;
  /** The caller of the host at whose terminal a person sits. */
  readonly #terminal: Peer | undefined;
  #summary: RunSummary;
  #settle: ((answer: Answer) => void) | undefined;
  #isUserAtTab = false;

  constructor(summary: RunSummary, emit: (event: RunEvent) => void, terminal?: Peer) {
    this.#summary = summary;
    this.emit = emit;
    this.#terminal = terminal;
  }

  get summary(): RunSummary {
    return this.#summary;
  }

  update(change: Partial<RunSummary>): void {
    this.#summary = { ...this.#summary, ...change };
    this.emit({ type: 'run', run: this.#summary });
  }

  async ask(question: Question, signal: AbortSignal): Promise<Answer> {
    signal.throwIfAborted();
    const { promise, resolve, reject } = Promise.withResolvers<Answer>();
    const abort = () => reject(signal.reason);
    signal.addEventListener('abort', abort);
    this.#settle = resolve;
    this.#isUserAtTab = false;
    this.update({ question });
    void this.outline(targetShownWith(question));
    try {
      return await promise;
    } finally {
      signal.removeEventListener('abort', abort);
      this.update({ question: undefined });
      await this.session?.outline(undefined);
    }
  }

  /** Marks a row on the page for as long as the question stands. */
  async outline(target: number | undefined): Promise<void> {
    await (this.#summary.question && this.session?.outline(target));
  }

  /** Going to the tab closes the popup, and the question must outlast that. */
  expectReturn(): void {
    this.#isUserAtTab = true;
  }

  /** With no one left to ask, the run ends and can be resumed. */
  lastWatcherLeft(): void {
    if (this.#summary.question?.kind === 'user' && !this.#terminal && !this.#isUserAtTab) {
      this.#settle?.({ kind: 'closed' });
    }
  }

  /** An answer to a question that has been settled meanwhile, by the popup say, is dropped. */
  answer(questionId: string, answer: Answer, from: Peer): void {
    const { question } = this.#summary;
    if (question?.id !== questionId) {
      return;
    }
    const isPerson = from.kind === 'ui' || from === this.#terminal?.current;
    if (question.kind === 'user' && !isPerson) {
      const cure = 'Answer it at the terminal that started the run, or in the popup.';
      throw new JevwError('gate.needs-approval', `Only a person can answer this question. ${cure}`);
    }
    this.#settle?.(answer);
  }
}

function targetShownWith(question: Question): number | undefined {
  if (question.kind === 'user') {
    return question.target;
  }
  return (question.for_person ? question.payload.proposed?.target : undefined) ?? undefined;
}
