import type { ModelSettings } from '../../protocol/model-settings';
import type { Params } from '../../protocol/requests';
import type { RunOptions } from '../../protocol/run';
import { thresholdsSchema } from '../../protocol/thresholds';
import type { Settings } from './schema';

/** The settings fill in what the caller left out. */
export function withSettings(given: Params<'run'>, settings: Settings): RunOptions {
  return {
    ...given,
    thresholds: thresholdsSchema.parse({ ...settings.thresholds, ...given.thresholds }),
    models: modelsFor(given.models, settings),
  };
}

export function modelsFor(given: ModelSettings | undefined, { models }: Settings): ModelSettings {
  return { jev: serverFor(given?.jev, models.jev), llm: serverFor(given?.llm, models.llm) };
}

/** An address and its key come from one source, so that neither is ever paired with the other's. */
function serverFor(given: ModelSettings['jev'] | undefined, saved: ModelSettings['jev']) {
  if (given?.url?.trim() || given?.key?.trim()) {
    return given;
  }
  return { ...saved, model: given?.model?.trim() || saved.model };
}
