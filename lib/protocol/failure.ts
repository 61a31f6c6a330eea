import { ERROR_CODES } from './error-codes';
import { z } from './zod';

export const failureSchema = z.object({ error_code: z.enum(ERROR_CODES), message: z.string() });
