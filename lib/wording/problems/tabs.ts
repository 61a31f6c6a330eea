import type { Edge, Entries } from './entry';

const OTHER_RUN = 'Another run is working in that tab.';
const CHECK_ADDRESS = 'Check the address and the network.';

export const TAB_PROBLEMS = {
  'session.none/no-tab': (p: { session: string }, edge: Edge) => [
    edge === 'pages' ? 'The run has no tab.' : `Session "${p.session}" has no tab.`,
    {
      terminal: 'Give it a page with `jevw open URL`, --url or --tab.',
      pages: 'Run the goal again.',
      mcp: 'Give it a page with `open`, or pass `url` to `run`.',
    },
  ],
  'session.busy/name': (p: { session: string }, edge: Edge) => [
    edge === 'pages' ? OTHER_RUN : `Session "${p.session}" is in use.`,
    {
      terminal: 'Wait for it, or give another --session.',
      pages: 'Wait for that run, or stop it.',
      mcp: 'Wait for it with `poll`, or give another `session`.',
    },
  ],
  'session.busy/tab': (p: { session: string }, edge: Edge) => [
    edge === 'pages' ? OTHER_RUN : `Session "${p.session}" is working in that tab.`,
    'Wait for it, or stop it.',
  ],
  'run.queue-full/limit': (p: { working: number; queued: number }) => [
    `${p.working} runs are working and ${p.queued} are queued, which is the limit.`,
    'Start this one later.',
  ],

  'tab.not-found/no-such-tab': (p: { tab: string }) => [
    `There is no tab ${p.tab}.`,
    { terminal: '`jevw tabs` lists them.', pages: 'Choose another.', mcp: '`tabs` lists them.' },
  ],
  'tab.not-found/none-open': () => ['No other tab is open.', 'Give a web address instead.'],
  'tab.closed/during-run': () => 'The tab was closed.',
  'tab.closed/during-act': () => 'The tab closed during the act, so its outcome is unknown.',
  'tab.closed/before-use': () => ['The tab was closed.', 'Open the page again.'],
  'tab.closed/of-session': (p: { session: string }, edge: Edge) => [
    edge === 'pages'
      ? "The run's tab was closed."
      : `The tab of session "${p.session}" was closed.`,
    'Open a page again.',
  ],
  'tab.closed/of-run': () => ["This run's tab was closed.", 'Run the goal again.'],
  'tab.crashed/during-run': () => 'The tab crashed.',
  'tab.discarded/during-run': () => 'Chrome discarded the tab to save memory.',
  'tab.navigated/during-run': () => [
    'You took the tab to another page.',
    'Take it back to where the run was.',
  ],
  'debugger.cancelled/during-run': () =>
    "You pressed Cancel on Chrome's debugging bar. In this tab, jevw now does without real input.",

  'page.restricted/address': (p: { url: string }) => [
    `jevw cannot work in ${p.url}: Chrome keeps extensions out of it.`,
    'Use an http or https page.',
  ],
  'page.restricted/shown': () => 'Chrome keeps extensions out of this page.',
  'page.unreachable/timeout': (p: { url: string; seconds: number }) => [
    `${p.url} did not answer in ${p.seconds} s.`,
    CHECK_ADDRESS,
  ],
  'page.unreachable/load-failed': (p: { url: string; error: string }) => [
    `${p.url} could not be loaded (${p.error}).`,
    CHECK_ADDRESS,
  ],
  'page.unresponsive/timeout': (p: { seconds: number }) => [
    `The page has not answered for ${p.seconds} s.`,
    'If it shows a dialog or has crashed, deal with that, or reload it.',
  ],
  'page.unresponsive/not-closed': () => [
    'Chrome did not close the tab.',
    'Try again, or close it yourself.',
  ],
  'page.no-debugger/refused': (p: { cause: string }) => [
    `A screenshot needs Chrome's debugger, which Chrome refused: "${p.cause}"`,
    /policy/i.test(p.cause)
      ? 'Whoever manages this browser has set that; chrome://policy lists it. Read the page instead.'
      : 'Close the session and open the page again.',
  ],
  'page.no-debugger/screenshot': () => [
    "A screenshot needs Chrome's debugger, which was cancelled or is refused on this page.",
    'Close the session and open the page again.',
  ],
} satisfies Entries;
