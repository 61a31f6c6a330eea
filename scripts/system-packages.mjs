import { existsSync, readFileSync } from 'node:fs';
import { findBrowser, findProgram, findSnap } from '../host/launch/find-browser.mjs';
import { giveUp, npmSucceeds, say, succeeds } from './commands.mjs';

const MANAGERS = [
  {
    program: 'apt-get',
    refresh: ['update', '-qq'],
    install: ['install', '-y', '-qq', '--no-install-recommends'],
    xvfb: 'xvfb',
  },
  { program: 'dnf', install: ['install', '-y'], xvfb: 'xorg-x11-server-Xvfb' },
  { program: 'apk', install: ['add'], xvfb: 'xvfb' },
  { program: 'pacman', install: ['-S', '--noconfirm', '--needed'], xvfb: 'xorg-server-xvfb' },
];

const manager = MANAGERS.find(({ program }) => findProgram(program));
const isRoot = process.getuid?.() === 0;

export function ensureBrowser() {
  if (findBrowser()) {
    return;
  }
  if (process.env.CHROME_PATH) {
    giveUp(
      `CHROME_PATH is "${process.env.CHROME_PATH}", which is not a program. Mend or unset it.`,
    );
  }
  // Ubuntu's package only installs a snap, which may not start a native host.
  const snap = findSnap();
  const packaged = manager && !isUbuntu() && !snap;
  if (packaged && installPackage('chromium') && findBrowser()) {
    return;
  }
  const why = snap ? `${snap} is a Snap, which jevw cannot use.` : 'No browser was found.';
  say(`${why} Downloading Chromium through Playwright…`);
  const libraries = isRoot && manager?.program === 'apt-get' ? ['--with-deps'] : [];
  npmSucceeds(['exec', '--', 'playwright', 'install', '--no-shell', ...libraries, 'chromium']);
  if (!findBrowser()) {
    const how = packaged ? installCommand('chromium') : 'https://www.google.com/chrome/';
    giveUp(`No browser could be installed. Install one (${how}), or set CHROME_PATH to one.`);
  }
}

/** A virtual screen, and a mouse and keyboard for it. */
export function ensureDesktop() {
  const packages = process.platform === 'linux' ? { Xvfb: manager?.xvfb, xdotool: 'xdotool' } : {};
  for (const [program, name] of Object.entries(packages)) {
    if (!findProgram(program) && !(manager && installPackage(name))) {
      const how = manager ? ` (${installCommand(name)})` : '';
      say(`Some tests that need a window cannot run until ${program} is installed${how}.`);
    }
  }
}

/** Only CI is left to use sudo, since nobody expects `npm test` to ask for a password. */
export function ensureApps(...names) {
  const install = ['run', '--silent', 'apps', '--', '--install', ...names];
  if (isRoot || process.env.CI === 'true') {
    npmSucceeds(install);
  } else if (!names.every((name) => existsSync(`/usr/share/${name}`))) {
    say(`Some tests are skipped until you run \`npm ${install.join(' ')}\`.`);
  }
}

function installPackage(name) {
  if (!isRoot) {
    return false;
  }
  say(`Installing ${name} with ${manager.program}…`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const options = { env, stdio: ['ignore', 'ignore', 2] };
  if (manager.refresh) {
    succeeds(manager.program, manager.refresh, options);
  }
  return succeeds(manager.program, [...manager.install, name], options);
}

function installCommand(name) {
  return ['sudo', manager.program, ...manager.install, name].join(' ');
}

function isUbuntu() {
  const release = '/etc/os-release';
  return existsSync(release) && /^ID="?ubuntu/m.test(readFileSync(release, 'utf8'));
}
