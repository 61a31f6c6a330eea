import { JevwError } from '../../protocol/errors';
import type { z } from '../../protocol/zod';
import { checkLimits, type Limited } from '../../validate/limits';

export function parseParams(method: string, schema: z.ZodType, params: unknown): unknown {
  const parsed = schema.safeParse(params ?? {});
  if (!parsed.success) {
    const faults = parsed.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`);
    throw new JevwError('args.invalid', `Bad arguments for ${method}. ${faults.join('; ')}.`);
  }
  checkLimits(parsed.data as Limited);
  return parsed.data;
}
