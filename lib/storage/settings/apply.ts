import { isJevChosen, type ModelSettings } from '../../protocol/model-settings';
import type { Params } from '../../protocol/requests';
import type { RunOptions } from '../../protocol/run';
import { thresholdsSchema } from '../../protocol/thresholds';
import { readAllowedSites } from '../../validate/site-list';
import type { Settings } from './schema';

/** The settings fill in what the caller left out. */
export function withSettings(given: Params<'run'>, settings: Settings): RunOptions {
  const usesSavedJev = !namesServer(given.models?.jev) && isJevChosen(settings.models.jev);
  return {
    ...given,
    decider: given.decider === 'auto' && usesSavedJev ? 'jev' : given.decider,
    allow_site: readAllowedSites(given.allow_site).map(({ host }) => host),
    thresholds: thresholdsSchema.parse({ ...settings.thresholds, ...given.thresholds }),
    models: modelsFor(given.models, settings),
  };
}

export function modelsFor(given: ModelSettings | undefined, { models }: Settings): ModelSettings {
  return { jev: serverFor(given?.jev, models.jev), llm: serverFor(given?.llm, models.llm) };
}

/** An address and its key come from one source, so that neither is ever paired with the other's. */
function serverFor(given: ModelSettings['llm'] | undefined, saved: ModelSettings['llm']) {
  if (given && namesServer(given)) {
    return given;
  }
  return {
    ...saved,
    model: given?.model?.trim() || saved.model,
    timeout_s: given?.timeout_s ?? saved.timeout_s,
    screenshots: given?.screenshots ?? saved.screenshots,
  };
}

function namesServer(given: ModelSettings['jev'] | undefined): boolean {
  return Boolean(given?.url?.trim() || given?.key?.trim());
}
