import { ProblemError } from '../../lib/wording/word-problem';
import type { Job } from './job';

/** Only this server's: another caller's run may be in a tab of the user's, or be allowed to destroy. */
export class Jobs {
  readonly #started: { job: Job; files?: string[] }[] = [];

  /** A resume has to send the run's `files` again. */
  add(job: Job, files?: string[]): void {
    this.#started.push({ job, files });
  }

  find(runId: string) {
    const found = this.#started.findLast(({ job }) => job.id === runId);
    if (!found) {
      throw new ProblemError('run.not-found/not-started-here', { runId });
    }
    return found;
  }
}
