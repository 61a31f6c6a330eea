import { JevwError } from '../protocol/errors';
import type { RunEvent } from '../protocol/messages';
import type { RunSummary } from '../protocol/run';
import { ActiveRun } from './active-run';
import type { Call } from './services';

/** The runs in progress, and the pages that watch them. */
export class RunRegistry {
  readonly #active = new Map<string, ActiveRun>();
  readonly #watchers = new Set<Call>();
  readonly #listeners: ((run: RunSummary) => void)[] = [];

  get isWatched(): boolean {
    return this.#watchers.size > 0;
  }

  get summaries(): RunSummary[] {
    return [...this.#active.values()].map((run) => run.summary);
  }

  /** Hears every change of every run. Unlike a watcher, a listener is no person to ask. */
  listen(listener: (run: RunSummary) => void): void {
    this.#listeners.push(listener);
  }

  watch(call: Call): void {
    if (!call.peer.gone.aborted) {
      this.#watchers.add(call);
      call.peer.gone.addEventListener('abort', () => this.#unwatch(call));
    }
  }

  #unwatch(call: Call): void {
    this.#watchers.delete(call);
    if (!this.isWatched) {
      for (const run of this.#active.values()) {
        run.lastWatcherLeft();
      }
    }
  }

  /** Lists the run for the length of `work`. */
  async during<T>(
    summary: RunSummary,
    call: Call,
    hasPerson: boolean,
    work: (run: ActiveRun) => Promise<T>,
  ): Promise<T> {
    const { run_id } = summary;
    if (this.#active.has(run_id)) {
      throw new JevwError('run.not-resumable', `Run ${run_id} is running already.`);
    }
    const emit = (event: RunEvent) => {
      if (event.type === 'run') {
        for (const listener of this.#listeners) {
          listener(event.run);
        }
      }
      for (const listener of [call, ...this.#watchers]) {
        listener.emit(event);
      }
    };
    const run = new ActiveRun(summary, emit, hasPerson ? call.peer : undefined);
    this.#active.set(run_id, run);
    try {
      return await work(run);
    } finally {
      this.#active.delete(run_id);
    }
  }

  find(runId: string): ActiveRun | undefined {
    return this.#active.get(runId);
  }
}
