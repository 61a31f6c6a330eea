import { join } from 'node:path';
import { ProblemError } from '../../lib/wording/word-problem';
import { findBrowser, findSnap } from './find-browser.mjs';

export interface BrowserCommand {
  program: string;
  args: string[];
}

const QUIET = [
  '--no-first-run',
  '--no-default-browser-check',
  '--disable-search-engine-choice-screen',
  '--hide-crash-restore-bubble',
  '--password-store=basic',
  '--use-mock-keychain',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-default-apps',
  '--disable-sync',
];
const HEADLESS_FLAGS = [
  '--headless',
  // Nobody sees the debugging bar, and each time that it slides in or out it resizes every page.
  '--silent-debugger-extension-api',
  // Chrome loads the pages of its address bar as it starts, window or not, which doubles that work.
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI',
];

export function profileFolder(home: string): string {
  return join(home, 'profile');
}

export function browserCommand(home: string, options: { headless: boolean }): BrowserCommand {
  const headless = options.headless || !hasDisplay();
  // Branded Chrome ignores --load-extension, and loads one only for the holder of this pipe.
  const driven = ['--remote-debugging-pipe', '--enable-unsafe-extension-debugging'];
  return commandWith(home, [...driven, ...(headless ? HEADLESS_FLAGS : [])], 'about:blank');
}

/** The same profile as an ordinary browser. The pipe announces automation, which Google refuses. */
export function signInCommand(home: string, url = 'about:blank'): BrowserCommand {
  if (!hasDisplay()) {
    throw new ProblemError('browser.launch-failed/no-display');
  }
  return commandWith(home, ['--disable-extensions'], url);
}

function commandWith(home: string, flags: string[], url: string): BrowserCommand {
  const args = [
    `--user-data-dir=${profileFolder(home)}`,
    '--window-size=1280,900',
    ...QUIET,
    ...flags,
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ...splitFlags(process.env.JEVW_BROWSER_ARGS ?? ''),
    url,
  ];
  return { program: requireBrowser(), args };
}

/** Splits at spaces, except inside single or double quotes. */
export function splitFlags(text: string): string[] {
  const flags = text.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  return flags.map((flag) => flag.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));
}

export function requireBrowser(): string {
  const program = findBrowser();
  if (program) {
    return program;
  }
  const chosen = process.env.CHROME_PATH;
  throw chosen
    ? new ProblemError('browser.not-installed/chrome-path', { path: chosen })
    : noBrowser('browser.not-installed/to-launch');
}

export function noBrowser(otherwise: `browser.not-installed/to-${'launch' | 'set-up'}`) {
  const path = findSnap();
  return path
    ? new ProblemError('browser.not-installed/snap', { path })
    : new ProblemError(otherwise);
}

function hasDisplay(): boolean {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  return process.platform !== 'linux' || Boolean(DISPLAY || WAYLAND_DISPLAY);
}
