import { confirms, namesApproved } from '../../batch/approved';
import type { BatchStatus } from '../../protocol/batch';
import { actsOf } from '../../protocol/step-record';
import type { ActiveRun } from '../state/active-runs';

type Asked = NonNullable<BatchStatus['approval']>;

interface Waiting {
  run: ActiveRun;
  asked: Asked;
  /** The control's name, as it is and without the row's values. */
  names: string[];
}

/** One approval covers one control for every row, and the question that the page then asks. */
export class Approvals {
  /** What was last asked and not approved. */
  withheld: Asked | undefined;
  readonly #approved = new Set<string>();
  /** For each run, how many acts it had made before its latest approved one. */
  readonly #approvedAt = new WeakMap<ActiveRun, number>();
  readonly #hasPerson: boolean;
  #waiting: Waiting[] = [];

  constructor({ hasPerson }: { hasPerson: boolean }) {
    this.#hasPerson = hasPerson;
  }

  /** What a person is being asked. */
  get asked(): Asked | undefined {
    return this.#waiting[0]?.asked;
  }

  /** Whether the run's question has been answered, or is now a person's to answer. */
  take(run: ActiveRun, rows: number): boolean {
    const { question } = run.summary;
    if (question?.kind !== 'user' || question.need !== 'approval') {
      return false;
    }
    const page = run.session?.lastObservation();
    const target = page?.rows.find(({ idx }) => idx === question.target);
    const name = target?.name || question.message;
    const names = namesApproved(name, Object.values(run.options.vars));
    const asked = { id: question.id, act: question.message, rows };
    const waiting = { run, asked, names: names.map((each) => `${target?.role}: ${each}`) };
    const acts = actsOf(run.state.steps);
    const follows = this.#approvedAt.get(run) === acts.length - 1;
    const isAnswer =
      page?.dialog ?? (page?.modal !== undefined && confirms(name, acts.at(-1)?.row?.name ?? ''));
    if ((follows && isAnswer) || this.#isApproved(waiting)) {
      this.#proceed(run);
      return true;
    }
    this.withheld = asked;
    this.#waiting.push(...(this.#hasPerson ? [waiting] : []));
    return this.#hasPerson;
  }

  answer(proceed: boolean): void {
    for (const name of proceed ? (this.#waiting[0]?.names ?? []) : []) {
      this.#approved.add(name);
    }
    for (const waiting of this.#waiting) {
      if (!proceed) {
        waiting.run.asking?.settle({ kind: 'closed' });
      } else if (this.#isApproved(waiting)) {
        this.#proceed(waiting.run);
      }
    }
    this.#waiting = this.#waiting.filter((waiting) => proceed && !this.#isApproved(waiting));
  }

  /** The run has ended, perhaps with its question unanswered. */
  forget(runId: string): void {
    this.#waiting = this.#waiting.filter(({ run }) => run.summary.run_id !== runId);
  }

  #isApproved({ names }: Waiting): boolean {
    return names.some((name) => this.#approved.has(name));
  }

  #proceed(run: ActiveRun): void {
    this.#approvedAt.set(run, actsOf(run.state.steps).length);
    run.asking?.settle({ kind: 'person', proceed: true });
  }
}
