import { makeTask } from '../../plan/make-plan';
import { runOptionsSchema } from '../../protocol/run';
import { newRunState } from '../run';
import { runLoop } from '../run-loop';
import { WallClock } from '../wall-clock';

export const decision = (op, target = null, value = null) => ({
  op,
  target: target?.idx ?? target,
  value,
  confidence: 1,
});

/** Gives each item in turn, then the last for ever. */
export function inTurn(...items) {
  return () => (items.length > 1 ? items.shift() : items[0]);
}

export const OK = { ok: true, rung: 1, effects: ['dom'], settleMs: 0 };

/** A run over a page and a disk held in memory. `acts` has each act with the receipt stored before it. */
export function fakeRun({
  look,
  decide,
  answer,
  person,
  perform = () => OK,
  policy = {},
  quiet = () => false,
  trustsBusy = false,
  ...given
}) {
  const options = runOptionsSchema.parse({ goal: 'reach the moon', ...given });
  const task = makeTask({ goal: options.goal, vars: options.vars });
  const state = newRunState('https://shop.test/');
  const seen = { acts: [], stored: [], payloads: [], needs: [], decisions: 0 };
  const page = {
    observe: async () => look(seen),
    readText: async () => ({ all: look(seen).text, main: look(seen).text, siteChecks: {} }),
    quiet: async () => quiet(),
    startedUp: async () => false,
    nextChange: () => new Promise((resolve) => setTimeout(resolve, 1000)),
    takeDownloads: async () => [],
    trafficOf: () => undefined,
    hasSocket: () => false,
    leaveToUser() {},
    sentByOthers: () => [],
    mayYetWrite: () => false,
    async perform(act) {
      seen.acts.push({ ...act, receipt: seen.stored.at(-1) });
      return perform(act);
    },
  };
  const receipts = {
    async add(receipt) {
      await Promise.resolve();
      return seen.stored.push(structuredClone(receipt)) - 1;
    },
    async complete(key, receipt) {
      seen.stored[key] = receipt;
    },
  };
  const limits = {
    allowDestructive: false,
    pauseBefore: [],
    allowSites: [],
    files: [],
    secrets: {},
  };
  const setup = {
    task,
    options,
    state,
    context: {
      runId: 'r',
      page,
      receipts,
      steps: state.steps,
      policy: {
        goal: task.goal,
        plan: task.plan,
        secretHome: 'https://shop.test',
        ...limits,
        ...policy,
      },
    },
    decider: {
      name: 'jev',
      async decide(situation) {
        seen.decisions++;
        const made = decide(situation);
        return made.kind ? made : { kind: 'decision', decision: made };
      },
    },
    responders: {
      answerer: () => answer && 'command',
      hasPerson: () => person !== undefined,
      async escalate(payload, signal) {
        seen.payloads.push(payload);
        const given = await answer(payload, signal);
        return given.kind ? given : { kind: 'decision', decision: given };
      },
      async askPerson(need) {
        seen.needs.push(need);
        return { kind: 'person', proceed: await person(need) };
      },
    },
    begin: async () => {},
    trustsBusy: () => trustsBusy,
  };
  return Object.assign(seen, {
    setup,
    state,
    go(stop = new AbortController().signal) {
      const clock = new WallClock(options.max_wall_s * 1000, state.wallMs);
      return runLoop({ ...setup, clock, stop, signal: AbortSignal.any([stop, clock.signal]) });
    },
  });
}
