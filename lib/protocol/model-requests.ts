import { modelSettingsSchema } from './model-settings';
import { z } from './zod';

export const modelCheckSchema = z.object({
  name: z.string(),
  status: z.enum(['ok', 'note', 'broken']),
  detail: z.string(),
  cure: z.string().optional(),
});
export type ModelCheck = z.infer<typeof modelCheckSchema>;

export const MODEL_METHODS = {
  /** Puts one tiny question, as a run would, to each server that is given, and to each that is saved. */
  check_models: {
    params: z.object({ models: modelSettingsSchema.prefault({}) }),
    result: z.object({ given: z.array(modelCheckSchema), saved: z.array(modelCheckSchema) }),
  },
} as const;
