import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { privateFolder } from '../home';
import { BUILT_HOST } from '../installation';
import { writeHostFiles } from '../setup/host-files';
import { knownBrowsers } from '../setup/known-browsers';
import { register, registeredLauncher } from '../setup/registration';
import { profileFolder } from './browser-command';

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
