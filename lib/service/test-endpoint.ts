import { requireEndpoint, resolveEndpoints } from '../decide/endpoints';
import { JevClient } from '../decide/jev/client';
import { ChatClient } from '../decide/llm/client';
import type { Params } from '../protocol/requests';

/** Tries an address and key from the worker, as a run would. It sends no page. */
export async function testEndpoint(_: unknown, { server, models }: Params<'test_endpoint'>) {
  const endpoint = requireEndpoint(resolveEndpoints(models), server);
  const client = server === 'jev' ? new JevClient(endpoint) : new ChatClient(endpoint);
  return { tried: await client.check() };
}
