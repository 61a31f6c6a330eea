import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { cleanEnv, JEVW, jsonLines, spawnCli } from '../support/cli';
import { expect, test } from '../support/fixtures';
import { nextLink, paged, people, table } from './support/records';

test('an interrupted extraction keeps what it has', async ({
  chrome,
  site,
  folder,
  devtools: _,
}) => {
  const all = people(500);
  const url = site.page(paged(all, nextLink('Next')));
  const args = ['extract', '--url', url, '--all-pages', '--out', 'all.jsonl', '--json'];
  const { child, finished } = spawnCli(args, { env: chrome.env, cwd: folder });
  const written = () => jsonLines(readFileSync(join(folder, 'all.jsonl'), 'utf8'));
  await expect(() => expect(written().length).toBeGreaterThan(10)).toPass({ intervals: [100] });
  child.kill('SIGINT');
  const { code, json } = await finished;
  expect([code, json.complete, json.error_code]).toEqual([130, false, 'extract.incomplete']);
  expect(written()).toEqual(all.slice(0, json.count));
  expect(readdirSync(folder)).toEqual(['all.jsonl']);
});

test('an agent gets a long list in parts that fit', async ({ chrome, site, devtools: _ }) => {
  const all = people(900);
  const client = new Client({ name: 'test', version: '1' });
  const server = { command: process.execPath, args: [JEVW, 'mcp'] };
  await client.connect(
    new StdioClientTransport({ ...server, env: { ...cleanEnv(), ...chrome.env } }),
  );
  const parts = [];
  for (let args: object | undefined = { url: site.page(table(all)) }; args; ) {
    const reply = await client.callTool({ name: 'extract', arguments: args });
    expect(JSON.stringify(reply).length).toBeLessThan(40_000);
    parts.push(reply.structuredContent);
    args = parts.at(-1).next_cursor && { cursor: parts.at(-1).next_cursor };
  }
  await client.close();
  expect(parts.flatMap(({ rows }) => rows)).toEqual(all);
  expect([parts.length, parts.at(-1).complete]).toEqual([3, true]);
});
