import { type Decision, decisionSchema } from '../../protocol/decision';
import { JevwError } from '../../protocol/errors';
import { type ModelPlan, modelPlanSchema } from '../../protocol/model-plan';
import { SINGLE_STEP_OPS } from '../../protocol/ops';
import { z } from '../../protocol/zod';
import { isProblem } from '../../wording/problem';
import type { Bounds } from '../remote/retries';
import { type Brief, writeBrief } from './brief';
import type { Chat } from './chat';
import { DECIDE, PLAN, writingPrompt } from './prompts';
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
/** Models write null for what they mean to leave out. */
const withoutNulls = (reply: unknown) =>
  JSON.parse(JSON.stringify(reply, (_, value) => value ?? undefined));
const planSchema = z
  .preprocess(withoutNulls, modelPlanSchema)
  .refine(({ steps }) => !steps.some((step) => 'value' in step && MASK.test(`${step.value}`)));
const textSchema = z.object({
  text: decisionSchema.shape.value.unwrap().refine((text) => !MASK.test(text ?? '')),
});
const plainDecision = z.object({
  op: decisionSchema.shape.op.exclude(['GO', ...SINGLE_STEP_OPS]),
  target: z.int().nullable(),
  value: z.string().nullable(),
  quote: z.string().optional(),
});

interface Question<T> {
  system: string;
  /** What is taken for an answer, and the plainer form that a model is held to. */
  reads: z.ZodType<T>;
  demands: z.ZodType;
}

/** A server makes a grammar of the schema, in which each limit would be that many rules. */
function jsonSchemaOf(schema: z.ZodType): object {
  const text = JSON.stringify(z.toJSONSchema(schema));
  return JSON.parse(text, (key, value) =>
    /^(?:\$schema|maxLength|minimum|maximum)$/.test(key) ? undefined : value,
  );
}

/** For `jevw escaler`, whose caller takes one decision. */
export function askForDecision(chat: Chat, brief: Brief, bounds: Bounds): Promise<Decision> {
  return ask(chat, { system: DECIDE, reads: replySchema, demands: plainDecision }, brief, bounds);
}

export function askForPlan(
  chat: Chat,
  brief: Brief,
  bounds: Bounds,
): Promise<ModelPlan | Decision> {
  const [reads, demands] = [planSchema.or(replySchema), modelPlanSchema.or(plainDecision)];
  return ask(chat, { system: PLAN, reads, demands }, brief, bounds);
}

export async function askForText(chat: Chat, brief: Brief, step: Decision, bounds: Bounds) {
  const demands = z.object({ text: z.string().nullable() });
  const question = { system: writingPrompt(step), reads: textSchema, demands };
  return (await ask(chat, question, brief, bounds)).text || undefined;
}

/** Shrinks the page for a small window, and holds a model that has rambled to the schema. Both last for the run. */
async function ask<T>(chat: Chat, question: Question<T>, brief: Brief, bounds: Bounds): Promise<T> {
  const { habits } = chat;
  let invalid: unknown;
  for (;;) {
    const schema = habits.schema === 'needed' ? jsonSchemaOf(question.demands) : undefined;
    const user = writeBrief(brief, habits.scale);
    try {
      const prompt = { system: question.system, user, image: brief.image, schema };
      return readReply(await chat.complete(prompt, bounds), question.reads);
    } catch (error) {
      const { code, problem } = error instanceof JevwError ? error : {};
      if (code === 'llm.too-long' && habits.scale > SMALLEST_SCALE) {
        habits.scale /= 3;
      } else if (isProblem(problem, 'llm.reply/invalid') && habits.schema === 'unneeded') {
        habits.schema = 'needed';
        invalid = error;
      } else if (code === 'llm.request' && schema) {
        habits.schema = 'refused';
        if (invalid) {
          throw invalid;
        }
      } else {
        throw error;
      }
    }
  }
}
