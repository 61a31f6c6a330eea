import { onTestFinished } from 'vitest';
import { ChatServer } from '../../../e2e/support/chat-server';
import { JevServer } from '../../../e2e/support/jev-server';
import { task } from '../../plan/__tests__/pages';
import { thresholdsSchema } from '../../protocol/thresholds';
import { chooseDecider } from '../choose';
import { resolveEndpoints } from '../endpoints';

async function started(server) {
  onTestFinished(() => server.stop());
  return server.start();
}

export const startJev = (...minds) =>
  started(Object.assign(new JevServer(), minds[0] && { minds }));
export const startChat = (...says) => started(Object.assign(new ChatServer(), says[0] && { says }));

/** Makes a decider as a run does, and returns a way to ask it for one step. */
export function deciderOn(name, { jev = {}, llm = {} }) {
  const decider = chooseDecider(name, resolveEndpoints({ jev, llm }), thresholdsSchema.parse({}));
  return (goal, observation, { steps = [], deadline, signal, ...given } = {}) =>
    decider.decide(
      { task: task(goal, given), observation, steps, deadline },
      signal ?? new AbortController().signal,
    );
}
