import { copyFileSync, cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { privateFolder, refuseShared } from '../home';
import { BUILT_EXTENSION, BUILT_HOST } from '../installation';
import { noBrowser } from '../launch/browser-command';
import { launcherPath, writeHostFiles } from './host-files';
import { foundBrowsers, type KnownBrowser, knownBrowsers } from './known-browsers';
import { register, registeredLauncher, unregister } from './registration';

/** Copies, so that the browser does not depend on a checkout or an npx cache that may go. */
export function installedPaths(home: string) {
  const host = join(home, 'host');
  const script = join(host, 'host.mjs');
  return { extension: join(home, 'extension'), host, script, launcher: launcherPath(host) };
}

/** Returns the browsers with which the host is now registered. */
export function install(home: string): KnownBrowser[] {
  const browsers = foundBrowsers();
  if (browsers.length === 0) {
    throw noBrowser('browser.not-installed/to-set-up');
  }
  const { extension, host, script } = installedPaths(home);
  refuseShared(home, host);
  privateFolder(host);
  copyFileSync(BUILT_HOST, script);
  rmSync(extension, { recursive: true, force: true });
  cpSync(BUILT_EXTENSION, extension, { recursive: true });
  const manifest = writeHostFiles(host, script, home);
  for (const { registration } of browsers) {
    register(registration, manifest);
  }
  return browsers;
}

/** Returns the browsers that it was registered with. Another home's registration is left alone. */
export function uninstall(home: string): KnownBrowser[] {
  const { extension, host, launcher } = installedPaths(home);
  const isOurs = ({ registration }: KnownBrowser) => registeredLauncher(registration) === launcher;
  const browsers = knownBrowsers().filter(isOurs);
  for (const browser of browsers) {
    // Two browsers may share a registration.
    if (isOurs(browser)) {
      unregister(browser.registration);
    }
  }
  rmSync(extension, { recursive: true, force: true });
  rmSync(host, { recursive: true, force: true });
  return browsers;
}
