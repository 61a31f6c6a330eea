import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { createMcpServer } from '../../cli/commands/mcp';
import { code, plain } from './markdown';

/** Asks the server for its tools, as an agent would. It needs no browser for that. */
export async function describeTools(): Promise<string> {
  const [ours, theirs] = InMemoryTransport.createLinkedPair();
  await createMcpServer({ allowUserTabs: true }).newServer().connect(theirs);
  const client = new Client({ name: 'docs', version: '1' });
  await client.connect(ours);
  const { tools } = await client.listTools();
  await client.close();
  return tools
    .map(({ name, description = '', inputSchema: { properties = {}, required = [] } }) => {
      const names = Object.keys(properties).map((key) =>
        required.includes(key) ? key : `${key}?`,
      );
      const [first = ''] = description.split(/(?<=\.)\s/);
      return `- **${code(name)}** ${code(`{${names.join(', ')}}`)} ${plain(first)}`;
    })
    .join('\n');
}
