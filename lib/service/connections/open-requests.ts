import { isIntent } from '../../protocol/is-intent';
import type { RunEvent } from '../../protocol/messages';
import { Waiter } from '../../tab/waiter';
import { ProblemError } from '../../wording/word-problem';
import type { Call, Peer } from './call';

/** The reason of a peer's `gone` when the host died, and its caller may come back. */
export const CUT_OFF = new ProblemError('run.interrupted/caller');

/** How long work waits for a caller that was cut off. A later one continues it from the disk. */
const GRACE_MS = 5000;
/** How long to wait for a caller that is connected but silent, as a suspended one is. */
const SILENCE_MS = 60_000;

/** One request of a host's caller, over however many connections it is sent. */
class OpenRequest implements Call {
  readonly id: string;
  readonly peer: Peer;
  readonly #leave = new AbortController();
  readonly #waiter = new Waiter();
  /** The latest event of each step and of the run or batch, for a caller that comes back. */
  readonly #told = new Map<number | 'run', RunEvent>();
  #call: Call;
  #unheard: number | undefined;

  constructor(call: Call) {
    this.id = call.id;
    this.peer = { kind: 'host', gone: this.#leave.signal };
    this.#call = call;
  }

  /** Moves the request to this connection. Returns a function that detaches it. */
  attach(call: Call): () => void {
    const { gone } = call.peer;
    const leave = () => this.#call === call && this.#leave.abort(gone.reason);
    const onGone = () => (gone.reason === CUT_OFF ? setTimeout(leave, GRACE_MS) : leave());
    this.#call = call;
    this.peer.current = call.peer;
    gone.addEventListener('abort', onGone);
    if (gone.aborted) {
      onGone();
    }
    for (const event of this.#told.values()) {
      call.emit(event);
    }
    this.#waiter.notify();
    return () => gone.removeEventListener('abort', onGone);
  }

  emit(event: RunEvent): void {
    if (event.type === 'receipt') {
      this.#told.set(event.receipt.step, event);
    } else if (event.type === 'run' || event.type === 'batch') {
      this.#told.set('run', event);
    }
    if (event.type === 'receipt' && this.#call.confirms) {
      this.#unheard = isIntent(event.receipt) ? event.receipt.step : undefined;
    }
    this.#call.emit(event);
  }

  heard(step: number): void {
    this.#unheard = this.#unheard === step ? undefined : this.#unheard;
    this.#waiter.notify();
  }

  async ready(signal: AbortSignal): Promise<void> {
    const isReady = () => !this.#call.peer.gone.aborted && this.#unheard === undefined;
    if (!(await this.#waiter.until(isReady, SILENCE_MS, signal))) {
      throw CUT_OFF;
    }
  }
}

/** The requests in progress that must act once, however often they are sent. */
export class OpenRequests {
  readonly #open = new Map<string, { request: OpenRequest; outcome: Promise<unknown> }>();

  /** A request that is sent again joins the work that it began, and hears what it has missed. */
  async once<T>(call: Call, work: (call: Call) => Promise<T>): Promise<T> {
    if (call.peer.kind !== 'host') {
      return work(call);
    }
    const known = this.#open.get(call.id);
    if (known?.request.peer.gone.aborted) {
      await known.outcome.catch(() => {});
      return this.once(call, work);
    }
    const request = known?.request ?? new OpenRequest(call);
    const detach = request.attach(call);
    const outcome = known?.outcome ?? work(request).finally(() => this.#open.delete(call.id));
    this.#open.set(call.id, { request, outcome });
    return (outcome as Promise<T>).finally(detach);
  }

  heard(requestId: string, step: number): void {
    this.#open.get(requestId)?.request.heard(step);
  }
}
