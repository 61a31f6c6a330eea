import type { Endpoints } from '../../decide/endpoints';
import { isRowsSession } from '../../protocol/batch';
import type { RunEvent } from '../../protocol/messages';
import type { RunOptions, RunSummary } from '../../protocol/run';
import type { Scrubber } from '../../redact/scrubber';
import type { Reply } from '../../run/run';
import { type PhaseDetails, type PhaseEvent, transition } from '../../run/state-machine';
import type { Session } from '../../tab/session-api';
import { ProblemError } from '../../wording/word-problem';
import type { Call } from '../connections/call';
import type { Checkpoint, StoredRun } from './run-store';

/** A run that is queued, working or asking: what is stored of it, and what is only in memory. */
export interface ActiveRun extends Checkpoint, Pick<RunOptions, 'secrets' | 'files' | 'caller'> {
  summary: RunSummary;
  /** `rejoin` goes on after a lost worker or connection, without anybody asking to resume. */
  entry: 'start' | 'resume' | 'rejoin';
  attempt: NonNullable<StoredRun['attempt']>;
  call: Call;
  endpoints: Endpoints;
  scrubber: Scrubber;
  stopper: AbortController;
  /** Set once the run has its tab. */
  session?: Session;
  /** Set while it asks. `isUserAtTab`: the popup closed because the user went to the run's tab. */
  asking?: { settle(answer: Reply): void; isUserAtTab?: boolean };
}

/** A person started or continued it in the popup or the panel, and is told of it even when those are closed. */
export function isFromPages({ call }: ActiveRun): boolean {
  return call.peer.kind === 'ui';
}

/** The runs in progress, and the pages that watch them. */
export class ActiveRuns {
  readonly #active = new Map<string, ActiveRun>();
  /** For each, whether it shows that a person is there. */
  readonly #watchers = new Map<Call, boolean>();
  readonly #listeners: ((run: RunSummary) => void)[] = [];

  get isWatched(): boolean {
    return [...this.#watchers.values()].includes(true);
  }

  get summaries(): RunSummary[] {
    return [...this.#active.values()].map((run) => run.summary);
  }

  find(runId: string): ActiveRun | undefined {
    return this.#active.get(runId);
  }

  stopAll(): void {
    for (const { stopper } of this.#active.values()) {
      stopper.abort();
    }
  }

  /** Lists the run until `work` ends. */
  async during<T>(run: ActiveRun, work: () => Promise<T>): Promise<T> {
    const { run_id } = run.summary;
    if (this.#active.has(run_id)) {
      throw new ProblemError('run.not-resumable/running', { runId: run_id });
    }
    this.#active.set(run_id, run);
    return work().finally(() => this.#active.delete(run_id));
  }

  /** Takes the run to its next phase, and announces that. */
  move(run: ActiveRun, event: PhaseEvent, details?: PhaseDetails): void {
    run.summary = transition(run.summary, event, details);
    this.announce({ type: 'run', run: run.summary }, run.call);
  }

  /** Only its batch hears of a row's run. */
  announce(event: RunEvent, caller?: Call): void {
    const run = event.type === 'run' ? event.run : this.find(caller?.id ?? '')?.summary;
    if (run && isRowsSession(run.session)) {
      caller?.emit(event);
      return;
    }
    if (event.type === 'run') {
      for (const listener of this.#listeners) {
        listener(event.run);
      }
    }
    for (const call of [caller, ...this.#watchers.keys()]) {
      call?.emit(event);
    }
  }

  /** The listener gets every change of every run. Unlike a watcher, it does not count as a person. */
  listen(listener: (run: RunSummary) => void): void {
    this.#listeners.push(listener);
  }

  watch(call: Call, { isPerson }: { isPerson: boolean }): void {
    if (!call.peer.gone.aborted) {
      this.#watchers.set(call, isPerson);
      call.peer.gone.addEventListener('abort', () => this.#unwatch(call));
    }
  }

  /** A run that has nobody left to ask pauses, and can be resumed. */
  #unwatch(call: Call): void {
    this.#watchers.delete(call);
    for (const run of this.isWatched ? [] : this.#active.values()) {
      const { summary, caller, asking } = run;
      const hasPerson = caller.person || isFromPages(run) || asking?.isUserAtTab;
      if (summary.question?.kind === 'user' && !hasPerson) {
        asking?.settle({ kind: 'closed' });
      }
    }
  }
}
