// Plain JavaScript, because `npm start` looks for a browser before anything is built.
import { accessSync, constants, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, delimiter, join } from 'node:path';

const BROWSERS = {
  Chrome: {
    commands: ['google-chrome', 'google-chrome-stable'],
    app: 'Google Chrome',
    exe: 'Google/Chrome/Application/chrome.exe',
  },
  Chromium: {
    commands: ['chromium', 'chromium-browser'],
    app: 'Chromium',
    exe: 'Chromium/Application/chrome.exe',
  },
  Edge: {
    commands: ['microsoft-edge'],
    app: 'Microsoft Edge',
    exe: 'Microsoft/Edge/Application/msedge.exe',
  },
  Brave: {
    commands: ['brave-browser'],
    app: 'Brave Browser',
    exe: 'BraveSoftware/Brave-Browser/Application/brave.exe',
  },
};
const LONGEST_WRAPPER = 65_536;
const TESTING_APP = 'Google Chrome for Testing.app/Contents/MacOS/Google Chrome for Testing';
const PLAYWRIGHT_PROGRAMS = [
  'chrome-linux64/chrome',
  'chrome-linux/chrome',
  'chrome-win64/chrome.exe',
  `chrome-mac-arm64/${TESTING_APP}`,
  `chrome-mac-x64/${TESTING_APP}`,
];

/**
 * CHROME_PATH if it is set, else an installed browser, else one that Playwright downloaded.
 * @returns {string | undefined}
 */
export function findBrowser() {
  const chosen = process.env.CHROME_PATH;
  if (chosen) {
    return [chosen, ...onPath(chosen)].find(isProgram);
  }
  return [...Object.values(BROWSERS).flatMap(usualPlaces), ...downloaded()].find(isUsable);
}

/** @param {keyof typeof BROWSERS} name */
export function isInstalled(name) {
  return usualPlaces(BROWSERS[name]).some(isUsable);
}

/** A browser that was passed over. A Snap cannot write in a dot-folder, nor start the host. */
export function findSnap() {
  return Object.values(BROWSERS)
    .flatMap(usualPlaces)
    .find((path) => isProgram(path) && isSnap(path));
}

/** @param {string} path */
function isUsable(path) {
  return isProgram(path) && !isSnap(path);
}

/**
 * A Snap's command is a link to `snap` itself. Ubuntu's `chromium-browser` is a script that runs one.
 * @param {string} path
 */
function isSnap(path) {
  try {
    const text = statSync(path).size < LONGEST_WRAPPER ? readFileSync(path, 'latin1') : '';
    return basename(realpathSync(path)) === 'snap' || /^\s*exec\s+"?\/snap\/bin\//m.test(text);
  } catch {
    return false;
  }
}

/** @param {string} command */
export function findProgram(command) {
  return onPath(command).find(isProgram);
}

/** @param {string} command */
function onPath(command) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, command));
}

/** @param {{ commands: string[], app: string, exe: string }} browser */
function usualPlaces({ commands, app, exe }) {
  if (process.platform === 'darwin') {
    const folders = ['/Applications', join(homedir(), 'Applications')];
    return folders.map((folder) => join(folder, `${app}.app/Contents/MacOS`, app));
  }
  if (process.platform === 'win32') {
    const { PROGRAMFILES, LOCALAPPDATA } = process.env;
    // MCP clients do not pass this variable on, and Edge is installed there.
    const x86 = process.env['PROGRAMFILES(X86)'] ?? (PROGRAMFILES && `${PROGRAMFILES} (x86)`);
    return [PROGRAMFILES, x86, LOCALAPPDATA].flatMap((root) => (root ? [join(root, exe)] : []));
  }
  return commands.flatMap(onPath);
}

function downloaded() {
  const root = process.env.PLAYWRIGHT_BROWSERS_PATH || join(cacheFolder(), 'ms-playwright');
  try {
    return readdirSync(root)
      .filter((name) => /^chromium-\d+$/.test(name))
      .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
      .flatMap((name) => PLAYWRIGHT_PROGRAMS.map((program) => join(root, name, program)));
  } catch {
    return [];
  }
}

function cacheFolder() {
  if (process.platform === 'win32') {
    return process.env.LOCALAPPDATA ?? homedir();
  }
  if (process.platform === 'darwin') {
    return join(homedir(), 'Library/Caches');
  }
  return process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
}

/** @param {string} path */
function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
