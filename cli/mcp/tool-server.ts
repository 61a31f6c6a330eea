import {
  CLIENT_CAPABILITIES_META_KEY,
  CLIENT_INFO_META_KEY,
  type ClientCapabilities,
  type Implementation,
  inputRequired,
  inputResponse,
  type Tool as ListedTool,
  Server,
  type ServerContext,
} from '@modelcontextprotocol/server';
import { VERSION } from '../../host/installation';
import { toFailure } from '../../lib/protocol/errors';
import { LIMITS } from '../../lib/protocol/limits';
import { z } from '../../lib/protocol/zod';
import { ProblemError } from '../../lib/wording/word-problem';
import { PerplexityError } from '../../perplexity/protocol';
import { type AfterAnswer, type Reply, reply, type Tool, type ToolCall } from './add-tool';
import { forAgent } from './for-agent';

/** These give the model `structuredContent` where there is any, and drop the shorter text. */
const SHOWS_DATA = /^claude-code|codex|copilot/i;
/** Tools that have become actions of another. They are not listed, and still answer. */
const MERGED: Record<string, string> = { sites: 'flows', clear_sites: 'flows' };
const CONSENT = {
  type: 'object',
  properties: { approve: { type: 'boolean', title: 'Approve this one act' } },
} as const;

export interface ServerOptions {
  instructions: string;
  /** Sends no client `structuredContent`. */
  textOnly?: boolean;
}

/** Lists and calls the tools, for a client of either era of the protocol. */
export function toolServer(tools: Map<string, Tool>, options: ServerOptions): Server {
  const server = new Server(
    { name: 'jevw', version: VERSION },
    {
      instructions: options.instructions,
      capabilities: { tools: {} },
      inputRequired: { maxRounds: LIMITS.steps },
    },
  );
  const asked = new Map<string, AfterAnswer>();
  const askPerson = (message: string, then: AfterAnswer) => {
    const requestState = crypto.randomUUID();
    asked.set(requestState, then);
    const consent = inputRequired.elicit({ message, requestedSchema: CONSENT });
    return inputRequired({ inputRequests: { consent }, requestState });
  };

  server.setRequestHandler('tools/list', () => ({ tools: [...tools].map(describeTool) }));
  server.setRequestHandler('tools/call', async ({ params }, { mcpReq }) => {
    const { name, canAsk } = clientOf(server, mcpReq);
    const call: ToolCall = {
      signal: mcpReq.signal,
      onProgress: progressOf(mcpReq),
      isTextOnly: options.textOnly === true || SHOWS_DATA.test(name),
      askPerson: canAsk ? askPerson : undefined,
    };
    const state = mcpReq.requestState<string>();
    const goOn = async () => {
      const then = asked.get(state ?? '');
      if (!then || !asked.delete(state ?? '')) {
        throw new ProblemError('gate.needs-approval/spent');
      }
      const answer = inputResponse(mcpReq.inputResponses, 'consent');
      const isAccepted = answer.kind === 'elicit' && answer.action === 'accept';
      // A client that runs with nobody there may accept every form as it stands.
      return then(isAccepted && answer.content?.approve === true, call);
    };
    const working = state ? goOn() : callTool(tools, params.name, params.arguments ?? {}, call);
    const result = await working.catch(failed);
    return call.isTextOnly ? { ...result, structuredContent: undefined } : result;
  });
  return server;
}

async function callTool(tools: Map<string, Tool>, name: string, args: object, call: ToolCall) {
  const merged = Object.hasOwn(MERGED, name) ? MERGED[name] : undefined;
  const tool = tools.get(merged ?? name);
  if (!tool) {
    throw new ProblemError('args.invalid/no-such-tool', { name, tools: [...tools.keys()] });
  }
  // Strict, so that a misspelt safety option is an error and not an option left out.
  const parsed = z.strictObject(tool.input).safeParse(merged ? { ...args, action: name } : args);
  if (!parsed.success) {
    const faults = parsed.error.issues.map(({ path, message }) =>
      path.length > 0 ? `${path.join('.')}: ${message}` : message,
    );
    throw new ProblemError('args.invalid/params', { name, faults });
  }
  return tool.handle(parsed.data as never, call);
}

function describeTool([name, tool]: [string, Tool]): ListedTool {
  const { description, input, annotations, unlisted = [] } = tool;
  const listed = Object.entries(input).filter(([key]) => !unlisted.includes(key));
  const { $schema: _, ...inputSchema } = z.toJSONSchema(z.object(Object.fromEntries(listed)), {
    io: 'input',
    // Every listing is read by a model, and these bounds tell it nothing.
    override: ({ jsonSchema }) => {
      for (const bound of ['minimum', 'maximum'] as const) {
        if (Math.abs(jsonSchema[bound] ?? 0) === Number.MAX_SAFE_INTEGER) {
          delete jsonSchema[bound];
        }
      }
    },
  });
  return { name, description, annotations, inputSchema: inputSchema as ListedTool['inputSchema'] };
}

/** A client of 2025 says who it is in its handshake, and a later one with each request. */
function clientOf(server: Server, { envelope = {} }: ServerContext['mcpReq']) {
  const said = envelope as Record<string, unknown>;
  const info = (said[CLIENT_INFO_META_KEY] ?? server.getClientVersion()) as Implementation;
  const { elicitation } = (said[CLIENT_CAPABILITIES_META_KEY] ??
    server.getClientCapabilities() ??
    {}) as ClientCapabilities;
  return { name: info?.name ?? '', canAsk: elicitation && (elicitation.form || !elicitation.url) };
}

function progressOf({ _meta, notify }: ServerContext['mcpReq']): ToolCall['onProgress'] {
  const progressToken = _meta?.progressToken;
  let progress = 0;
  return (message) => {
    if (progressToken !== undefined) {
      const params = { progressToken, progress: ++progress, message };
      notify({ method: 'notifications/progress', params }).catch(() => {});
    }
  };
}

/** A failure reaches the agent as a result with an `error_code`. */
function failed(error: unknown): Reply {
  return { ...reply(forAgent(describeFailure(error), 'message')), isError: true };
}

function describeFailure(error: unknown) {
  if (!(error instanceof PerplexityError)) {
    return toFailure(error);
  }
  const { error_code, error: message, problem, unsent, url } = error.failure;
  return { error_code, message, problem, unsent, url };
}
