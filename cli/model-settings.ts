import type { ModelSettings } from '../lib/protocol/model-settings';
import { VARIABLES } from '../lib/protocol/model-variables';

export function readModelSettings(env: NodeJS.ProcessEnv): ModelSettings {
  const read = ({ url, model, key }: Record<'url' | 'model' | 'key', string>) => ({
    url: env[url],
    model: env[model],
    key: env[key],
  });
  return { jev: read(VARIABLES.jev), llm: read(VARIABLES.llm) };
}
