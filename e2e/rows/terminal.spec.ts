import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cleanEnv, JEVW } from '../support/cli';
import { requireInstalled } from '../support/prerequisite';
import { expect, servePeople, test } from './support/people';

const slow = { tag: '@slow' };
const SCRIPT = process.platform === 'linux' ? ['/usr/bin/script'].find(existsSync) : undefined;

/** Runs the rows at a terminal, where a person gives these answers in turn. */
function atTerminal(env: object, flow: string, rows: string, answers: string[]) {
  const script = requireInstalled(SCRIPT, "It needs util-linux's `script` for a terminal.");
  const command = '"$NODE" "$BIN" flows run "$FLOW" --rows "$ROWS"';
  const given = { NODE: process.execPath, BIN: JEVW, FLOW: flow, ROWS: rows, NO_COLOR: '1' };
  const child = spawn(script, ['-qec', command, '/dev/null'], {
    env: { ...cleanEnv(), ...env, ...given },
  });
  let screen = '';
  const asked: string[] = [];
  child.stdout.setEncoding('utf8').on('data', (text) => {
    screen += text;
    const question = screen.match(/^.*\[y\/n\]/gim)?.[asked.length];
    if (question) {
      child.stdin.write(`${answers[asked.push(question) - 1] ?? 'n'}\n`);
    }
  });
  return new Promise((resolve) => child.on('close', (code) => resolve({ code, asked, screen })));
}

test(
  'a terminal offers a rehearsal, which sends nothing',
  slow,
  async ({ site, client, chrome, sheet }) => {
    const people = await servePeople(site, client);
    const run = (...answers) => atTerminal(chrome.env, people.flow, sheet('Ana,Porto,'), answers);
    const asked = ['Rehearse the first row, sending nothing? [Y/n]', 'Enter the rows? [y/N]'];
    const screen = expect.stringContaining('city: Porto');
    expect(await run('', '')).toEqual({ code: 4, asked, screen });
    expect(people.saved).toEqual([]);
    expect(await run('y', 'y')).toEqual({ code: 0, asked, screen });
    expect(await run()).toMatchObject({ code: 0, asked: [] });
    expect(people.saved).toEqual(['Ana, Porto']);
  },
);

test(
  'a terminal asks once for an irreversible step, and Enter alone declines',
  slow,
  async ({ site, client, chrome, sheet }) => {
    const people = await servePeople(site, client, { button: 'Pay now' });
    const rows = sheet('Ana,Porto,', 'Bo,Oslo,');
    const asked = [expect.stringContaining('Rehearse'), 'Do this for 2 rows? [y/N]'];
    const screen = expect.stringContaining('Click "Pay now"');
    const run = (answer) => atTerminal(chrome.env, people.flow, rows, ['n', answer]);
    expect(await run('')).toEqual({ code: 4, asked, screen });
    expect(people.saved).toEqual([]);
    expect(await run('y')).toEqual({ code: 0, asked, screen });
    expect(people.saved).toEqual(['Ana, Porto', 'Bo, Oslo']);
  },
);
