import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { EXTENSION_ID } from '../../lib/protocol/identity';
import { cleanEnv, JEVW } from '../support/cli';
import { expect, test } from '../support/fixtures';
import { button, FIELD, teach } from './support/lessons';

test('a flow is listed, shown, exported, removed, imported and rerun from the popup', async ({
  client,
  site,
  jevw,
  folder,
  attached,
}) => {
  const { flow } = await teach(client, site);
  const { id } = await flow();
  const heading = `${id}  "Save {city} as the city"  ${site.url()}  (2 steps)`;
  expect((await jevw(['flows', 'list'])).stdout.split('\n')).toContain(heading);
  expect((await jevw(['flows', 'show', id])).stdout.split('\n')).toEqual([
    heading,
    expect.stringMatching(/^ {2}1\. TYPE_TEXT textbox "City" = "\{city\}" \(.*value.*\)$/),
    expect.stringMatching(/^ {2}2\. CLICK button "Save" \(.+\)$/),
    '',
  ]);
  const file = join(folder, 'flow.json');
  writeFileSync(file, `\ufeff${(await jevw(['flows', 'export', id])).stdout}`);
  await jevw(['flows', 'rm', id]);
  expect(await flow()).toBeUndefined();
  expect((await jevw(['flows', 'import', file, '--json'])).json).toEqual({ id });
  expect((await flow()).taught_here).toBeUndefined();

  const popup = await attached.newPage();
  await popup.goto(`chrome-extension://${EXTENSION_ID}/popup.html`);
  const rerun = popup.getByRole('button', { name: 'Replay: Save Oslo as the city' }).first();
  const leave = popup.getByRole('button', { name: 'New goal' });
  const flowsTab = popup.getByRole('tab', { name: 'Flows' });
  await flowsTab.or(leave).waitFor();
  if (await leave.isVisible()) {
    await leave.click();
  }
  await flowsTab.click();
  await expect(rerun).toContainText(`a.test:${site.port}`);
  await rerun.click();
  await expect.poll(() => site.reports).toEqual(['Save Oslo', 'Save Oslo']);
});

test('--no-replay neither uses nor records a flow, from the command line or over MCP', async ({
  client,
  site,
  jevw,
  chrome,
}) => {
  const token = 'a1b2c3d4e5f6a7b8c9d0e1f2a3b4';
  const url = site.page(FIELD + button('Save'), `/shared/${token}`);
  const goal = 'click Save';
  const agent = new Client({ name: 'test', version: '1' });
  const server = { command: process.execPath, args: [JEVW, 'mcp'] };
  await agent.connect(
    new StdioClientTransport({ ...server, env: { ...cleanEnv(), ...chrome.env } }),
  );
  const decidedBy = async (result) =>
    (await client.call('receipts', { run_id: result.run_id })).receipts[0].source;
  const command = async (...flags) =>
    decidedBy((await jevw(['run', '--url', url, '--goal', goal, ...flags])).json);
  const tool = async (more = {}) =>
    decidedBy(
      (await agent.callTool({ name: 'run', arguments: { url, goal, ...more } })).structuredContent,
    );
  const unrecorded = async () => [await command('--no-replay'), await tool({ no_replay: true })];
  try {
    expect([...(await unrecorded()), await command()]).toEqual(['local', 'local', 'local']);
    expect([await tool(), ...(await unrecorded())]).toEqual(['replay', 'local', 'local']);
  } finally {
    await agent.close();
  }
  const { flows } = (await jevw(['flows', 'list', '--json'])).json;
  expect(flows[0]).toMatchObject({ url: site.url('/shared/[masked]'), needs_caller: true });
});
