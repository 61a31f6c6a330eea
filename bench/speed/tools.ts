import { execFile, execFileSync } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { LOOPBACK_ONLY } from '../../e2e/support/browser';
import { cleanEnv, JEVW } from '../../e2e/support/cli';
import { findBrowser } from '../../host/launch/find-browser.mjs';
import type { Step } from './tasks';

/** A tool as an agent uses it. Each call returns the text that the agent's model would read. */
export interface Tool {
  name: string;
  open(url: string): Promise<string>;
  snapshot(options?: { all: boolean }): Promise<string>;
  /** One step on a control of `seen`, and a fresh snapshot. */
  act(step: Step, seen: string): Promise<string>;
  /** All the steps in one call, the way that the tool does that fastest, and one snapshot. */
  batch(steps: Step[], seen: string): Promise<string>;
  close(): Promise<unknown>;
}

const PEERS = { 'agent-browser': '0.41.2', '@playwright/mcp': '0.0.86' };
export const PEERS_FOLDER = fileURLToPath(new URL('.peers', import.meta.url));
const FLAGS = [
  LOOPBACK_ONLY,
  '--no-proxy-server',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--window-size=1280,900',
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

export function installPeers(): void {
  mkdirSync(PEERS_FOLDER, { recursive: true });
  writeFileSync(join(PEERS_FOLDER, 'package.json'), JSON.stringify({ dependencies: PEERS }));
  execFileSync('npm', ['install', '--ignore-scripts', '--loglevel=error'], {
    cwd: PEERS_FOLDER,
    stdio: 'inherit',
  });
}

function referenceIn(seen: string, { role, name }: Step, pattern: RegExp): string {
  const line = seen.split('\n').find((each) => new RegExp(`${role} "\\W*${name}`).test(each));
  const reference = line && pattern.exec(line)?.[1];
  if (!reference) {
    throw new Error(`No ${role} "${name}" in:\n${seen.slice(0, 3000)}`);
  }
  return reference;
}

export async function overMcp(args: string[], env: object, cwd?: string) {
  const client = new Client({ name: 'bench', version: '1' });
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args,
      cwd,
      env: { ...cleanEnv(), ...env },
    }),
  );
  const call = async (name: string, input: object) => {
    const { content, isError } = await client.callTool({ name, arguments: input }, undefined, {
      timeout: 300_000,
    });
    if (isError) {
      throw new Error(content[0].text.slice(0, 500));
    }
    return content[0].text as string;
  };
  return { call, close: () => client.close() };
}

export async function jevwOverMcp(env: object): Promise<Tool> {
  const { call, close } = await overMcp([JEVW, 'mcp', '--unfolded'], env);
  return {
    name: 'jevw MCP',
    open: (url) => call('open', { url }),
    snapshot: (options) => call('snapshot', { ...options }),
    act: (step, seen) =>
      call('act', {
        op: step.op,
        value: step.value,
        target: Number(referenceIn(seen, step, /^\[(\d+)\]/)),
      }),
    batch: (steps) =>
      call('act', { steps: steps.map(({ op, name, value }) => ({ op, target: name, value })) }),
    close,
  };
}

/** Its native program, with no Node wrapper: quicker than its MCP server, which runs the same program. */
export function agentBrowser(folder: string): Tool {
  const suffix = process.platform === 'win32' ? '.exe' : '';
  const program = join(
    PEERS_FOLDER,
    'node_modules/agent-browser/bin',
    `agent-browser-${process.platform}-${process.arch}${suffix}`,
  );
  chmodSync(program, 0o755);
  const env = {
    PATH: process.env.PATH,
    HOME: folder,
    AGENT_BROWSER_EXECUTABLE_PATH: findBrowser(),
    AGENT_BROWSER_ARGS: FLAGS.join('\n'),
  };
  const run = async (...args: string[]) =>
    (await promisify(execFile)(program, args, { env, maxBuffer: 2 ** 28 })).stdout;
  const snapshot = () => run('snapshot', '-i');
  const verbs = { CLICK: 'click', TYPE_TEXT: 'fill', SELECT: 'select' };
  return {
    name: 'agent-browser',
    open: (url) => run('open', url).then(snapshot),
    snapshot,
    act: (step, seen) =>
      run(
        verbs[step.op],
        `@${referenceIn(seen, step, /ref=(\w+)/)}`,
        ...(step.value ? [step.value] : []),
      ).then(snapshot),
    batch: (steps, seen) => {
      // A reference does not outlast a control that is drawn anew.
      const commandOf = (step: Step) =>
        step.op === 'CLICK' && step.role === 'button'
          ? `find role button click --name "${step.name}"`
          : `${verbs[step.op]} @${referenceIn(seen, step, /ref=(\w+)/)} ${step.value ? `"${step.value}"` : ''}`;
      return run('batch', '--bail', ...steps.map(commandOf), 'wait h1', 'snapshot -i');
    },
    close: () => run('close'),
  };
}

/** With its wait after each action turned off, which is its fastest setting. */
export async function playwrightMcp(folder: string): Promise<Tool> {
  const launchOptions = {
    executablePath: findBrowser(),
    headless: true,
    args: FLAGS,
    chromiumSandbox: false,
  };
  const config = join(folder, 'playwright-mcp.json');
  writeFileSync(
    config,
    JSON.stringify({ browser: { browserName: 'chromium', isolated: true, launchOptions } }),
  );
  const server = [
    join(PEERS_FOLDER, 'node_modules/@playwright/mcp/cli.js'),
    '--config',
    config,
    '--timeout-settle',
    '0',
  ];
  const { call, close } = await overMcp(server, {}, folder);
  // After an action it writes the snapshot to a file, and names the file.
  const withSnapshot = (reply: string) => {
    const file = join(folder, /\[Snapshot\]\((.*)\)/.exec(reply)?.[1] ?? 'none');
    return existsSync(file) ? readFileSync(file, 'utf8') : call('browser_snapshot', {});
  };
  const tools = {
    CLICK: 'browser_click',
    TYPE_TEXT: 'browser_type',
    SELECT: 'browser_select_option',
  };
  return {
    name: 'Playwright MCP',
    open: (url) => call('browser_navigate', { url }).then(withSnapshot),
    snapshot: () => call('browser_snapshot', {}),
    act: (step, seen) => {
      const input = {
        target: referenceIn(seen, step, /ref=(\w+)/),
        text: step.value,
        values: step.value && [step.value],
      };
      return call(tools[step.op], input).then(withSnapshot);
    },
    batch: (steps) => {
      const methods = { CLICK: 'click', TYPE_TEXT: 'fill', SELECT: 'selectOption' };
      const lines = steps.map(
        ({ op, role, name, value }) =>
          `await page.getByRole('${role}', { name: '${name}' }).${methods[op]}(${JSON.stringify(value) ?? ''});`,
      );
      const code = `async (page) => { ${lines.join('')} return page.ariaSnapshot({ mode: 'ai' }); }`;
      return call('browser_run_code_unsafe', { code });
    },
    close: () => call('browser_close', {}).then(close),
  };
}
