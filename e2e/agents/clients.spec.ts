import { readFileSync } from 'node:fs';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { agentFixture } from '../support/agent';
import { cleanEnv, JEVW } from '../support/cli';
import { test as base, expect } from '../support/fixtures';

const test = base.extend({ agent: agentFixture });
const slow = { tag: '@slow' };
const YES = { action: 'accept', content: { approve: true } };
const DELETE = `<button onclick="report('deleted'); this.remove()">Delete account</button>`;
const list = (count) =>
  `<table>${Array.from(
    { length: count },
    (_, n) => `<tr><td><input type=checkbox><td><a href=/o/${n}>Order ${n}</a>
      <td>Shipped to the warehouse in Porto<td><button onclick="report(${n})">Pin</button>`,
  ).join('')}</table>`;

/** What Claude Code and Codex give the model: the data if there is any, and for a failure the text. */
const readBy = (client) => async (name, args) => {
  const { content, structuredContent, isError } = await client.callTool({ name, arguments: args });
  return structuredContent && !isError ? JSON.stringify(structuredContent) : content[0].text;
};

test('a model that is shown the data gets the short form, and a program the whole', async ({
  agent,
  site,
}) => {
  const url = site.page(list(50));
  const read = readBy((await agent([], {}, { name: 'claude-code' })).client);
  const opened = await read('open', { url });
  const [, box] = /\[(\d+)\] checkbox .*"Order 7" Shipped/.exec(opened);
  const ticked = await read('act', { op: 'CLICK', idx: Number(box) });
  expect(ticked).toMatch(/Changed: \[\d+\] checkbox .*\(checked\)/);
  expect(ticked.length).toBeLessThan(300);

  const { call } = await agent();
  const { rows } = await call('open', { url });
  const { snapshot, content } = await call('act', { op: 'CLICK', target: rows[0].idx });
  expect([rows.length, snapshot.rows.length]).toEqual([150, 150]);
  expect([opened.length < JSON.stringify(rows).length / 3, content[0].text.length < 300]).toEqual([
    true,
    true,
  ]);
  expect((await call('snapshot', { diff: true })).changed).toEqual([]);
});

test(
  "no reply passes the clients' caps, and the parts hold everything",
  slow,
  async ({ agent, site }) => {
    const read = readBy((await agent([], {}, { name: 'codex-mcp-client' })).client);
    await read('open', {
      url: site.page(`<p>${'这是一段很长的文字。'.repeat(4000)}</p>${list(150)}`),
    });
    const everyPart = async (name, args) => {
      const parts = [await read(name, args)];
      for (let page = 2; page <= Number(/Part 1 of (\d+)/.exec(parts[0])[1]); page++) {
        parts.push(await read(name, { ...args, page }));
      }
      // Codex cuts out the middle at about 10,000 tokens, which it takes to be four bytes each.
      expect(Math.max(...parts.map((part) => Buffer.byteLength(part)))).toBeLessThan(25_000);
      return parts.join('\n');
    };
    expect((await everyPart('read', { tables: true })).match(/\tOrder \d+\t/g)).toHaveLength(150);
    expect((await everyPart('snapshot', { all: true })).match(/link "Order/g)).toHaveLength(150);
    const failure = await read('act', { op: 'CLICK', target: 'Pin', diff: false });
    expect(failure).toMatch(/^act.invalid-target: .*150 rows are named/);
    expect(failure.length).toBeLessThan(10_000);
  },
);

test('an escalation is short, and its other rows can be found', slow, async ({ agent, site }) => {
  const { call, settled } = await agent();
  const asked = await settled('run', { url: site.page(list(80)), goal: 'frobnicate the thing' });
  const { run_id, escalation } = asked;
  expect(JSON.stringify(escalation).length).toBeGreaterThan(25_000);
  expect(asked.content[0].text.length).toBeLessThan(7000);
  const found = (await call('poll', { run_id, find: 'Order 79 ' })).content[0].text;
  const idx = Number(/\[(\d+)\] button "Pin"/.exec(found)[1]);
  const next = await settled('answer', { run_id, op: 'CLICK', idx });
  expect(site.reports).toEqual([79]);
  expect([next.status, next.content[0].text.length < 1500]).toEqual(['escalated', true]);
  expect((await call('close', { run_id })).error_code).toBe('run.stopped');
});

test('a client that gives up after 60 s is answered in time', slow, async ({ agent, site }) => {
  const url = site.page('<main aria-busy=true>Working</main><button>Next</button>');
  // The server's clocks run 20 times as fast, and so does the client's patience.
  const faster = `const { now } = performance, { timeout } = AbortSignal;
    performance.now = () => now.call(performance) * 20;
    AbortSignal.timeout = (ms) => timeout.call(AbortSignal, ms > 20000 ? Math.ceil(ms / 20) : ms)`;
  const { call } = await agent([], {
    NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(faster)}`,
  });
  const { run_id } = await call('run', { url, goal: 'click Next', wait_s: 0 });
  expect((await call('poll', { run_id, wait_s: 600 }, { timeout: 3000 })).status).toBe('running');
});

test('with only the variables that a client passes on, the tools are few and say what they do', async () => {
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [JEVW, 'mcp'] }),
  );
  const { tools } = await client.listTools().finally(() => client.close());
  // Codex asks its user before each call, unless the tool only reads, or is harmless and local.
  const asksFirst = ({ readOnlyHint, destructiveHint = true, openWorldHint = true }) =>
    !readOnlyHint && (destructiveHint || openWorldHint);
  expect(tools.filter(({ annotations }) => asksFirst(annotations)).map(({ name }) => name)).toEqual(
    ['run', 'answer', 'resume', 'act', 'open', 'flows', 'ask_perplexity'],
  );
  expect(tools).toHaveLength(16);
  expect(tools.find(({ name }) => name === 'poll').inputSchema.properties.stop).toBeUndefined();
});

test(
  "a client's `env` is what leads the server to the browser",
  slow,
  async ({ chrome, site, folder, devtools: _ }) => {
    const open = async (env) => {
      const client = new Client({ name: 'test', version: '1' });
      const server = {
        command: process.execPath,
        args: [JEVW, 'mcp'],
        env: { HOME: folder, ...env },
      };
      await client.connect(new StdioClientTransport(server));
      const call = { name: 'open', arguments: { url: site.page('<p>Here') } };
      return (await client.callTool(call).finally(() => client.close())).structuredContent;
    };
    expect((await open({})).message).toContain('`env`');
    expect((await open({ JEVW_HOME: chrome.home })).text).toBe('Here');
  },
);

test(
  "the client's user approves one act of a list, and nothing else does",
  slow,
  async ({ agent, site }) => {
    const answers = [{ action: 'decline' }, { action: 'accept', content: {} }, YES, YES];
    const asked = [];
    const user = (message) => asked.push(message) && answers.shift();
    const { call } = await agent([], {}, { user });
    site.serve({ '/notes/7': 'ok' });
    const url = site.page(`<input aria-label=Why oninput="report('typed')">${DELETE}
    <button onclick="fetch('/notes/7', {method: 'DELETE'})">Tidy</button>`);
    await call('open', { url });
    const remove = { op: 'CLICK', target: 'Delete account' };
    expect((await call('act', remove)).reason).toContain('You declined');
    expect((await call('act', { ...remove, approve: true })).error_code).toBe('gate.refused');
    expect(site.reports).toEqual([]);
    const steps = [
      { op: 'TYPE_TEXT', target: 'Why', value: 'x' },
      remove,
      { ...remove, target: 'Tidy' },
    ];
    expect(await call('act', { steps })).toMatchObject({
      ok: true,
      steps: Array(3).fill({ ok: true }),
    });
    expect([site.reports, site.requestsTo('/notes/7').length]).toEqual([['typed', 'deleted'], 1]);
    expect(asked.slice(2)).toEqual([
      expect.stringContaining('Click "Delete account"'),
      expect.stringContaining('DELETE'),
    ]);
  },
);

test(
  'an approval does not hold for a row that changed while the user thought',
  slow,
  async ({ agent, site, devtools }) => {
    const url = site.page(`<ul><li><span id=s>Invoice 7</span> ${DELETE}</ul>`);
    const asked = [];
    const user = async (message) => {
      await devtools.evaluate(url, `s.textContent = 'Invoice 8'`);
      return asked.push(message) === 1 ? YES : { action: 'cancel' };
    };
    const { call } = await agent([], {}, { user });
    await call('open', { url });
    expect((await call('act', { op: 'CLICK', target: 'Delete account' })).ok).toBe(false);
    expect(asked).toEqual([
      expect.stringContaining('Invoice 7'),
      expect.stringContaining('Invoice 8'),
    ]);
    expect(site.reports).toEqual([]);
  },
);

test(
  'an approved request leaves only from the same record, however its control is named',
  slow,
  async ({ agent, site, devtools }) => {
    const tidy = `<button onclick="fetch('/current', {method: 'DELETE'})">Tidy</button>`;
    const relabel = `s.textContent = 'Invoice 8'`;
    const changes = [
      [`<ul><li><span id=s>Invoice 7</span> ${tidy}</ul>`, relabel],
      [`<h1 id=s>Invoice 7</h1>${tidy}`, relabel],
      [tidy, `history.pushState(0, '', '?invoice=8')`],
    ];
    site.serve({ '/current': 'ok' });
    let meanwhile: string[] = [];
    const user = async () => {
      const change = meanwhile.shift();
      await (change && devtools.evaluate(site.url(), change));
      return change ? YES : { action: 'cancel' };
    };
    const { call } = await agent([], {}, { user });
    const click = async (html, change, by) => {
      const { rows } = await call('open', { url: site.page(html) });
      meanwhile = [change];
      const { ok } = await call('act', { op: 'CLICK', target: rows[0][by] });
      return [ok, meanwhile.length, site.requestsTo('/current').length];
    };
    for (const [html, change] of changes) {
      for (const by of ['name', 'idx']) {
        expect(await click(html, change, by), `${html} by ${by}`).toEqual([false, 0, 0]);
      }
    }
    expect(await click(changes[0][0], 'true', 'idx')).toEqual([true, 0, 1]);
  },
);

test(
  'a client that speaks only the 2026 protocol approves a run, and saves a PDF',
  slow,
  async ({ chrome, site, devtools: _ }) => {
    const client = new Client(
      { name: 'test', version: '1' },
      { versionNegotiation: { mode: { pin: '2026-07-28' } }, capabilities: { elicitation: {} } },
    );
    const answers = [{ action: 'decline' }, YES];
    client.setRequestHandler('elicitation/create', () => answers.shift());
    const env = { ...cleanEnv(), ...chrome.env };
    await client.connect(
      new StdioClientTransport({ command: process.execPath, args: [JEVW, 'mcp'], env }),
    );
    const call = async (name, args) =>
      (await client.callTool({ name, arguments: args })).structuredContent;
    try {
      const goal = { url: site.page(DELETE), goal: 'click Delete account' };
      expect([(await call('run', goal)).error_code, site.reports]).toEqual(['gate.refused', []]);
      expect([(await call('run', goal)).status, site.reports]).toEqual(['done', ['deleted']]);
      const { path } = await call('screenshot', { pdf: true });
      expect(readFileSync(path, 'latin1')).toMatch(/^%PDF/);
    } finally {
      await client.close();
    }
  },
);
