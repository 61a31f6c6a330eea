import type { z } from '../../protocol/zod';
import { checkLimits, type Limited } from '../../validate/limits';
import { ProblemError } from '../../wording/word-problem';

export function parseParams(method: string, schema: z.ZodType, params: unknown): unknown {
  const parsed = schema.safeParse(params ?? {});
  if (!parsed.success) {
    const faults = parsed.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`);
    throw new ProblemError('args.invalid/params', { name: method, faults });
  }
  checkLimits(parsed.data as Limited);
  return parsed.data;
}
