import { giveUp, npmSucceeds } from './commands.mjs';
import { ensureDependencies } from './dependencies.mjs';
import { ensureApps, ensureBrowser, ensureDesktop } from './system-packages.mjs';

ensureDependencies();
ensureBrowser();
ensureDesktop();
ensureApps('adminer', 'dokuwiki');

const failed = ['lint', 'typecheck', 'test:unit', 'test:e2e'].filter(
  (script) => !npmSucceeds(['run', script], { stdio: 'inherit' }),
);
if (failed.length > 0) {
  giveUp(`These failed: ${failed.map((script) => `npm run ${script}`).join(', ')}`);
}
