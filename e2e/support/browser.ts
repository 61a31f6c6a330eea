import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Env, JEVW, runCli } from './cli';
import { startDisplay } from './display';

export const LOOPBACK_ONLY =
  '--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost';

export function temporaryFolder() {
  return mkdtempSync(join(tmpdir(), 'jevw-test-'));
}

export function removeFolder(folder: string) {
  rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
}

/** The environment in which the CLI launches a browser that can reach nothing but loopback. */
export function launchEnv(home: string, browserArgs: string[] = []): Env {
  const flags = [LOOPBACK_ONLY, '--no-proxy-server', '--remote-debugging-port=0', ...browserArgs];
  return { JEVW_HOME: home, JEVW_BROWSER_ARGS: flags.map((flag) => `'${flag}'`).join(' ') };
}

/** Starts a browser as a user does, through `jevw browser start`, in a home of its own. */
export async function startBrowser({
  headed = false,
  browserArgs = [] as string[],
  bin = JEVW,
} = {}) {
  const home = temporaryFolder();
  const display = headed ? await startDisplay() : undefined;
  const env = { ...launchEnv(home, browserArgs), ...display?.env };
  const stop = async () => {
    await runCli(['browser', 'stop'], { env, bin });
    display?.stop();
    removeFolder(home);
  };
  const started = await runCli(['browser', 'start', ...(headed ? [] : ['--headless'])], {
    env,
    bin,
  });
  if (started.code !== 0) {
    await stop();
    throw new Error(started.stderr);
  }
  return { home, env, pid: started.json.pid as number, stop };
}
