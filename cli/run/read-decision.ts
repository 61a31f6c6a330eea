import { parseJson } from '../../lib/parse-json';
import { decisionSchema } from '../../lib/protocol/decision';
import type { Answer } from '../../lib/protocol/question';

const SHOWN = 200;
const EXAMPLE = '{"op":"CLICK","target":3}';

/** Reads what a program wrote: one decision, as JSON. */
export function readDecision(text: string): Answer {
  const parsed = decisionSchema.safeParse(parseJson(text));
  if (parsed.success) {
    return { kind: 'decision', decision: parsed.data };
  }
  const field = parsed.error.issues[0]?.path[0];
  const got = text.trim() === '' ? 'nothing' : text.trim().slice(0, SHOWN);
  const fault = field === undefined ? '' : ` with a valid "${String(field)}",`;
  return {
    kind: 'failure',
    message: `Expected a decision such as ${EXAMPLE},${fault} but got ${got}`,
  };
}
