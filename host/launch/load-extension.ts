import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILT_EXTENSION } from '../installation';
import { profileFolder } from './browser-command';
import type { BrowserProcess } from './browser-process';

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
