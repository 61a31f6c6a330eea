import type { Client } from '../../../protocol/client';
import type { ParamsInput } from '../../../protocol/requests';

/** Resolves once the batch has begun. The worker goes on with it, whether or not this page stays. */
export function startBatch(client: Client, params: ParamsInput<'run_rows'>): Promise<unknown> {
  return new Promise((resolve, reject) => {
    client.call('run_rows', params, resolve).then(resolve, reject);
  });
}
