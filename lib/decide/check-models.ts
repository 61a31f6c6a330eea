import { toFailure } from '../protocol/errors';
import type { ModelCheck } from '../protocol/model-requests';
import type { ModelSettings } from '../protocol/model-settings';
import { describeCheck } from '../wording/describe-check';
import { causeAndCure } from '../wording/word-problem';
import { checkServer } from './check-server';
import { type Endpoints, resolveEndpoints } from './endpoints';
import type { Lent } from './jev/client';

type Edge = 'terminal' | 'pages';

export const CHECK_NAMES = { jev: 'jev', llm: 'model' };

/** One check for each server that is set up. `edge` says where the user set it, and so can mend it. */
export async function checkModels(
  settings: ModelSettings,
  edge: Edge,
  lent?: Lent,
): Promise<ModelCheck[]> {
  const checks = (['jev', 'llm'] as const).map((kind) => checkModel(kind, settings, edge, lent));
  return (await Promise.all(checks)).flatMap((check) => check ?? []);
}

async function checkModel(
  kind: keyof Endpoints,
  settings: ModelSettings,
  edge: Edge,
  lent?: Lent,
): Promise<ModelCheck | undefined> {
  const name = CHECK_NAMES[kind];
  try {
    const endpoint = resolveEndpoints({ jev: {}, llm: {}, [kind]: settings[kind] })[kind];
    if (!endpoint) {
      return undefined;
    }
    const checked = await checkServer(kind, endpoint, lent);
    const detail = describeCheck(endpoint, checked);
    if (kind === 'jev' && !endpoint.key && edge === 'terminal') {
      return { name, status: 'note', detail, cure: 'With no key, give --decider jev to use it.' };
    }
    return { name, status: checked.is_other_model ? 'note' : 'ok', detail };
  } catch (error) {
    const { message, problem } = toFailure(error);
    const words = causeAndCure(edge, problem);
    return {
      name,
      status: 'broken',
      detail: words?.cause ?? message,
      cure: words?.cure || undefined,
    };
  }
}
