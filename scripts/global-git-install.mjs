import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './commands.mjs';
import { ensureDependencies } from './dependencies.mjs';

/**
 * For `npm install -g git+URL`, npm prepares a temporary clone with an install that is global too.
 * That fetches nothing for the build, and links the global package to the clone. npm would then
 * unpack the package through that link, and delete it with the clone.
 */
export function mendGlobalGitInstall() {
  const { _PACOTE_NO_PREPARE_: cloneOf, npm_config_global_prefix: prefix } = process.env;
  const isGlobal = process.env.npm_config_global === 'true';
  if (!cloneOf || !isGlobal) {
    return;
  }
  ensureDependencies();
  const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'jevw');
  const isLink = existsSync(installed) && lstatSync(installed).isSymbolicLink();
  if (isLink && realpathSync(installed) === realpathSync(ROOT)) {
    unlinkSync(installed);
    mkdirSync(installed);
  }
}
