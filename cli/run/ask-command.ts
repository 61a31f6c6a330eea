import { type ChildProcess, spawn } from 'node:child_process';
import type { Readable } from 'node:stream';
import { IN_RUN } from '../../lib/protocol/model-variables';
import type { Answer, Escalation } from '../../lib/protocol/question';
import { jsonLine } from '../output/streams';
import { readDecision } from './read-decision';

const STDOUT_KEPT = 1_000_000;
const STDERR_KEPT = 2000;

/** Runs `--escalate-cmd` once. The page's text reaches it on stdin, never through the shell. */
export function askCommand(
  command: string,
  payload: Escalation,
  signal: AbortSignal,
): Promise<Answer> {
  // In a process group of its own, so that what it starts can be ended with it.
  const child = spawn(command, {
    shell: true,
    detached: process.platform !== 'win32',
    env: { ...process.env, [IN_RUN]: '1' },
  });
  const stdout = keepTail(child.stdout, STDOUT_KEPT);
  const stderr = keepTail(child.stderr, STDERR_KEPT);
  const kill = () => killTree(child);
  signal.addEventListener('abort', kill);
  // A command may answer without reading.
  child.stdin.on('error', () => {}).end(jsonLine(payload));

  return new Promise<Answer>((resolve) => {
    const fail = (cause: string) =>
      resolve({ kind: 'failure', message: `--escalate-cmd failed. ${cause}\n${stderr()}`.trim() });
    child.on('error', (error) => fail(error.message));
    child.on('close', (code, killedBy) => {
      const answer = readDecision(stdout());
      if (code !== 0) {
        fail(`It ended with ${killedBy ?? `status ${code}`}.`);
      } else if (answer.kind === 'failure') {
        fail(answer.message);
      } else {
        resolve(answer);
      }
    });
  }).finally(() => signal.removeEventListener('abort', kill));
}

function keepTail(stream: Readable, length: number): () => string {
  let text = '';
  stream.setEncoding('utf8').on('data', (chunk: string) => {
    text = (text + chunk).slice(-length);
  });
  return () => text;
}

function killTree({ pid, stdout, stderr }: ChildProcess): void {
  stdout?.destroy();
  stderr?.destroy();
  if (pid === undefined) {
    return;
  }
  if (process.platform === 'win32') {
    spawn('taskkill', ['/pid', String(pid), '/t', '/f'], { stdio: 'ignore' });
    return;
  }
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // It had ended already.
  }
}
