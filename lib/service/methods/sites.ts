import { forgetSites, loadSites } from '../../flows/sites/store';
import type { Params } from '../../protocol/requests';
import { barredBy } from '../../protocol/sites';
import { loadSettings } from '../../storage/settings/store';
import { parsePageUrl } from '../../validate/page-url';
import { rulesOf } from '../../validate/site-list';
import type { Services } from '../state/services';

const DAY_MS = 86_400_000;

/** Any address of a site stands for its origin. With no scheme, it stands for both. */
function chosenBy(given: string | undefined): (site: { origin: string }) => boolean {
  if (given === undefined) {
    return () => true;
  }
  const url = new URL(parsePageUrl(given));
  const origins = /^\s*https?:/i.test(given)
    ? [url.origin]
    : [`http://${url.host}`, `https://${url.host}`];
  return ({ origin }) => origins.includes(origin);
}

export async function listSites(_: Services, { origin }: Params<'sites'>) {
  const isChosen = chosenBy(origin);
  return { sites: (await loadSites()).filter(isChosen) };
}

export async function clearSites(_: Services, { origin }: Params<'clear_sites'>) {
  return { cleared: await forgetSites(chosenBy(origin)) };
}

/** Forgets the sites that the user has barred, and those last used before the oldest receipts. */
export async function tidySites({ database }: Services): Promise<void> {
  const { sites, retention } = await loadSettings(database);
  const [rules, oldest] = [rulesOf(sites), Date.now() - retention.days * DAY_MS];
  await forgetSites(
    ({ origin, used_at }) => barredBy(rules, origin) !== undefined || Date.parse(used_at) < oldest,
  );
}
