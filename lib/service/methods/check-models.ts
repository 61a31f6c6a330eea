import { checkModels } from '../../decide/check-models';
import type { Params } from '../../protocol/requests';
import { loadSettings } from '../../storage/settings/store';
import { mayReach } from '../runs/site-access';
import type { Services } from '../state/services';

/** A saved key goes only to the address that was saved with it, and never to the caller. */
export async function checkServers({ database }: Services, { models }: Params<'check_models'>) {
  const settings = await loadSettings(database);
  const [given, saved] = await Promise.all([
    checkModels(models, 'terminal', { mayReach }),
    checkModels(settings.models, 'pages', { mayReach }),
  ]);
  return { given, saved };
}
