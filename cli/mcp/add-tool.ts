import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import type { CallToolResult, ToolAnnotations } from '@modelcontextprotocol/sdk/types.js';
import { toFailure } from '../../lib/protocol/errors';
import { z } from '../../lib/protocol/zod';
import { PerplexityError } from '../../perplexity/protocol';
import type { Jevw } from '../client/jevw-client';
import { forAgent } from './for-agent';
import type { Job } from './job';
import type { Jobs } from './jobs';
import type { Permissions } from './permissions';

export interface ToolContext {
  server: McpServer;
  jevw: Jevw;
  jobs: Jobs;
  permissions: Permissions;
}

export interface ToolCall {
  signal: AbortSignal;
  onProgress(message: string): void;
}

interface ToolSpec<Shape extends z.ZodRawShape> {
  description: string;
  input: Shape;
  annotations?: ToolAnnotations;
}

export const READS: ToolAnnotations = { readOnlyHint: true };

/** Registers a tool whose failures reach the agent as a result with an `error_code`. */
export function addTool<Shape extends z.ZodRawShape>(
  { server }: ToolContext,
  name: string,
  { description, input, annotations }: ToolSpec<Shape>,
  handle: (args: z.output<z.ZodObject<Shape>>, call: ToolCall) => Promise<CallToolResult>,
): void {
  // Strict, so that a misspelt safety option is an error and not an option left out.
  const inputSchema: z.ZodType = z.strictObject(input);
  server.registerTool(name, { description, inputSchema, annotations }, async (args, extra) => {
    const progressToken = extra._meta?.progressToken;
    let progress = 0;
    const onProgress = (message: string) => {
      if (progressToken !== undefined) {
        const params = { progressToken, progress: ++progress, message };
        extra.sendNotification({ method: 'notifications/progress', params }).catch(() => {});
      }
    };
    try {
      return await handle(args as z.output<z.ZodObject<Shape>>, {
        signal: extra.signal,
        onProgress,
      });
    } catch (error) {
      return { ...reply(forAgent(describeFailure(error), 'message')), isError: true };
    }
  });
}

/** The data for programs, and for a model the same as JSON unless there is a shorter `text`. */
export function reply(data: object, text = JSON.stringify(data)): CallToolResult {
  return { content: [{ type: 'text', text }], structuredContent: { ...data } };
}

/** Replies with how the job stands, after `wait_s` at most. */
export async function report(job: Job, wait_s: number, call: ToolCall): Promise<CallToolResult> {
  return reply(await job.report({ ...call, waitMs: wait_s * 1000 }));
}

function describeFailure(error: unknown) {
  if (!(error instanceof PerplexityError)) {
    return toFailure(error);
  }
  const { error_code, error: message, problem, unsent, url } = error.failure;
  return { error_code, message, problem, unsent, url };
}
