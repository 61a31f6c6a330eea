import { ERROR_CODES } from './error-codes';
import { z } from './zod';

export const problemSchema = z.object({
  code: z.string(),
  params: z.record(z.string(), z.unknown()),
});

export const failureSchema = z.object({
  error_code: z.enum(ERROR_CODES),
  message: z.string(),
  problem: problemSchema.optional(),
});
