import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { posix, win32 } from 'node:path';
import { NATIVE_HOST_NAME } from '../../lib/protocol/identity';
import { isInstalled } from '../launch/find-browser.mjs';
import type { Registration } from './registration';

const BRAVE = 'BraveSoftware/Brave-Browser';
const VENDOR_FOLDERS = [
  { name: 'Chrome', linux: 'google-chrome', darwin: 'Google/Chrome', win32: 'Google/Chrome' },
  { name: 'Chromium', linux: 'chromium', darwin: 'Chromium', win32: 'Chromium' },
  { name: 'Edge', linux: 'microsoft-edge', darwin: 'Microsoft Edge', win32: 'Microsoft/Edge' },
  { name: 'Brave', linux: BRAVE, darwin: BRAVE, win32: BRAVE },
] as const;

type Vendor = (typeof VENDOR_FOLDERS)[number];

export interface KnownBrowser {
  name: Vendor['name'];
  userData: string;
  registration: Registration;
}

interface System {
  platform: NodeJS.Platform;
  env: NodeJS.ProcessEnv;
  userHome: string;
}

function thisSystem(): System {
  return { platform: process.platform, env: process.env, userHome: homedir() };
}

export function knownBrowsers(system = thisSystem()): KnownBrowser[] {
  return VENDOR_FOLDERS.map((vendor) => {
    // Outside Linux, Brave looks for hosts where Chrome does.
    const borrows = vendor.name === 'Brave' && ['darwin', 'win32'].includes(system.platform);
    return {
      name: vendor.name,
      userData: userDataOf(vendor, system),
      registration: registrationOf(borrows ? VENDOR_FOLDERS[0] : vendor, system),
    };
  });
}

/** Windows looks for hosts only in the registry, and Brave in one folder, whatever its profile. */
export function registrationsOutsideProfile(program: string, system = thisSystem()) {
  const isBrave = /^brave/i.test(win32.basename(program));
  return knownBrowsers(system)
    .filter(({ name }) => system.platform === 'win32' || (isBrave && name === 'Brave'))
    .map(({ registration }) => registration);
}

export function foundBrowsers(): KnownBrowser[] {
  return knownBrowsers().filter(({ name, userData }) => isInstalled(name) || existsSync(userData));
}

function userDataOf(vendor: Vendor, { platform, env, userHome }: System): string {
  if (platform === 'win32') {
    const local = env.LOCALAPPDATA || win32.join(userHome, 'AppData/Local');
    return win32.join(local, vendor.win32, 'User Data');
  }
  if (platform === 'darwin') {
    return posix.join(userHome, 'Library/Application Support', vendor.darwin);
  }
  return posix.join(env.XDG_CONFIG_HOME || posix.join(userHome, '.config'), vendor.linux);
}

function registrationOf(vendor: Vendor, system: System): Registration {
  const hosts = 'NativeMessagingHosts';
  return system.platform === 'win32'
    ? { kind: 'key', path: win32.join('HKCU/Software', vendor.win32, hosts, NATIVE_HOST_NAME) }
    : {
        kind: 'file',
        path: posix.join(userDataOf(vendor, system), hosts, `${NATIVE_HOST_NAME}.json`),
      };
}
