import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { privateFolder } from '../home';
import { BUILT_EXTENSION, BUILT_HOST } from '../installation';
import { writeHostFiles } from '../setup/host-files';
import { knownBrowsers } from '../setup/known-browsers';
import { register, registeredLauncher } from '../setup/registration';
import { profileFolder } from './browser-command';
import type { BrowserProcess } from './browser-process';

export function prepareProfile(home: string): void {
  const profile = profileFolder(home);
  const manifest = writeHostFiles(join(profile, 'NativeMessagingHosts'), BUILT_HOST, home);
  // Windows looks only in the registry. Any home's host will do: it learns ours from the browser.
  const keys = process.platform === 'win32' ? knownBrowsers() : [];
  for (const { registration } of keys.filter((key) => !registeredLauncher(key.registration))) {
    register(registration, manifest);
  }
  seedPreferences(profile, privateFolder(home, 'downloads'));
}

/** Only in a new profile: after that, the settings are the user's. */
function seedPreferences(profile: string, downloads: string): void {
  const file = join(privateFolder(profile, 'Default'), 'Preferences');
  if (existsSync(file)) {
    return;
  }
  const preferences = {
    download: { default_directory: downloads, prompt_for_download: false },
    // The password manager's bubbles and leak warning take input away from the page.
    credentials_enable_service: false,
    profile: { password_manager_leak_detection: false },
  };
  writeFileSync(file, JSON.stringify(preferences));
}

export async function loadExtension(browser: BrowserProcess, home: string): Promise<void> {
  const load = () => browser.send('Extensions.loadUnpacked', { path: BUILT_EXTENSION });
  const stamp = join(profileFolder(home), 'jevw-worker.sha256');
  const worker = readFileSync(join(BUILT_EXTENSION, 'background.js'));
  const digest = createHash('sha256').update(worker).digest('hex');
  await load();
  // Chrome runs the worker that the profile has cached, whatever is on disk, until a reload.
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') !== digest) {
    await load();
  }
  writeFileSync(stamp, digest);
}
