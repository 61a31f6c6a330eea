import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { cleanEnv, JEVW } from './cli';

interface Host {
  /** What the client calls itself. */
  name?: string;
  /** Its user, who is shown each form that the server sends. */
  user?(message: string): object | Promise<object>;
}

/** A fixture that starts `jevw mcp` under the official client of the 2025 protocol. */
export async function agentFixture({ chrome, devtools: _ }, use) {
  const clients: Client[] = [];
  await use(async (flags = [], env = {}, { name = 'test', user }: Host = {}) => {
    const client = new Client(
      { name, version: '1' },
      { capabilities: user && { elicitation: {} } },
    );
    clients.push(client);
    if (user) {
      client.setRequestHandler(ElicitRequestSchema, ({ params }) => user(params.message));
    }
    const server = { command: process.execPath, args: [JEVW, 'mcp', ...flags] };
    await client.connect(
      new StdioClientTransport({ ...server, env: { ...cleanEnv(), ...chrome.env, ...env } }),
    );
    const call = async (name, args = {}, options = {}) => {
      const result = await client.callTool({ name, arguments: args }, undefined, options);
      return { ...result.structuredContent, isError: result.isError, content: result.content };
    };
    const finish = async (report) =>
      report.status === 'running' ? finish(await call('poll', { run_id: report.run_id })) : report;
    return {
      client,
      call,
      settled: async (name, args, options) => finish(await call(name, args, options)),
    };
  });
  await Promise.all(clients.map((client) => client.close()));
}
