import { hideKeys } from '../../decide/endpoints';
import { askForDecision } from '../../decide/llm/ask';
import { ChatClient } from '../../decide/llm/client';
import { toFailure } from '../../protocol/errors';
import type { Answer, Escalation, Question } from '../../protocol/question';
import { mapText } from '../../redact/map-text';
import type { Responders } from '../../run/run';
import type { ActiveRun, ActiveRuns } from '../state/active-runs';
import type { Services } from '../state/services';

/** The wall clock stands still for a person, so this bounds the wait. The run can then be resumed. */
const PERSON_TIMEOUT_MS = 15 * 60_000;

export function createResponders({ runs, secrets: known }: Services, run: ActiveRun): Responders {
  const { caller, endpoints, options, secrets, scrubber } = run;
  const model = endpoints.llm && new ChatClient(endpoints.llm);
  const answerer: Responders['answerer'] = () => {
    if (caller.escalations === 'command') {
      return 'command';
    }
    // With `--decider caller`, the caller has asked for every step.
    if (model && options.decider !== 'caller' && caller.escalations !== 'program') {
      return 'model';
    }
    return caller.escalations !== 'none' || runs.isWatched ? 'caller' : undefined;
  };
  const ask = async (payload: Escalation, signal: AbortSignal): Promise<Answer> => {
    if (!model || answerer() !== 'model') {
      const for_person = caller.escalations === 'none' || caller.escalations === 'terminal';
      return putQuestion(
        runs,
        run,
        { kind: 'escalation', id: crypto.randomUUID(), payload, for_person },
        signal,
      );
    }
    try {
      return { kind: 'decision', decision: await askForDecision(model, payload, { signal }) };
    } catch (error) {
      signal.throwIfAborted();
      const { message, problem } = toFailure(error);
      return { kind: 'failure', message, problem };
    }
  };
  return {
    answerer,
    hasPerson: () => caller.person || runs.isWatched,
    // A command inherits the environment that the secrets and keys came from, and may print one.
    async escalate(payload, signal) {
      const answer = await ask(payload, signal);
      const value = answer.kind === 'decision' ? answer.decision.value : null;
      const fitting = value
        ? known.ofRun(run.summary.session, { goal: value, vars: {} }, secrets)
        : scrubber;
      return mapText(fitting.scrub(answer), (text) => hideKeys(text, endpoints.jev, endpoints.llm));
    },
    askPerson(need, signal) {
      const bounded = AbortSignal.any([signal, AbortSignal.timeout(PERSON_TIMEOUT_MS)]);
      return putQuestion(
        runs,
        run,
        { kind: 'user', id: crypto.randomUUID(), ...need },
        bounded,
      ).catch(() => {
        signal.throwIfAborted();
        return { kind: 'closed' };
      });
    },
  };
}

/** Shows the question to the run's caller and watchers, and waits for the first answer. */
async function putQuestion(
  runs: ActiveRuns,
  run: ActiveRun,
  question: Question,
  signal: AbortSignal,
) {
  signal.throwIfAborted();
  const { promise, resolve, reject } = Promise.withResolvers<Answer>();
  const abort = () => reject(signal.reason);
  signal.addEventListener('abort', abort);
  run.asking = { settle: resolve };
  runs.move(run, 'ask', { question });
  void run.session?.outline(targetShownWith(question));
  try {
    return await promise;
  } finally {
    signal.removeEventListener('abort', abort);
    run.asking = undefined;
    runs.move(run, signal.aborted ? 'withdraw' : 'answer');
    await run.session?.outline(undefined);
  }
}

function targetShownWith(question: Question): number | undefined {
  if (question.kind === 'user') {
    return question.target;
  }
  return (question.for_person ? question.payload.proposed?.target : undefined) ?? undefined;
}
