import { execFile } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { overMcp, PEERS_FOLDER } from '../speed/tools';
import { type Driver, referenceTo, type Stage } from './driver';
import type { Move } from './tasks';

const VERBS = { CLICK: 'click', TYPE_TEXT: 'fill', SELECT: 'select' };
const METHODS = { CLICK: 'click', TYPE_TEXT: 'fill', SELECT: 'selectOption' };
const WAIT_MS = 10_000;

/** Its native program. A turn is one `batch` that ends with a delta. With `oneByOne`, each act has a snapshot. */
export async function agentBrowser(
  { origin, folder }: Stage,
  { oneByOne = false } = {},
): Promise<Driver> {
  const suffix = process.platform === 'win32' ? '.exe' : '';
  const name = `agent-browser-${process.platform}-${process.arch}${suffix}`;
  const program = join(PEERS_FOLDER, 'node_modules/agent-browser/bin', name);
  chmodSync(program, 0o755);
  const env = {
    PATH: process.env.PATH,
    HOME: folder,
    AGENT_BROWSER_CDP: new URL(origin).port,
    AGENT_BROWSER_DEFAULT_TIMEOUT: String(WAIT_MS),
  };
  const batch = async (...commands: string[][]) => {
    const running = promisify(execFile)(program, ['batch', '--bail'], { env });
    running.child.stdin?.end(JSON.stringify(commands));
    return (await running).stdout;
  };
  const look = ['snapshot', '-i', ...(oneByOne ? [] : ['--delta'])];
  await batch(['tab', 'new']);
  return {
    async play({ url, turns }, replies) {
      replies.push(await batch(['open', url], look));
      const commandsOf = ({ keyed, ...move }: Move) => {
        const target = `@${referenceTo(keyed ?? move, replies)}`;
        return keyed
          ? [['click', target], ...[...keyed.keys].map((key) => ['press', key])]
          : [[VERBS[move.op], target, ...(move.value ? [move.value] : [])]];
      };
      for (const { moves, until } of turns) {
        const alone = oneByOne ? moves.slice(0, -1) : [];
        for (const move of alone) {
          replies.push(await batch(...commandsOf(move), look));
        }
        const commands = moves.slice(alone.length).flatMap(commandsOf);
        replies.push(await batch(...commands, ['wait', '--text', until], look));
      }
    },
    visit: (url) => batch(['open', url]),
    url: async () => (await batch(['get', 'url'])).trim(),
    close: () =>
      batch(['tab', 'close']).finally(() => promisify(execFile)(program, ['close'], { env })),
  };
}

/** It sends no snapshot and no code that was not asked for, and does not pause after an act. */
async function playwrightMcp({ origin, folder }: Stage) {
  const quiet = '--snapshot-mode none --codegen none --timeout-settle 0'.split(' ');
  const server = join(PEERS_FOLDER, 'node_modules/@playwright/mcp/cli.js');
  const { call, close } = await overMcp([server, '--cdp-endpoint', origin, ...quiet], {}, folder);
  const script = (body: string) =>
    call('browser_run_code_unsafe', { code: `async (page) => { ${body} }` });
  await call('browser_tabs', { action: 'new' });
  return {
    call,
    script,
    visit: (url: string) => call('browser_navigate', { url }),
    url: async () => /"(http.*)"/.exec(await script('return page.url()'))?.[1] ?? '',
    close: () => call('browser_tabs', { action: 'close' }).finally(close),
  };
}

const waitFor = (text: string) =>
  `await page.getByText(${JSON.stringify(text)}).filter({ visible: true }).first().waitFor({ timeout: ${WAIT_MS} });`;

/** A turn is one script, which also returns the snapshot. */
export async function playwrightScript(stage: Stage): Promise<Driver> {
  const { script, call: _, ...rest } = await playwrightMcp(stage);
  // The result comes as a JSON string. It is counted without that escaping.
  const look = async (body: string) =>
    (await script(`${body} return page.ariaSnapshot({ mode: 'ai' });`))
      .replaceAll('\\n', '\n')
      .replaceAll('\\"', '"');
  return {
    async play({ url, turns }, replies) {
      replies.push(await look(`await page.goto(${JSON.stringify(url)});`));
      for (const { moves, until } of turns) {
        const lineOf = (move: Move) =>
          `await page.locator('aria-ref=${referenceTo(move, replies)}').${METHODS[move.op]}(${JSON.stringify(move.value) ?? ''});`;
        replies.push(await look(moves.map(lineOf).join('') + waitFor(until)));
      }
    },
    ...rest,
  };
}

/** Its tools for forms and clicks, for a user who does not let an agent run scripts. */
export async function playwrightForms(stage: Stage): Promise<Driver> {
  const { call, script, ...rest } = await playwrightMcp(stage);
  return {
    async play({ url, turns }, replies) {
      replies.push(await call('browser_navigate', { url }), await call('browser_snapshot', {}));
      for (const { moves, until } of turns) {
        const aimed = moves.map((move) => ({ ...move, ref: referenceTo(move, replies) }));
        const fields = aimed
          .filter(({ op }) => op !== 'CLICK')
          .map(({ op, target: name, ref: target, value }) => ({
            name,
            target,
            value,
            type: op === 'SELECT' ? 'combobox' : 'textbox',
          }));
        if (fields.length > 0) {
          replies.push(await call('browser_fill_form', { fields }));
        }
        for (const { ref } of aimed.filter(({ op }) => op === 'CLICK')) {
          replies.push(await call('browser_click', { target: ref }));
        }
        // Its time counts, and the call does not: a model's own delay would often do as well.
        await script(waitFor(until));
        replies.push(await call('browser_snapshot', {}));
      }
    },
    ...rest,
  };
}
