import type {
  CallToolResult,
  InputRequiredResult,
  ToolAnnotations,
} from '@modelcontextprotocol/server';
import type { z } from '../../lib/protocol/zod';
import type { Jevw } from '../client/jevw-client';
import type { Jobs } from './jobs';
import type { Permissions } from './permissions';
import type { SeenPages } from './seen-pages';

export type Reply = CallToolResult | InputRequiredResult;

export interface ToolCall {
  signal: AbortSignal;
  onProgress(message: string): void;
  /** Whether its client shows `structuredContent` to the model in place of the text. */
  isTextOnly: boolean;
  /** Where the client can put a question to its user. `then` gets their answer, in a call of its own. */
  askPerson?(message: string, then: AfterAnswer): Reply;
}

export type AfterAnswer = (agrees: boolean, call: ToolCall) => Promise<Reply>;

export interface Tool {
  description: string;
  input: z.ZodRawShape;
  annotations: ToolAnnotations;
  /** Arguments that earlier callers may still pass, and that a model is not told of. */
  unlisted?: string[];
  handle(args: never, call: ToolCall): Promise<Reply>;
}

export interface ToolContext {
  tools: Map<string, Tool>;
  jevw: Jevw;
  jobs: Jobs;
  pages: SeenPages;
  permissions: Permissions;
}

export const READS: ToolAnnotations = { readOnlyHint: true };
/** It may do whatever a person could on a site, which is what a tool with no annotations says too. */
export const ACTS: ToolAnnotations = { readOnlyHint: false, destructiveHint: true };
export const ONLY_ADDS: ToolAnnotations = { readOnlyHint: false, destructiveHint: false };

export function addTool<Shape extends z.ZodRawShape>(
  { tools, permissions }: ToolContext,
  name: string,
  spec: Omit<Tool, 'handle' | 'input'> & { input: Shape },
  handle: (args: z.output<z.ZodObject<Shape>>, call: ToolCall) => Promise<Reply>,
): void {
  const isHarmless = spec.annotations === ACTS && !permissions.mayWrite;
  tools.set(name, { ...spec, annotations: isHarmless ? ONLY_ADDS : spec.annotations, handle });
}

/** The data for programs, and for a model the same as JSON unless there is a shorter `text`. */
export function reply(data: object, text = toJson(data)): CallToolResult {
  return { content: [{ type: 'text', text }], structuredContent: { ...data } };
}

/** A `problem` says again what the sentence beside it says. */
export function toJson(data: object): string {
  return JSON.stringify({ ...data, problem: undefined });
}
