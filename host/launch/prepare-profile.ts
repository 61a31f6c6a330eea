import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { privateFolder } from '../home';
import { BUILT_HOST } from '../installation';
import { writeHostFiles } from '../setup/host-files';
import { profileFolder } from './browser-command';

export function prepareProfile(home: string): void {
  const profile = profileFolder(home);
  writeHostFiles(join(profile, 'NativeMessagingHosts'), BUILT_HOST, home);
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
