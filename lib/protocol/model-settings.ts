import { z } from './zod';

const serverSchema = z
  .object({ url: z.string().optional(), model: z.string().optional(), key: z.string().optional() })
  .default({});

/** Where the models are, as the user wrote it. It travels with a request, and is never stored. */
export const modelSettingsSchema = z.object({ jev: serverSchema, llm: serverSchema });
export type ModelSettings = z.output<typeof modelSettingsSchema>;
