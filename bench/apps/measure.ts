import type { App } from './app';
import { attempt, type Job } from './attempt';
import { settledFacts } from './facts';
import type { Result } from './report';
import { withApp } from './with-app';

export interface Listener {
  onResult(result: Result): void;
  /** The bench is at fault, and not jevw. */
  onError(where: string, error: unknown): void;
}

/** Tries the jobs in turn. After a crash or a time-out, the rest get a new browser. */
export async function measure(app: App, jobs: Job[], { onResult, onError }: Listener) {
  const waiting = [...jobs];
  while (waiting.length > 0) {
    await withApp(app, async (bench) => {
      await bench.running.reset();
      const seed = await settledFacts(bench.running);
      for (let job = waiting.shift(); job; job = waiting.shift()) {
        const { id, kind, goal } = job.goal;
        const about = { app: app.name, heldOut: app.heldOut ?? false, id, kind, goal };
        const started = performance.now();
        const tried = await attempt(bench, seed, job).catch((error) => {
          onError(`${app.name}/${id}`, error);
        });
        if (tried) {
          const seconds = (performance.now() - started) / 1000;
          onResult({ ...about, mode: job.mode, seconds, ...tried });
        }
        if (tried?.status === 'crashed' || tried?.status === 'timed out') {
          return;
        }
      }
    });
  }
}
