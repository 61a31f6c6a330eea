import type { RunOptions } from '../protocol/run';
import type { Thresholds } from '../protocol/thresholds';
import { callerDecider } from './caller';
import type { Decider } from './decider';
import { type Endpoints, requireEndpoint } from './endpoints';
import { createJevDecider } from './jev';
import { JevClient } from './jev/client';
import { createLlmDecider } from './llm';
import { ChatClient } from './llm/client';
import { localDecider } from './local';

/** Throws `args.invalid` for a decider whose server is not set up. */
export function chooseDecider(
  name: RunOptions['decider'],
  endpoints: Endpoints,
  thresholds: Thresholds,
): Decider {
  if (name === 'jev' || (name === 'auto' && endpoints.jev?.key)) {
    const jev = new JevClient(requireEndpoint(endpoints, 'jev'));
    return createJevDecider(jev, thresholds, endpoints.llm && new ChatClient(endpoints.llm));
  }
  if (name === 'llm') {
    return createLlmDecider(new ChatClient(requireEndpoint(endpoints, 'llm')));
  }
  return name === 'caller' ? callerDecider : localDecider;
}
