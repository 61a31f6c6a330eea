import { hideKeys } from '../../decide/endpoints';
import { consult, type Planner } from '../../decide/llm';
import { toFailure } from '../../protocol/errors';
import type { Escalation, Question, Stuck } from '../../protocol/question';
import { mapText } from '../../redact/map-text';
import { maskForModel } from '../../redact/mask';
import type { Reply, Responders } from '../../run/run';
import { type ActiveRun, type ActiveRuns, isFromPages } from '../state/active-runs';
import type { Services } from '../state/services';

/** The wall clock stands still for a person, so this bounds the wait. The run can then be resumed. */
const PERSON_TIMEOUT_MS = 15 * 60_000;

export function createResponders(
  { runs, secrets: known }: Services,
  run: ActiveRun,
  model?: Planner,
): Responders {
  const { caller, endpoints, options, secrets, scrubber, state } = run;
  const answerer: Responders['answerer'] = () => {
    if (caller.escalations === 'command') {
      return 'command';
    }
    // With `--decider caller`, the caller has asked for every step.
    if (model && options.decider !== 'caller' && caller.escalations !== 'program') {
      return 'model';
    }
    if (isFromPages(run) && caller.escalations === 'none') {
      return 'person';
    }
    return caller.escalations !== 'none' || runs.isWatched ? 'caller' : undefined;
  };
  const ask = async (payload: Escalation, signal: AbortSignal, stuck?: Stuck): Promise<Reply> => {
    if (!model || answerer() !== 'model') {
      const for_person = caller.escalations === 'none' || caller.escalations === 'terminal';
      const put = answerer() === 'person' ? putToPerson : putQuestion;
      const id = crypto.randomUUID();
      return put(runs, run, { kind: 'escalation', id, payload, for_person, stuck }, signal);
    }
    const before = model.chat.requests;
    try {
      const reply = await consult(model, payload, state.notebook ?? {}, { signal });
      return 'steps' in reply
        ? { kind: 'plan', plan: reply }
        : { kind: 'decision', decision: reply };
    } catch (error) {
      signal.throwIfAborted();
      const { message, problem } = toFailure(error);
      return { kind: 'failure', message, problem };
    } finally {
      state.modelCalls += model.chat.requests - before;
    }
  };
  return {
    answerer,
    hasPerson: () => caller.person || isFromPages(run) || runs.isWatched,
    // A command inherits the environment that the secrets and keys came from, and may print one.
    async escalate(payload, signal, stuck) {
      const answer = await ask(payload, signal, maskForModel(stuck));
      const value = answer.kind === 'decision' ? answer.decision.value : null;
      const fitting = value
        ? known.ofRun(run.summary.session, { goal: value, vars: {} }, secrets)
        : scrubber;
      return mapText(fitting.scrub(answer), (text) => hideKeys(text, endpoints.jev, endpoints.llm));
    },
    askPerson: (need, signal) =>
      putToPerson(runs, run, { kind: 'user', id: crypto.randomUUID(), ...need }, signal),
  };
}

const putToPerson: typeof putQuestion = (runs, run, question, signal) => {
  const bounded = AbortSignal.any([signal, AbortSignal.timeout(PERSON_TIMEOUT_MS)]);
  return putQuestion(runs, run, question, bounded).catch(() => {
    signal.throwIfAborted();
    return { kind: 'closed' };
  });
};

/** Shows the question to the run's caller and watchers, and waits for the first answer. */
async function putQuestion(
  runs: ActiveRuns,
  run: ActiveRun,
  question: Question,
  signal: AbortSignal,
) {
  signal.throwIfAborted();
  const { promise, resolve, reject } = Promise.withResolvers<Reply>();
  const abort = () => reject(signal.reason);
  signal.addEventListener('abort', abort);
  run.asking = { settle: resolve };
  // The user may answer the page's dialog instead of us. A caller's program is left to answer.
  const isForPerson = question.kind === 'user' || question.for_person === true;
  run.session?.onDialog(() => isForPerson && resolve({ kind: 'overtaken' }));
  runs.move(run, 'ask', { question });
  const controls = run.session?.controls;
  controls?.setAsking(isForPerson);
  void controls?.outline(targetShownWith(question));
  try {
    return await promise;
  } finally {
    signal.removeEventListener('abort', abort);
    run.asking = undefined;
    runs.move(run, signal.aborted ? 'withdraw' : 'answer');
    controls?.setAsking(false);
    await controls?.outline(undefined);
  }
}

function targetShownWith(question: Question): number | undefined {
  if (question.kind === 'user') {
    return question.target;
  }
  return (question.for_person ? question.payload.proposed?.target : undefined) ?? undefined;
}
