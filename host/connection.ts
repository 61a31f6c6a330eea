import { Client } from '../lib/protocol/client';
import { toFailure } from '../lib/protocol/errors';
import { isIntent } from '../lib/protocol/is-intent';
import type { Request } from '../lib/protocol/messages';
import type { Receipt } from '../lib/protocol/receipt';
import type { Result } from '../lib/protocol/requests';
import { ProblemError } from '../lib/wording/word-problem';
import type { HostSocket } from './host-socket';

/** Finds the same browser again, or gives up. */
export type Reconnect = (
  boot: string | undefined,
  signal: AbortSignal,
) => Promise<HostSocket | undefined>;

/** These only read, or act once for their id. Loading an address, say, might act again. */
const SAFE_TO_RESEND = new Set(
  'hello run resume run_rows check_rows stop_rows batch batch_table flow act steps answer stop snapshot wait logs read screenshot pdf tabs receipts history close keep_awake await_recording'.split(
    ' ',
  ),
);

interface Open {
  request: Request;
  isSent: boolean;
  /** For each step passed to the listener, whether that receipt was its final one. */
  passedOn: Map<number, boolean>;
}

/** An older extension would ignore these, and write. */
function needsWireGate({ params }: Request): boolean {
  const { read_only, rehearse, proof } = (params ?? {}) as Record<string, unknown>;
  return Boolean(read_only || rehearse || proof);
}

/** The protocol to one browser, across restarts of its host and worker. */
export class Connection extends Client {
  /** Makes each act wait until this caller's listener has received its intent. */
  confirmsIntents = false;
  readonly #open = new Map<string, Open>();
  readonly #reconnect: Reconnect;
  readonly #lifetime = new AbortController();
  #socket: HostSocket | undefined;
  #isGreeted = false;
  #hasWireGate = false;
  #boot: string | undefined;
  #keepsAwake = false;
  #isParked = false;

  constructor(socket: HostSocket, reconnect: Reconnect) {
    super((request) => this.#submit(request));
    this.#reconnect = reconnect;
    void this.#serve(socket);
  }

  hello(): Promise<Result<'hello'>> {
    return this.call('hello', {});
  }

  close(): void {
    this.fail(new ProblemError('browser.disconnected/closed'));
    this.#lifetime.abort();
    this.#socket?.close();
  }

  /** Marks the connection idle. Until `unpark`, it keeps no process alive and does not reconnect. */
  park(): void {
    this.#isParked = true;
    this.#socket?.keepProcessAlive(false);
  }

  /** False if it has ended meanwhile. */
  unpark(): boolean {
    this.#isParked = false;
    this.#socket?.keepProcessAlive(true);
    return this.#isGreeted;
  }

  override fail(error: Error): void {
    this.#open.clear();
    super.fail(error);
  }

  #submit(given: Request): void {
    const request = this.confirmsIntents ? { ...given, confirms: true } : given;
    this.#open.set(request.id, { request, isSent: false, passedOn: new Map() });
    this.#flush();
  }

  #flush(): void {
    for (const open of this.#isGreeted ? this.#open.values() : []) {
      if (!this.#hasWireGate && needsWireGate(open.request)) {
        this.fail(new ProblemError('gate.read-only/old-extension'));
      } else if (!open.isSent) {
        open.isSent = true;
        this.#socket?.send(open.request);
      }
    }
  }

  async #serve(first: HostSocket): Promise<void> {
    let socket: HostSocket | undefined = first;
    let ending = 'ended';
    while (socket && !this.#lifetime.signal.aborted) {
      this.#socket = socket;
      const greeting = await socket.greeting;
      this.#boot ??= greeting?.boot;
      this.#isGreeted = greeting !== undefined;
      this.#hasWireGate = greeting?.hasWireGate === true;
      this.#flush();
      if (this.#keepsAwake) {
        this.#notify('keep_awake', {});
      }
      // Only now, so that the browser works on the request while they are built.
      this.schemas ??= await import('../lib/protocol/step-replies');
      socket.listen((message) => this.#onMessage(message));
      ending = await socket.closed;
      this.#isGreeted = false;
      socket = ending === 'frozen' || this.#isParked ? undefined : await this.#afterDisconnect();
    }
    socket?.close();
    const cause = ending === 'frozen' ? 'frozen' : 'stopped';
    this.fail(new ProblemError(`browser.disconnected/${cause}`, { runId: this.#openRunId() }));
  }

  #afterDisconnect(): Promise<HostSocket | undefined> {
    for (const [id, open] of this.#open) {
      if (open.isSent && !SAFE_TO_RESEND.has(open.request.method)) {
        const failure = toFailure(new ProblemError('browser.disconnected/stopped', {}));
        this.#onMessage({ kind: 'failure', id, failure });
      }
      open.isSent = false;
    }
    return this.#reconnect(this.#boot, this.#lifetime.signal).catch(() => undefined);
  }

  #openRunId(): string | undefined {
    const requests = [...this.#open.values()].map(({ request }) => request);
    const run = requests.find(({ method }) => method === 'run' || method === 'resume');
    return run && ((run.params as { run_id?: string }).run_id ?? run.id);
  }

  #onMessage(message: unknown): void {
    const {
      id = '',
      kind,
      event,
    } = (message ?? {}) as { id?: string; kind?: string; event?: unknown };
    const open = this.#open.get(id);
    const receipt =
      kind === 'event' && this.schemas?.receiptEventSchema.safeParse(event).data?.receipt;
    if (open && receipt) {
      this.#passOn(open, receipt, message);
      return;
    }
    if (kind !== 'event') {
      this.#keepsAwake ||= open?.request.method === 'keep_awake';
      this.#open.delete(id);
    }
    this.receive(message);
  }

  /** A resent request gets all its receipts again, so those already passed on are dropped. */
  #passOn({ request, passedOn }: Open, receipt: Receipt, message: unknown): void {
    const isLast = !isIntent(receipt);
    if (!passedOn.has(receipt.step) || (isLast && !passedOn.get(receipt.step))) {
      passedOn.set(receipt.step, isLast);
      this.receive(message);
    }
    if (request.confirms && !isLast && this.#open.has(request.id)) {
      this.#notify('heard', { request_id: request.id, step: receipt.step });
    }
  }

  #notify(method: string, params: object): void {
    this.#socket?.send({ id: '', method, params });
  }
}
