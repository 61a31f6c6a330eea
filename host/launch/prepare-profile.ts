import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { privateFolder } from '../home';
import { BUILT_EXTENSION, BUILT_HOST } from '../installation';
import { writeHostFiles } from '../setup/host-files';
import { registrationsOutsideProfile } from '../setup/known-browsers';
import { register, registeredLauncher } from '../setup/registration';
import { profileFolder } from './browser-command';
import type { BrowserProcess } from './browser-process';

export function prepareProfile(home: string, program: string): void {
  const hosts = join(profileFolder(home), 'NativeMessagingHosts');
  const manifest = writeHostFiles(hosts, BUILT_HOST, home);
  // Any home's host will do: it learns ours from the browser.
  for (const registration of registrationsOutsideProfile(program)) {
    if (!existsSync(registeredLauncher(registration) ?? '')) {
      register(registration, manifest);
    }
  }
  seedPreferences(home);
}

/** Only in a new profile: after that, the settings are the user's. */
export function seedPreferences(home: string): void {
  const downloads = privateFolder(home, 'downloads');
  const file = join(privateFolder(profileFolder(home), 'Default'), 'Preferences');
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
