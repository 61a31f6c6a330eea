import type { BatchStatus } from '../../protocol/batch';
import { actsOf } from '../../protocol/step-record';
import type { ActiveRun } from '../state/active-runs';

type Asked = NonNullable<BatchStatus['approval']>;

/** One approval covers one control for every row, and the question that the page then asks. */
export class Approvals {
  /** What a person is being asked. */
  asked: Asked | undefined;
  /** What was asked last and not approved. */
  withheld: Asked | undefined;
  readonly #approved = new Set<string>();
  readonly #hasPerson: boolean;
  #answer: ((proceed: boolean) => void) | undefined;
  #lastApproved = '';

  constructor({ hasPerson }: { hasPerson: boolean }) {
    this.#hasPerson = hasPerson;
  }

  /** Whether the run's question has been answered, or is now a person's to answer. */
  take(run: ActiveRun, rows: number): boolean {
    const { question, run_id } = run.summary;
    if (question?.kind !== 'user' || question.need !== 'approval') {
      return false;
    }
    const page = run.session?.lastObservation();
    const target = page?.rows.find(({ idx }) => idx === question.target);
    const control = Object.values(run.options.vars)
      .filter(Boolean)
      .reduce((name, value) => name.replace(value, ''), `${target?.role}: ${target?.name}`);
    const keys = [control, `${target?.role}: ${target?.name}`];
    const acts = actsOf(run.state.steps).length;
    const confirms =
      (page?.dialog ?? page?.modal) && this.#lastApproved === `${run_id} ${acts - 1}`;
    const answer = (proceed: boolean) => {
      if (proceed) {
        this.withheld = undefined;
        this.#lastApproved = `${run_id} ${acts}`;
      }
      run.asking?.settle(proceed ? { kind: 'person', proceed } : { kind: 'closed' });
    };
    if (confirms || keys.some((key) => this.#approved.has(key))) {
      answer(true);
      return true;
    }
    this.withheld = { id: question.id, act: question.message, rows };
    this.asked = this.#hasPerson ? this.withheld : undefined;
    this.#answer = (proceed) => {
      for (const key of proceed ? keys : []) {
        this.#approved.add(key);
      }
      answer(proceed);
    };
    return this.#hasPerson;
  }

  answer(proceed: boolean): void {
    if (this.asked) {
      this.asked = undefined;
      this.#answer?.(proceed);
    }
  }
}
