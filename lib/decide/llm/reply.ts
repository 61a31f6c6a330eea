import { parseJson } from '../../parse-json';
import type { z } from '../../protocol/zod';
import { ProblemError } from '../../wording/word-problem';
import { clip } from '../remote/outgoing';

/** Some servers put the opening tag in the prompt, and a reply that is cut off has no closing one. */
const REASONING =
  /^(?!\s*\{)[\s\S]*<\/(?:think|thinking|reasoning)>|^\s*<(?:think|thinking|reasoning)>[\s\S]*/i;
const LONGEST_REPLY = 20_000;
const SHOWN = 120;

/**
 * Finds the answer among fences, chat and reasoning. Two different answers are none: one of them
 * may be quoted from the page.
 */
export function readReply<T>(reply: string, schema: z.ZodType<T>): T {
  const said = reply.replace(REASONING, '').slice(-LONGEST_REPLY);
  const answers = objectsIn(said).flatMap((object) => schema.safeParse(object).data ?? []);
  const [first] = answers;
  if (first !== undefined && new Set(answers.map((each) => JSON.stringify(each))).size === 1) {
    return first;
  }
  throw new ProblemError('llm.reply/invalid', {
    reply: clip(said.trim(), SHOWN),
    isAmbiguous: first !== undefined,
  });
}

function objectsIn(text: string): unknown[] {
  const objects: unknown[] = [];
  for (let start = text.indexOf('{'); start !== -1; ) {
    const end = closingBrace(text, start);
    const object = parseJson(text.slice(start, end + 1));
    if (object !== undefined) {
      objects.push(object);
    }
    start = text.indexOf('{', (object === undefined ? start : end) + 1);
  }
  return objects;
}

function closingBrace(text: string, start: number): number {
  let depth = 0;
  for (const { 0: token, index } of text.slice(start).matchAll(/"(?:[^"\\]|\\.)*"|[{}]/g)) {
    depth += Number(token === '{') - Number(token === '}');
    if (depth === 0) {
      return start + index;
    }
  }
  return start;
}
