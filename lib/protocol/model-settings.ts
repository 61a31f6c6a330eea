import { z } from './zod';

export const JEV_URL = 'https://api.typesafe.ai';

/** In place of a language model's address: the model that is built into Chrome. */
export const BUILT_IN = 'chrome';

const serverSchema = z.object({
  url: z.string().optional(),
  model: z.string().optional(),
  key: z.string().optional(),
});
const chatSchema = serverSchema.extend({
  /** How long one request may take. */
  timeout_s: z.string().or(z.number()).optional(),
  /** A picture of the page goes with each request. */
  screenshots: z.boolean().optional(),
});

/** Where the models are, as the user wrote it. It travels with a request, and is never stored. */
export const modelSettingsSchema = z.object({
  jev: serverSchema.default({}),
  llm: chatSchema.default({}),
});
export type ModelSettings = z.output<typeof modelSettingsSchema>;

/** Whether saved settings make Jev the decider: a key does, and so does a server that may need none. */
export function isJevChosen({ url = '', key }: ModelSettings['jev']): boolean {
  return Boolean(key) || (URL.canParse(url) && new URL(url).origin !== JEV_URL);
}
