// A detached process that holds the launched browser's pipe. There is one for each home.
import { createServer, type Socket } from 'node:net';
import { dirname } from 'node:path';
import { messageOf } from '../../lib/protocol/errors';
import { clearEndedMarks } from '../browser-marks';
import { publish } from '../endpoint';
import { jevwHome } from '../home';
import { readLines } from '../read-lines';
import type { BrowserCommand } from './browser-command';
import { BrowserProcess } from './browser-process';
import { loadExtension, prepareProfile } from './prepare-profile';
import {
  type SupervisorReply,
  type SupervisorRequest,
  supervisorRecord,
} from './supervisor-protocol';

const FIRST_CALLER_TIMEOUT_MS = 30_000;

const home = jevwHome();
const borrowers = new Set<Socket>();
let browser: BrowserProcess | undefined;
let started: Promise<SupervisorReply> | undefined;
let kept = false;
let stopping = false;

async function start(command: BrowserCommand): Promise<SupervisorReply> {
  try {
    prepareProfile(home, command.program);
    browser = new BrowserProcess(command, home);
    await loadExtension(browser, home);
    void browser.ended.then(stop);
    return { pid: browser.pid ?? 0, headless: command.args.includes('--headless') };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

/** Callers learn that the browser has gone when their sockets close. */
async function stop(): Promise<void> {
  stopping = true;
  await browser?.close();
  clearEndedMarks(dirname(supervisorRecord(home)));
  process.exit(0);
}

async function serve(socket: Socket, request: SupervisorRequest): Promise<void> {
  if (stopping) {
    return;
  }
  if (request.want === 'stop') {
    return stop();
  }
  kept ||= request.want === 'keep';
  borrowers.add(socket);
  started ??= start(request.command);
  const reply = await started;
  socket.write(`${JSON.stringify(reply)}\n`, () => 'error' in reply && stop());
}

/** The last borrower's socket is left open until the browser has gone. */
function release(socket: Socket): void {
  if (borrowers.delete(socket) && borrowers.size === 0 && !kept) {
    void stop();
  } else if (!stopping) {
    socket.end();
  }
}

const server = createServer({ allowHalfOpen: true }, (socket) => {
  readLines(socket, (line) => serve(socket, JSON.parse(line)));
  socket.on('end', () => release(socket)).on('error', () => release(socket));
});

process.on('SIGTERM', stop).on('SIGINT', stop);
if (!(await publish(server, supervisorRecord(home)))) {
  process.exit(0);
}
setTimeout(() => started ?? stop(), FIRST_CALLER_TIMEOUT_MS);
