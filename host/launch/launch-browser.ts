import { type ChildProcess, spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import type { JevwError } from '../../lib/protocol/errors';
import { VARIABLES } from '../../lib/protocol/model-variables';
import { ProblemError } from '../../lib/wording/word-problem';
import { LAUNCHED } from '../browser-records';
import { connect } from '../connect';
import type { Connection } from '../connection';
import { dial } from '../endpoint';
import { privateFolder } from '../home';
import { BUILT_SUPERVISOR } from '../installation';
import { poll } from '../poll';
import { readLines } from '../read-lines';
import { browserCommand } from './browser-command';
import {
  type SupervisorReply,
  type SupervisorRequest,
  supervisorRecord,
} from './supervisor-protocol';

const START_TIMEOUT_MS = 60_000;

export interface LaunchedBrowser {
  pid: number;
  headless: boolean;
  connection: Connection;
  /** Lets go. A borrowed browser that nobody else uses has quit by the time this resolves. */
  release(): Promise<void>;
}

/** Starts this home's own browser, unless it runs already, and returns once its extension answers. */
export async function launchBrowser(
  home: string,
  options: { headless: boolean; want: 'keep' | 'borrow' },
): Promise<LaunchedBrowser> {
  const signal = AbortSignal.timeout(START_TIMEOUT_MS);
  const request = { want: options.want, command: browserCommand(home, options) };
  const granted = await askSupervisor(home, request, signal);
  if (!granted) {
    throw launchFailed(home, 'It did not respond in time.');
  }
  const { socket, reply } = granted;
  if ('error' in reply) {
    await hangUp(socket);
    throw launchFailed(home, reply.error);
  }
  const connection = await poll(async () => (socket.closed ? null : greet(home)), signal);
  if (!connection) {
    await hangUp(socket);
    await stopBrowser(home);
    throw launchFailed(home, 'The extension did not connect.');
  }
  const release = () => {
    connection.close();
    return hangUp(socket);
  };
  return { ...reply, connection, release };
}

/** Resolves once the browser has gone: to false if none was running. */
export async function stopBrowser(home: string): Promise<boolean> {
  const socket = await dial(supervisorRecord(home));
  if (socket) {
    await ask(socket, { want: 'stop' });
  }
  return socket !== undefined;
}

/** A supervisor that is stopping gives no reply; the next attempt then starts a new one. */
function askSupervisor(home: string, request: SupervisorRequest, signal: AbortSignal) {
  let supervisor: ChildProcess | undefined;
  return poll(async () => {
    const socket = await dial(supervisorRecord(home));
    if (socket) {
      const reply = await ask(socket, request);
      return reply && { socket, reply };
    }
    if (supervisor?.exitCode) {
      throw launchFailed(home, `Its supervisor could not listen in ${join(home, 'sockets')}.`);
    }
    if (supervisor?.exitCode !== null) {
      supervisor = spawnSupervisor(home);
    }
    return undefined;
  }, signal);
}

function spawnSupervisor(home: string): ChildProcess {
  privateFolder(home, 'sockets');
  const supervisor = spawn(process.execPath, [BUILT_SUPERVISOR], {
    detached: true,
    stdio: 'ignore',
    windowsHide: true,
    // The browser outlives the command, and keys travel with each request instead.
    env: {
      ...process.env,
      JEVW_HOME: home,
      [VARIABLES.jev.key]: undefined,
      [VARIABLES.llm.key]: undefined,
    },
  });
  supervisor.unref();
  return supervisor;
}

function ask(socket: Socket, request: SupervisorRequest): Promise<SupervisorReply | undefined> {
  socket.write(`${JSON.stringify(request)}\n`);
  const timer = setTimeout(() => socket.destroy(), START_TIMEOUT_MS);
  return new Promise<SupervisorReply | undefined>((resolve) => {
    readLines(socket, (line) => resolve(JSON.parse(line)));
    socket.on('close', () => resolve(undefined));
  }).finally(() => clearTimeout(timer));
}

async function hangUp(socket: Socket): Promise<void> {
  if (!socket.closed) {
    await new Promise((resolve) => socket.end().on('close', resolve));
  }
}

async function greet(home: string): Promise<Connection | undefined> {
  const connection = await connect(home, LAUNCHED).catch(() => undefined);
  return connection?.hello().then(
    () => connection,
    () => void connection.close(),
  );
}

function launchFailed(home: string, cause: string): JevwError {
  return new ProblemError('browser.launch-failed/start', { cause, log: join(home, 'browser.log') });
}
