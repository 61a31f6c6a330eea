import { join } from 'node:path';
import { ProblemError } from '../../lib/wording/word-problem';
import { findBrowser } from './find-browser.mjs';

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
/** Chrome loads the pages of its address bar as it starts, window or not, which doubles that work. */
const HEADLESS_FLAGS = [
  '--headless',
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI',
];

export function profileFolder(home: string): string {
  return join(home, 'profile');
}

export function browserCommand(home: string, options: { headless: boolean }): BrowserCommand {
  const headless = options.headless || !hasDisplay();
  const args = [
    `--user-data-dir=${profileFolder(home)}`,
    // Branded Chrome ignores --load-extension, and loads one only for the holder of this pipe.
    '--remote-debugging-pipe',
    '--enable-unsafe-extension-debugging',
    '--window-size=1280,900',
    ...QUIET,
    ...(headless ? HEADLESS_FLAGS : []),
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ...splitFlags(process.env.JEVW_BROWSER_ARGS ?? ''),
    'about:blank',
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
    : new ProblemError('browser.not-installed/to-launch');
}

function hasDisplay(): boolean {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  return process.platform !== 'linux' || Boolean(DISPLAY || WAYLAND_DISPLAY);
}
