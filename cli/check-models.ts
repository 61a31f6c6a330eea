import type { Check } from '../host/setup/diagnose';
import { checkServer } from '../lib/decide/check-server';
import { type Endpoints, resolveEndpoints } from '../lib/decide/endpoints';
import { toFailure } from '../lib/protocol/errors';
import type { ModelSettings } from '../lib/protocol/model-settings';
import { VARIABLES } from '../lib/protocol/model-variables';
import { describeCheck } from '../lib/wording/describe-check';
import { causeAndCure } from '../lib/wording/word-problem';

const SERVERS = {
  jev: {
    name: 'jev',
    unset: 'No key is set, so the local decider is used.',
    cure: `For open-ended goals, set ${VARIABLES.jev.key}.`,
  },
  llm: {
    name: 'model',
    unset: 'No language model is set, so escalations come to you.',
    cure: `To use one, set ${VARIABLES.llm.url} and ${VARIABLES.llm.model}.`,
  },
};

/** Puts one tiny question to each server. It sends no page. */
export function checkModels(settings: ModelSettings): Promise<Check[]> {
  return Promise.all([checkModel('jev', settings), checkModel('llm', settings)]);
}

async function checkModel(kind: keyof Endpoints, settings: ModelSettings): Promise<Check> {
  const { name, unset, cure } = SERVERS[kind];
  try {
    const endpoint = resolveEndpoints({ jev: {}, llm: {}, [kind]: settings[kind] })[kind];
    if (!endpoint) {
      return { name, status: 'note', detail: unset, cure };
    }
    const checked = await checkServer(kind, endpoint);
    const detail = describeCheck(endpoint, checked);
    if (kind === 'jev' && !endpoint.key) {
      return { name, status: 'note', detail, cure: 'With no key, give --decider jev to use it.' };
    }
    return { name, status: checked.is_other_model ? 'note' : 'ok', detail };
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
