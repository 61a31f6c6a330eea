import { type Decision, decisionSchema } from '../../protocol/decision';
import { JevwError } from '../../protocol/errors';
import { z } from '../../protocol/zod';
import type { Bounds } from '../remote/retries';
import { type Brief, writeBrief } from './brief';
import type { ChatClient } from './client';
import { DECIDE, writingPrompt } from './prompts';
import { readReply } from './reply';

const SMALLEST_SCALE = 1 / 9;
/** Typed as it stands, a mask would overwrite what it hides. */
const MASK = /\[(?:masked|card|key)\]/;

const replySchema = decisionSchema
  .extend({
    op: z.string().toUpperCase().pipe(decisionSchema.shape.op),
    target: z.string().regex(/^\d+$/).transform(Number).or(z.int()).nullable().default(null),
  })
  .refine(({ op, value }) => !(op === 'TYPE_TEXT' || op === 'DIALOG') || !MASK.test(value ?? ''));
const textSchema = z.object({
  text: decisionSchema.shape.value.unwrap().refine((text) => !MASK.test(text ?? '')),
});

/** The one implementation behind the `llm` decider, the escalation target and `jevw escaler`. */
export async function askForDecision(
  chat: ChatClient,
  brief: Brief,
  bounds: Bounds,
): Promise<Decision> {
  return readReply(await ask(chat, DECIDE, brief, bounds), replySchema);
}

export async function askForText(
  chat: ChatClient,
  brief: Brief,
  step: Decision,
  bounds: Bounds,
): Promise<string | undefined> {
  return (
    readReply(await ask(chat, writingPrompt(step), brief, bounds), textSchema).text || undefined
  );
}

async function ask(
  chat: ChatClient,
  system: string,
  brief: Brief,
  bounds: Bounds,
): Promise<string> {
  for (let scale = 1; ; scale /= 3) {
    try {
      return await chat.complete(system, writeBrief(brief, scale), bounds);
    } catch (error) {
      if (
        !(error instanceof JevwError && error.code === 'llm.too-long') ||
        scale <= SMALLEST_SCALE
      ) {
        throw error;
      }
    }
  }
}
