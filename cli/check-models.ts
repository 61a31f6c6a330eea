import { closeAll, connectAll, type NamedBrowser, nameBrowsers } from '../host/connect';
import type { Check } from '../host/setup/diagnose';
import { CHECK_NAMES, checkModels } from '../lib/decide/check-models';
import type { ModelSettings } from '../lib/protocol/model-settings';
import { VARIABLES } from '../lib/protocol/model-variables';

const UNSET: Check[] = [
  {
    name: CHECK_NAMES.jev,
    status: 'note',
    detail: 'No key is set, so the local decider is used.',
    cure: `For open-ended goals, set ${VARIABLES.jev.key}.`,
  },
  {
    name: CHECK_NAMES.llm,
    status: 'note',
    detail: 'No language model is set, so escalations come to you.',
    cure: `To use one, set ${VARIABLES.llm.url} and ${VARIABLES.llm.model}.`,
  },
];

/** Undefined if it cannot say, as an older extension cannot. The check of its connection reports that. */
async function askBrowser({ name, connection }: NamedBrowser, models?: ModelSettings) {
  const reply = await connection.call('check_models', { models }).catch(() => undefined);
  const saved = reply?.saved.map((check) => ({
    ...check,
    detail: `In the settings of "${name}": ${check.detail}`,
  }));
  return reply && { given: reply.given, saved: saved ?? [] };
}

/**
 * Puts one tiny question to each server of the environment and of each browser's settings. It sends no
 * page. A browser asks where there is one, since a server may refuse an extension and not this program.
 */
export async function checkAllModels(home: string, settings: ModelSettings): Promise<Check[]> {
  const browsers = await nameBrowsers(await connectAll(home));
  const replies = await Promise.all(
    browsers.map((browser, at) => askBrowser(browser, at === 0 ? settings : undefined)),
  );
  closeAll(browsers);
  const given = replies[0]?.given ?? (await checkModels(settings, 'terminal'));
  const all = [...replies.flatMap((reply) => reply?.saved ?? []), ...given];
  return UNSET.flatMap((unset) => {
    const checks = all.filter(({ name }) => name === unset.name);
    return checks.length > 0 ? checks : unset;
  });
}
