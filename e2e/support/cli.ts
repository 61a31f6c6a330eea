import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const JEVW = fileURLToPath(new URL('../../dist/jevw.cjs', import.meta.url));

export type Env = Record<string, string | undefined>;

export interface CliOptions {
  /** Written to stdin, which is then closed. */
  stdin?: string;
  env?: Env;
  cwd?: string;
  /** Another script to run in place of the built `jevw`. */
  bin?: string;
}

/** The developer's own keys and settings never reach a test. */
export function cleanEnv(): Env {
  // No test needs extra certificates, and reading them takes most of Node's start.
  const own =
    /^(TYPESAFE_|JEZW_|JEVW_|PERPLEXITY_|FORCE_COLOR|DISPLAY|WAYLAND_DISPLAY|NODE_EXTRA_CA)/;
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !own.test(name)));
}

export function jsonLines(text: string) {
  return text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

/** Starts the built CLI with its stdin open. `json` is the last line of stdout, if that is JSON. */
export function spawnCli(args: string[], { env, cwd, bin = JEVW }: CliOptions = {}) {
  const child = spawn(process.execPath, [bin, ...args], { cwd, env: { ...cleanEnv(), ...env } });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  child.stdin.on('error', () => {});
  const finished = new Promise<number | null>((resolve) => child.on('close', resolve)).then(
    (code) => ({ code, ...output, json: lastJson(output.stdout) }),
  );
  return { child, output, finished };
}

export function runCli(args: string[], options: CliOptions = {}) {
  const { child, finished } = spawnCli(args, options);
  child.stdin.end(options.stdin);
  return finished;
}

function lastJson(stdout: string) {
  try {
    return JSON.parse(stdout.trimEnd().split('\n').at(-1) ?? '');
  } catch {
    return undefined;
  }
}
