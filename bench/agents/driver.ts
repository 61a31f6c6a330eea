import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { cleanEnv } from '../../e2e/support/cli';
import type { Goal } from '../apps/app';
import type { Move, Turn } from './tasks';

export interface Job {
  url: string;
  goal: Goal;
  turns: Turn[];
}

/** One way to do a task. `replies` gets the text of each call, which is what a model would read. */
export interface Driver {
  /** Loads a page before the clock starts, so that the tool has its tab and its connection. */
  visit(url: string): Promise<unknown>;
  play(job: Job, replies: string[]): Promise<void>;
  /** The address of its tab. */
  url(replies: string[]): Promise<string>;
  close(): Promise<unknown>;
}

/** A browser that is signed in already. */
export interface Stage {
  env: object;
  /** Its debugging address, for the peers. */
  origin: string;
  folder: string;
}

export async function overMcp(args: string[], env: object, cwd?: string) {
  const client = new Client({ name: 'bench', version: '1' });
  const server = { command: process.execPath, args, cwd, env: { ...cleanEnv(), ...env } };
  await client.connect(new StdioClientTransport(server));
  const call = async (name: string, input: object): Promise<string> => {
    const { content, isError } = await client.callTool({ name, arguments: input });
    if (isError) {
      throw new Error(content[0].text.slice(0, 600));
    }
    return content[0].text;
  };
  return { call, close: () => client.close() };
}

/** A peer's reference to a control, from the latest of its replies that shows it. */
export function referenceTo(
  { line, nth = 0 }: Pick<Move, 'line' | 'nth'>,
  replies: string[],
): string {
  for (const reply of replies.toReversed()) {
    const lines = reply
      .replaceAll('\\"', '"')
      .split('\n')
      .filter((each) => line.test(each) && /ref=\w+/.test(each));
    const reference = /ref=(\w+)/.exec(lines.at(nth) ?? '')?.[1];
    if (reference) {
      return reference;
    }
  }
  throw new Error(`No reply shows ${line}.`);
}
