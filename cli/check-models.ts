import type { Check } from '../host/setup/diagnose';
import { type Endpoints, resolveEndpoints } from '../lib/decide/endpoints';
import { JevClient } from '../lib/decide/jev/client';
import { ChatClient } from '../lib/decide/llm/client';
import { toFailure } from '../lib/protocol/errors';
import type { ModelSettings } from '../lib/protocol/model-settings';
import { VARIABLES } from '../lib/protocol/model-variables';
import { causeAndCure } from '../lib/wording/word-problem';

const SERVERS = {
  jev: {
    name: 'jev',
    Client: JevClient,
    unset: 'No key is set, so the local decider is used.',
    cure: `For open-ended goals, set ${VARIABLES.jev.key}.`,
  },
  llm: {
    name: 'model',
    Client: ChatClient,
    unset: 'No language model is set, so escalations come to you.',
    cure: `To use one, set ${VARIABLES.llm.url} and ${VARIABLES.llm.model}.`,
  },
};

/** Asks each server for its list of models, which tries the key and sends no page. */
export function checkModels(settings: ModelSettings): Promise<Check[]> {
  return Promise.all([checkServer('jev', settings), checkServer('llm', settings)]);
}

async function checkServer(kind: keyof Endpoints, settings: ModelSettings): Promise<Check> {
  const { name, Client, unset, cure } = SERVERS[kind];
  try {
    const endpoint = resolveEndpoints({ jev: {}, llm: {}, [kind]: settings[kind] })[kind];
    if (!endpoint) {
      return { name, status: 'note', detail: unset, cure };
    }
    const { host } = new URL(endpoint.url);
    return (await new Client(endpoint).check())
      ? { name, status: 'ok', detail: `${host} answers${endpoint.key ? ' to the key' : ''}` }
      : { name, status: 'note', detail: `${host} lists no models, so the key was not tried.` };
  } catch (error) {
    const { message, problem } = toFailure(error);
    const words = causeAndCure('terminal', problem);
    return {
      name,
      status: 'broken',
      detail: words?.cause ?? message,
      cure: words?.cure || undefined,
    };
  }
}
