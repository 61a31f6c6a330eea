import { parseJson } from '../../lib/parse-json';
import { decisionSchema } from '../../lib/protocol/decision';
import type { Answer } from '../../lib/protocol/question';
import { z } from '../../lib/protocol/zod';

const writtenSchema = decisionSchema.extend({ by_model: z.boolean().optional() });
const SHOWN = 200;
const EXAMPLE = '{"op":"CLICK","target":3}';

/** Reads what a program wrote: one decision, as JSON. */
export function readDecision(text: string): Answer {
  const parsed = writtenSchema.safeParse(parseJson(text));
  if (parsed.success) {
    const { by_model, ...decision } = parsed.data;
    return { kind: 'decision', decision, ...(by_model && { by_model }) };
  }
  const field = parsed.error.issues[0]?.path[0];
  const got = text.trim() === '' ? 'nothing' : text.trim().slice(0, SHOWN);
  const fault = field === undefined ? '' : ` with a valid "${String(field)}",`;
  return {
    kind: 'failure',
    message: `Expected a decision such as ${EXAMPLE},${fault} but got ${got}`,
  };
}
