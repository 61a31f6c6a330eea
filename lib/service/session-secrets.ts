import type { Endpoints } from '../decide/endpoints';
import { Scrubber } from '../safety/scrubber';

/** The secrets that runs were given. They are kept in memory only, and die with the worker. */
export class SessionSecrets {
  readonly #scrubbers = new Map<string, Scrubber>();
  /** For the runs that can be resumed, by run id. */
  readonly held = new Map<string, { secrets: Record<string, string>; endpoints: Endpoints }>();
  /** Knows every session's secrets, for what belongs to no session: the list of tabs. */
  readonly all = new Scrubber();

  learn(session: string, secrets: Record<string, string>): Scrubber {
    const scrubber = this.of(session);
    if (Object.keys(secrets).length > 0) {
      this.#scrubbers.set(session, scrubber);
      scrubber.learn(secrets);
      this.all.learn(secrets);
    }
    return scrubber;
  }

  wereGivenTo(session: string): boolean {
    return this.#scrubbers.has(session);
  }

  /** A session's page may echo a secret long after the run that typed it. */
  of(session: string): Scrubber {
    return this.#scrubbers.get(session) ?? new Scrubber();
  }
}
