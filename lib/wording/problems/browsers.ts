import type { Caused, Entries } from './entry';

const STOPPED = 'The browser or its extension stopped before it answered.';
const FROZEN = 'The extension does not answer. Reload it in chrome://extensions.';
const NO_BROWSER = 'No Chrome, Chromium, Edge or Brave was found.';

export interface Break {
  /** The run that was under way. */
  runId?: string;
}

/** Why the browser cannot be found, started or reached. */
export const BROWSER_PROBLEMS = {
  'browser.none/connected': () => [
    'No browser is connected.',
    {
      terminal:
        'Add --launch, or run `jevw browser start`, for a separate browser; run `jevw setup` to use your own, or `jevw doctor` if you have done so.',
      pages: '',
      mcp: 'Ask the user to open the browser that has the jevw extension. If it is open, they can check it with `jevw doctor`; a JEVW_HOME of their own must also be in the `env` of this server.',
    },
  ],
  'browser.none/named': (p: { name: string; connected: string[] }) =>
    `No browser named "${p.name}" is connected. Connected: ${p.connected.join(', ')}.`,
  'browser.ambiguous/several': (p: { connected: string[] }) => [
    `Several browsers are connected: ${p.connected.join(', ')}.`,
    {
      terminal: 'Choose one with --browser NAME.',
      pages: '',
      mcp: "Ask the user to close all but one, or to name one in this server's configuration.",
    },
  ],

  'browser.not-installed/chrome-path': (p: { path: string }) => [
    `CHROME_PATH is "${p.path}", which is not a program.`,
    'Point it at Chrome or Chromium, or unset it.',
  ],
  'browser.not-installed/to-launch': () => [
    NO_BROWSER,
    'Install one, or set CHROME_PATH to its program.',
  ],
  'browser.not-installed/to-set-up': () => [NO_BROWSER, 'Install one, and run `jevw setup` again.'],
  'browser.not-installed/snap': (p: { path: string }) => [
    `The only browser found, ${p.path}, is a Snap, which can neither use jevw's profile nor start its host.`,
    'Install Google Chrome from its own package, or run `npx playwright install chromium` for a separate browser.',
  ],
  'browser.launch-failed/no-display': () => [
    'Signing in needs a window, and there is no display.',
    'Run it on the desktop, or through `ssh -X`.',
  ],
  'browser.launch-failed/running': () => [
    'The separate browser is running, and its profile can be open only once.',
    'Run `jevw browser stop` first.',
  ],
  'browser.launch-failed/start': (p: Caused & { log: string }) => [
    `The browser did not start. ${p.cause}`,
    `Close the window of \`jevw browser sign-in\` if one is open. Otherwise see ${p.log}, or set CHROME_PATH to a current Chrome or Chromium.`,
  ],

  'browser.disconnected/closed': () => ['The connection was closed.', afterBreak({})],
  'browser.disconnected/stopped': (p: Break) => [STOPPED, afterBreak(p)],
  'browser.disconnected/frozen': (p: Break) => [FROZEN, afterBreak(p)],
  'browser.disconnected/worker-restarted': () => [
    'jevw restarted before it replied.',
    'Check the page, then try again.',
  ],
  'run.stopped/hung-up': () => [
    'Stopped.',
    {
      terminal: '`jevw receipts` shows what was done.',
      pages: '',
      mcp: '`receipts` shows what was done.',
    },
  ],

  'home.unsafe/owner': (p: { folder: string }) =>
    unsafeHome(`${p.folder} belongs to another user.`),
  'home.unsafe/mode': (p: { folder: string }) =>
    unsafeHome(`${p.folder} can be written by other users.`),
} satisfies Entries;

function afterBreak({ runId }: Break) {
  return {
    terminal: runId
      ? `Once it is back, run \`jevw resume ${runId}\`.`
      : 'Look at the page and at `jevw receipts` before you try again.',
    pages: 'Check the page, then try again.',
    mcp: runId
      ? `Once it is back, call \`resume\` with the run_id ${runId}.`
      : 'Look at the page with `snapshot` before you try again.',
  };
}

function unsafeHome(cause: string): [string, string] {
  return [cause, 'Make it yours alone (chown, chmod 700), or set JEVW_HOME to a folder that is.'];
}
