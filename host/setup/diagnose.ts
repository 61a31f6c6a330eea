import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../../lib/protocol/errors';
import { closeAll, connectAll, type NamedBrowser, nameBrowsers } from '../connect';
import { BUILT_EXTENSION, VERSION } from '../installation';
import { requireBrowser } from '../launch/browser-command';
import { findSnap } from '../launch/find-browser.mjs';
import { installedPaths } from './install';
import { foundBrowsers, type KnownBrowser } from './known-browsers';
import { registeredLauncher } from './registration';

const HOST_TIMEOUT_MS = 15_000;
const SET_UP = 'Run `jevw setup`.';
const UPDATE = 'Run `jevw setup`, then reload jevw in chrome://extensions.';

/** A `note` is something that is not in use, and need not be. */
export interface Check {
  name: string;
  status: 'ok' | 'note' | 'broken';
  detail: string;
  cure?: string;
}

export async function diagnose(home: string): Promise<Check[]> {
  const isSetUp = existsSync(installedPaths(home).host);
  const setup: Check[] = isSetUp
    ? [
        ...foundBrowsers().map((browser) => checkRegistration(browser, home)),
        checkHost(home),
        checkExtensionCopy(home),
      ]
    : [{ name: 'setup', status: 'note', detail: 'Your own browser is not set up.', cure: SET_UP }];
  return [checkProgram(), ...checkSnap(), ...setup, ...(await checkConnections(home, isSetUp))];
}

function ok(name: string, detail: string): Check {
  return { name, status: 'ok', detail };
}

function broken(name: string, detail: string, cure: string): Check {
  return { name, status: 'broken', detail, cure };
}

function checkProgram(): Check {
  try {
    return ok('browser', requireBrowser());
  } catch (error) {
    return { name: 'browser', status: 'note', detail: messageOf(error) };
  }
}

function checkSnap(): Check[] {
  const snap = findSnap();
  const detail = `${snap} is a Snap, which cannot reach the host. jevw does not work in it.`;
  return snap ? [{ name: 'browser', status: 'note', detail }] : [];
}

function checkRegistration({ name, registration }: KnownBrowser, home: string): Check {
  const launcher = registeredLauncher(registration);
  if (launcher === installedPaths(home).launcher) {
    return ok('registration', `${name}: ${registration.path}`);
  }
  const fault = launcher
    ? `starts the host of another home, ${launcher}`
    : 'does not know the host';
  return broken('registration', `${name} ${fault}.`, SET_UP);
}

/** Starts the host as a browser would. With no input, it exits at once. */
function checkHost(home: string): Check {
  const { launcher } = installedPaths(home);
  const shell = process.platform === 'win32';
  const options = { shell, input: '', encoding: 'utf8', timeout: HOST_TIMEOUT_MS } as const;
  const { status, error, stderr } = spawnSync(shell ? `"${launcher}"` : launcher, options);
  if (status === 0) {
    return ok('host', launcher);
  }
  const cause = stderr?.split('\n').find((line) => /error|not found/i.test(line)) ?? error?.message;
  return broken('host', `It does not start: ${cause ?? `status ${status}`}`, SET_UP);
}

function checkExtensionCopy(home: string): Check {
  const { extension } = installedPaths(home);
  const isCurrent = (file: string) =>
    existsSync(join(extension, file)) &&
    readFileSync(join(extension, file)).equals(readFileSync(join(BUILT_EXTENSION, file)));
  const built = readdirSync(BUILT_EXTENSION, { recursive: true, encoding: 'utf8' }).filter((path) =>
    statSync(join(BUILT_EXTENSION, path)).isFile(),
  );
  return built.every(isCurrent)
    ? ok('extension', extension)
    : broken('extension', `${extension} is missing, or from another build of jevw.`, UPDATE);
}

async function checkConnections(home: string, isSetUp: boolean): Promise<Check[]> {
  const browsers = await nameBrowsers(await connectAll(home));
  const checks = await Promise.all(browsers.map(checkConnection));
  closeAll(browsers);
  if (checks.length > 0) {
    return checks;
  }
  const cure = isSetUp
    ? `Open your browser, and in chrome://extensions load or reload ${installedPaths(home).extension}.`
    : 'Run `jevw setup` for your own browser, or `jevw browser start` for a separate one.';
  return [broken('connection', 'No browser is connected.', cure)];
}

async function checkConnection({ name, launched, connection }: NamedBrowser): Promise<Check> {
  const cure = launched ? 'Run `jevw browser stop`, then `jevw browser start`.' : UPDATE;
  try {
    const { version } = await connection.hello();
    return version === VERSION
      ? ok('connection', `"${name}" answers, with extension ${version}`)
      : broken('connection', `"${name}" has extension ${version}, but jevw is ${VERSION}.`, cure);
  } catch (error) {
    return broken('connection', `"${name}": ${messageOf(error)}`, cure);
  }
}
