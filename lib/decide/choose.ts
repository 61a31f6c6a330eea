import { BUILT_IN } from '../protocol/model-settings';
import type { RunOptions } from '../protocol/run';
import type { Thresholds } from '../protocol/thresholds';
import { ProblemError } from '../wording/word-problem';
import { callerDecider } from './caller';
import type { Decider } from './decider';
import { type Endpoint, type Endpoints, requireEndpoint } from './endpoints';
import { createJevDecider } from './jev';
import { JevClient, type Lent } from './jev/client';
import { createLlmDecider, type Planner } from './llm';
import { BuiltInChat } from './llm/built-in';
import type { Chat, Meter } from './llm/chat';
import { ChatClient } from './llm/client';
import { localDecider } from './local';

type Name = RunOptions['decider'];

export function openChat(endpoint: Endpoint, meter?: Meter): Chat {
  return endpoint.url === BUILT_IN
    ? new BuiltInChat(endpoint.timeoutMs, meter)
    : new ChatClient(endpoint, meter);
}

/** The run's language model. With Chrome's as the decider, no page goes to another. */
export function chatEndpointFor(name: Name, { llm }: Endpoints): Endpoint | undefined {
  return name === 'chrome' ? { url: BUILT_IN, timeoutMs: llm?.timeoutMs } : llm;
}

/** Throws `args.invalid` for a decider whose server is not set up. A run lends its own planner and meter. */
export function chooseDecider(
  name: Name,
  endpoints: Endpoints,
  thresholds: Thresholds,
  lent: Lent & { planner?: Planner } = {},
): Decider {
  const endpoint = chatEndpointFor(name, endpoints);
  const planner = lent.planner ?? (endpoint && { chat: openChat(endpoint) });
  if (name === 'jev' || (name === 'auto' && endpoints.jev?.key)) {
    const jev = new JevClient(requireEndpoint(endpoints, 'jev'), lent);
    return createJevDecider(jev, thresholds, planner?.chat);
  }
  if (name !== 'llm' && name !== 'chrome') {
    return name === 'caller' ? callerDecider : localDecider;
  }
  if (!planner) {
    throw new ProblemError('args.invalid/no-llm');
  }
  return createLlmDecider(planner);
}
