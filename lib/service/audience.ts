import type { Audience } from '../loop/run';
import { messageOf } from '../protocol/errors';
import type { Answer, Escalation } from '../protocol/question';
import type { RunOptions } from '../protocol/run';
import type { Scrubber } from '../safety/scrubber';
import type { ActiveRun } from './active-run';
import type { Services } from './services';

/** The wall clock stands still for a person, so this bounds the wait. The run can then be resumed. */
const PERSON_TIMEOUT_MS = 15 * 60_000;

export function createAudience(
  { runs, askModel }: Services,
  run: ActiveRun,
  caller: RunOptions['caller'],
  scrubber: Scrubber,
): Audience {
  const answerer: Audience['answerer'] = () => {
    if (caller.escalations === 'command') {
      return 'command';
    }
    if (askModel) {
      return 'model';
    }
    return caller.escalations !== 'none' || runs.isWatched ? 'caller' : undefined;
  };
  const ask = async (payload: Escalation, signal: AbortSignal): Promise<Answer> => {
    if (!askModel || answerer() !== 'model') {
      return run.ask({ kind: 'escalation', id: crypto.randomUUID(), payload }, signal);
    }
    return askModel(payload, signal).catch((error) => {
      signal.throwIfAborted();
      return { kind: 'failure', message: messageOf(error) };
    });
  };
  return {
    answerer,
    hasPerson: () => caller.person || runs.isWatched,
    // A command inherits the environment that the secrets came from, and may print one.
    escalate: async (payload, signal) => scrubber.scrub(await ask(payload, signal)),
    askPerson(need, signal) {
      const bounded = AbortSignal.any([signal, AbortSignal.timeout(PERSON_TIMEOUT_MS)]);
      return run.ask({ kind: 'user', id: crypto.randomUUID(), ...need }, bounded).catch(() => {
        signal.throwIfAborted();
        return { kind: 'closed' };
      });
    },
  };
}
