import { type ChildProcess, spawn } from 'node:child_process';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { LAUNCHED_HOME_VARIABLE } from '../browser-records';
import { readLines } from '../read-lines';
import type { BrowserCommand } from './browser-command';

const CLOSE_TIMEOUT_MS = 10_000;
const LOG_LINES_SHOWN = 5;

interface DevToolsReply {
  id?: number;
  error?: { message: string };
}

/** A browser with its DevTools pipe. It quits when the pipe closes, so it never outlives this process. */
export class BrowserProcess {
  /** Resolves with the last lines of its log once the browser has exited. */
  readonly ended: Promise<string>;
  readonly #child: ChildProcess;
  readonly #input: Writable;
  readonly #waiting = new Map<number | undefined, (reply: DevToolsReply) => void>();

  constructor({ program, args }: BrowserCommand, home: string) {
    const logFile = join(home, 'browser.log');
    const log = openSync(logFile, 'w', 0o600);
    this.#child = spawn(program, args, {
      stdio: ['ignore', log, log, 'pipe', 'pipe'],
      env: { ...process.env, [LAUNCHED_HOME_VARIABLE]: home },
    });
    closeSync(log);
    this.ended = new Promise((resolve) => {
      this.#child.on('error', (error) => resolve(error.message));
      this.#child.on('exit', () => resolve(lastLines(logFile)));
    });
    // A broken pipe means that the browser is ending, which `ended` reports.
    this.#input = (this.#child.stdio[3] as Writable).on('error', () => {});
    const output = (this.#child.stdio[4] as Readable).on('error', () => {});
    readLines(output, (line) => this.#receive(JSON.parse(line)), { separator: '\0' });
  }

  get pid(): number | undefined {
    return this.#child.pid;
  }

  async send(method: string, params: object = {}): Promise<void> {
    const id = this.#waiting.size + 1;
    this.#input.write(`${JSON.stringify({ id, method, params })}\0`);
    const { error } = await Promise.race([
      new Promise<DevToolsReply>((resolve) => this.#waiting.set(id, resolve)),
      this.ended.then((log) => ({ error: { message: `It quit.\n${log}`.trim() } })),
    ]);
    if (error) {
      throw new Error(error.message);
    }
  }

  /** Asks first, so that cookies and receipts reach the disk. */
  async close(): Promise<void> {
    const timer = setTimeout(() => this.#child.kill('SIGKILL'), CLOSE_TIMEOUT_MS);
    this.send('Browser.close').catch(() => {});
    await this.ended;
    clearTimeout(timer);
  }

  #receive(reply: DevToolsReply): void {
    this.#waiting.get(reply.id)?.(reply);
  }
}

function lastLines(file: string): string {
  try {
    return readFileSync(file, 'utf8').trim().split('\n').slice(-LOG_LINES_SHOWN).join('\n');
  } catch {
    return '';
  }
}
