import type { ErrorCode } from '../../lib/protocol/error-codes';
import type { PageOp } from '../../lib/protocol/ops';
import type { Receipt } from '../../lib/protocol/receipt';
import type { Rung } from '../../lib/protocol/row';
import type { UploadFile } from '../../lib/protocol/run';
import type { ReceiptWriter } from '../../lib/protocol/step-record';
import { recordStep } from '../../lib/step/record-step';
import type { StepContext } from '../../lib/step/step-context';
import { takeStep } from '../../lib/step/take-step';
import type { Session } from '../../lib/tab/session-api';
import { Waiter } from '../../lib/tab/waiter';
import type { Part } from '../page/parts';
import type { Readers } from '../page/readers';
import type { Wanted } from '../page/turns';
import type { Gates } from '../protocol/gates';
import { GateError } from './gate-error';

const POLL_MS = 80;
const READ_ATTEMPTS = 5;
const SCROLLING: (keyof Readers)[] = ['reveal', 'nextTurn', 'lastTurn'];

type Read<N extends keyof Readers> = Awaited<ReturnType<Readers[N]>>;

interface Input {
  value?: string;
  file?: UploadFile;
  /** The one rung to use, where the caller itself checks what came of it. */
  rung?: Rung;
}

export type Outcome = Pick<Receipt, 'result' | 'rung' | 'detail'> & { error_code?: ErrorCode };

/** What a call has established so far, for its result or its failure. */
export interface GateState {
  gate: string;
  gates: Gates;
  unsent: boolean;
}

/** One call's access to the site's tab. It reads through the predicate, and acts through `takeStep`. */
export class SiteCall {
  readonly session: Session;
  readonly baseUrl: string;
  readonly signal: AbortSignal;
  readonly gateState: GateState;
  readonly context: StepContext;
  readonly #waiter = new Waiter();

  constructor(
    session: Session,
    given: { baseUrl: string; signal: AbortSignal; gateState: GateState },
    log: { runId: string; receipts: ReceiptWriter },
  ) {
    this.session = session;
    this.baseUrl = given.baseUrl;
    this.signal = given.signal;
    this.gateState = given.gateState;
    const policy = {
      goal: null,
      allowDestructive: false,
      rules: session.rules,
      pauseBefore: session.pauseWords,
      allowSites: [given.baseUrl],
      files: [],
      secrets: {},
      secretHome: '',
    };
    this.context = { ...log, page: session, steps: [], policy };
  }

  async read<N extends keyof Readers>(
    name: N,
    ...[args]: Parameters<Readers[N]>
  ): Promise<Read<N>> {
    const draws = SCROLLING.includes(name) && (await this.read('isLong'));
    for (let attempt = 0; attempt < READ_ATTEMPTS; attempt++) {
      const read = await this.session.consult({ reader: name, args, draws }, this.signal);
      if (read !== undefined) {
        return read as Read<N>;
      }
      await this.pause(POLL_MS * 2 ** attempt);
    }
    throw new GateError('bridge.probe-failed', 'The page keeps reloading. Look at its tab.');
  }

  /** How far the turn's answer has come. The thread is scrolled only if that is not to be seen. */
  async progress(turn: Wanted): Promise<Read<'progress'>> {
    const seen = await this.read('progress', turn);
    if (seen.chars > 0 || (seen.found && seen.generating)) {
      return seen;
    }
    await this.read('reveal', turn);
    return this.read('progress', turn);
  }

  pause(ms = POLL_MS): Promise<void> {
    return this.#waiter.pause(ms, this.signal);
  }

  /** Looks until `holds`, or for `ms`, and returns what it saw last. */
  async until<T>(look: () => Promise<T>, holds: (seen: T) => boolean, ms: number): Promise<T> {
    const deadline = performance.now() + ms;
    for (;;) {
      const seen = await look();
      if (holds(seen) || performance.now() >= deadline) {
        return seen;
      }
      await this.pause();
    }
  }

  pageUntil(holds: (page: Read<'state'>) => boolean, ms: number): Promise<Read<'state'>> {
    return this.until(() => this.read('state'), holds, ms);
  }

  /**
   * Call this with proof that the site received none of the commits, so that the repeat gate
   * ignores them.
   */
  forgetUnsentCommits(): void {
    for (const step of this.context.steps) {
      step.once = false;
    }
  }

  /** One step on a named control, or on none. Rung 0 is proof that the page was not touched. */
  async act(op: PageOp, part: Part | null, { value, file, rung }: Input = {}): Promise<Outcome> {
    const seen = await this.session.observe({ all: true }, this.signal);
    const row = seen.rows.find(({ facts }) => facts.part === part);
    if (part && !row) {
      const detail = `The page shows no "${part}" control.`;
      return { result: 'refused', rung: 0, detail, error_code: 'act.invalid-target' };
    }
    const rows = seen.rows.map((each) =>
      each === row && rung ? { ...each, facts: { ...each.facts, rung } } : each,
    );
    const proposal = {
      decision: { op, target: row?.idx ?? null, value: file?.path ?? value ?? null, confidence: 1 },
      observation: { ...seen, rows },
      source: 'caller',
      cycle: this.context.steps.length,
    } as const;
    this.context.policy.files = file ? [file] : [];
    const taken = await takeStep(this.context, proposal, this.signal);
    if (!('error_code' in taken)) {
      return taken.receipt;
    }
    const { detail, error_code, problem } = taken;
    const ending = { result: 'refused', detail, error_code, problem } as const;
    return (await recordStep(this.context, proposal, ending)).receipt;
  }
}
