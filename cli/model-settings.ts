import type { ModelSettings } from '../lib/protocol/model-settings';
import { CHAT_VARIABLES, VARIABLES } from '../lib/protocol/model-variables';

export function readModelSettings(env: NodeJS.ProcessEnv): ModelSettings {
  const read = ({ url, model, key }: Record<'url' | 'model' | 'key', string>) => ({
    url: env[url],
    model: env[model],
    key: env[key],
  });
  const screenshots = env[CHAT_VARIABLES.screenshots]?.trim();
  const llm = {
    ...read(VARIABLES.llm),
    timeout_s: env[CHAT_VARIABLES.timeout_s]?.trim() || undefined,
    screenshots: screenshots ? /^(?:1|true)$/i.test(screenshots) : undefined,
  };
  return { jev: read(VARIABLES.jev), llm };
}
