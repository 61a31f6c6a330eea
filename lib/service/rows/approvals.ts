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
  /** How many controls of that name were approved earlier in its row. */
  turn: number;
}

const keysOf = ({ names, turn }: Waiting) => names.map((name) => `${turn} ${name}`);

/** One approval covers one step for every row, and the one question that the page then asks. */
export class Approvals {
  /** What was last asked and not approved. */
  withheld: Asked | undefined;
  readonly #approved = new Set<string>();
  /** For each run, what was approved in it, and how many acts it had made before each. */
  readonly #passed = new WeakMap<ActiveRun, { names: string[]; acts: number }[]>();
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
    const names = namesApproved(name, Object.values(run.options.vars)).map(
      (each) => `${target?.role}: ${each}`,
    );
    const passed = this.#passed.get(run) ?? [];
    const turn = passed.filter((each) => each.names.some((one) => names.includes(one))).length;
    const asked = { id: question.id, act: question.message, rows };
    const waiting = { run, asked, names, turn };
    const acts = actsOf(run.state.steps);
    const follows = passed.at(-1)?.acts === acts.length - 1;
    const isAnswer =
      page?.dialog ?? (page?.modal !== undefined && confirms(name, acts.at(-1)?.row?.name ?? ''));
    if (follows && isAnswer) {
      run.asking?.settle({ kind: 'person', proceed: true });
      return true;
    }
    if (this.#isApproved(waiting)) {
      this.#proceed(waiting);
      return true;
    }
    this.withheld = asked;
    this.#waiting.push(...(this.#hasPerson ? [waiting] : []));
    return this.#hasPerson;
  }

  answer(proceed: boolean): void {
    const [first] = this.#waiting;
    for (const key of proceed && first ? keysOf(first) : []) {
      this.#approved.add(key);
    }
    for (const waiting of this.#waiting) {
      if (!proceed) {
        waiting.run.asking?.settle({ kind: 'closed' });
      } else if (this.#isApproved(waiting)) {
        this.#proceed(waiting);
      }
    }
    this.#waiting = this.#waiting.filter((waiting) => proceed && !this.#isApproved(waiting));
  }

  /** The run has ended, perhaps with its question unanswered. */
  forget(runId: string): void {
    this.#waiting = this.#waiting.filter(({ run }) => run.summary.run_id !== runId);
  }

  #isApproved(waiting: Waiting): boolean {
    return keysOf(waiting).some((key) => this.#approved.has(key));
  }

  #proceed({ run, names }: Waiting): void {
    const acts = actsOf(run.state.steps).length;
    this.#passed.set(run, [...(this.#passed.get(run) ?? []), { names, acts }]);
    run.asking?.settle({ kind: 'person', proceed: true });
  }
}
