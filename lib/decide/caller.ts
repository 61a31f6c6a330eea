import type { Decider } from './decider';

/** Leaves every step to whoever answers the run's escalations. */
export const callerDecider: Decider = {
  name: 'caller',
  decide: async () => ({ kind: 'abstain', reason: 'decide', detail: 'Choose the next step.' }),
};
