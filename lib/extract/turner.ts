import type { Problem } from '../protocol/errors';
import type { NearControl } from '../protocol/lists';
import type { Observation } from '../protocol/snapshot';
import { recordStep } from '../step/record-step';
import type { StepContext } from '../step/step-context';
import { takeStep } from '../step/take-step';
import { causeOf, problem } from '../wording/problem';
import type { View } from './list-view';

function pause(ms: number, signal: AbortSignal): Promise<void> {
  const over = AbortSignal.any([signal, AbortSignal.timeout(Math.ceil(ms))]);
  return new Promise((resolve) => over.addEventListener('abort', () => resolve(), { once: true }));
}

/** Moves through a list by acts that pass the gates and leave receipts. Each returns what stopped it. */
export class Turner {
  readonly #context: StepContext;
  readonly #paceMs: number;
  readonly #signal: AbortSignal;
  #askedAt = Number.NEGATIVE_INFINITY;
  #seen: Observation | undefined;

  /** The context's policy must let no write leave. */
  constructor(context: StepContext, paceMs: number, signal: AbortSignal) {
    this.#context = context;
    this.#paceMs = paceMs;
    this.#signal = signal;
  }

  async click({ frame }: View, { id = 0, text, label }: NearControl): Promise<Problem | undefined> {
    await this.#keepPace();
    await frame.aim({ id });
    const observation = await this.#observe();
    // Looking may have taken long, and the pace is that of the requests.
    this.#askedAt = performance.now();
    const target = frame.rowOf(id);
    return observation.rows.some(({ idx }) => idx === target)
      ? this.#act('CLICK', target, observation)
      : problem('extract.incomplete/unreachable', { name: text || label });
  }

  async scroll(view: View, op: 'SCROLL_UP' | 'SCROLL_DOWN'): Promise<Problem | undefined> {
    const { frame, pane } = view;
    // Scrolling through rows that the page already holds asks its server for nothing.
    await (op === 'SCROLL_DOWN' && !pane.blankBelow && this.#keepPace());
    await frame.aim({ id: pane.id, scrolls: true });
    if (frame.isTop) {
      const seen = this.#seen?.url === view.url ? this.#seen : await this.#observe();
      return this.#act(op, undefined, seen);
    }
    const observation = await this.#observe();
    // Any row of the frame takes the act there, where the aim decides what scrolls.
    const target = frame.anyRowOf(observation);
    return target === undefined
      ? problem('extract.incomplete/undrawn')
      : this.#act(op, target, observation);
  }

  async #observe(): Promise<Observation> {
    this.#seen = await this.#context.page.observe({}, this.#signal);
    return this.#seen;
  }

  async #keepPace(): Promise<void> {
    const left = this.#askedAt + this.#paceMs - performance.now();
    await (left > 0 && !this.#signal.aborted && pause(left, this.#signal));
    this.#signal.throwIfAborted();
    this.#askedAt = performance.now();
  }

  async #act(
    op: 'CLICK' | 'SCROLL_UP' | 'SCROLL_DOWN',
    target: number | undefined,
    observation: Observation,
  ): Promise<Problem | undefined> {
    // No step is kept, so that memory stays flat. The receipts are numbered as they are stored.
    const context = { ...this.#context, steps: [] };
    const decision = { op, target: target ?? null, value: null, confidence: 1 };
    const proposal = { decision, observation, source: 'local', cycle: 0, isLook: true } as const;
    const taken = await takeStep(context, proposal, this.#signal);
    if ('error_code' in taken) {
      const { detail, error_code } = taken;
      const refusal = { result: 'refused', detail, error_code, problem: taken.problem } as const;
      await recordStep(context, proposal, refusal);
      return problem('extract.incomplete/stopped', { cause: causeOf(taken) });
    }
    const { result, detail, would_send } = taken.receipt;
    // Whether an act had an effect is judged by the records.
    const wasMade = result === 'ok' || result === 'no_effect' || op !== 'CLICK';
    if (would_send) {
      const [{ method = '', url = '' } = {}] = would_send;
      return problem('extract.incomplete/writes', { method, url });
    }
    const cause = taken.receipt.problem ?? detail ?? result;
    return wasMade ? undefined : problem('extract.incomplete/stopped', { cause });
  }
}
