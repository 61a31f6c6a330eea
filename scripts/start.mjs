import { spawnSync } from 'node:child_process';
import { runDemo } from '../demo/run-demo.mjs';
import { giveUp, ROOT, say } from './commands.mjs';
import { ensureDependencies } from './dependencies.mjs';
import { isBrowserConnected, jevw } from './jevw.mjs';
import { ensureBrowser } from './system-packages.mjs';

const NEEDS_NO_LAUNCH = /^(--(launch|browser|tab|dry-run|help)(=|$)|-h$)/;

const args = process.argv.slice(2);
ensureDependencies();
build();
if (args.every((arg) => arg === '--headless')) {
  ensureBrowser();
  process.exitCode = await runDemo(args);
} else {
  process.exitCode = await runOwnCommand();
}

function build() {
  say('Building…');
  const built = spawnSync(process.execPath, ['scripts/build.mjs'], { cwd: ROOT, encoding: 'utf8' });
  if (built.status !== 0) {
    giveUp(`The build failed.\n${built.stdout}${built.stderr}`);
  }
}

function runOwnCommand() {
  const mayLaunch = args[0] === 'run' && !args.some((arg) => NEEDS_NO_LAUNCH.test(arg));
  if (mayLaunch && (args.includes('--headless') || !isBrowserConnected())) {
    say('Using a separate browser. `npm start -- setup` connects your own.');
    args.push('--launch');
  }
  if (['--launch', 'start', 'sign-in'].some((word) => args.includes(word))) {
    ensureBrowser();
  }
  // npm has moved to the project's folder, but the user's paths are relative to their own.
  return jevw(args, { cwd: process.env.INIT_CWD });
}
