import type { Caused, Entries } from './entry';

const SITE_RULES = "Change the site rules on the extension's options page to allow it.";
const CHECK_FIRST = 'Check the page before trying it again.';
const FREE_SPACE = "Check that the disk with the browser's profile has room.";

/** Why a step was not allowed. `act` is the step in words, such as `Click "Delete"`. */
export const GATE_PROBLEMS = {
  'gate.needs-approval/irreversible': (p: { act: string }) =>
    `${p.act}? It may not be possible to undo.`,
  'gate.needs-approval/pause-word': (p: { act: string; word: string }) =>
    `${p.act}? You asked for a pause before "${p.word}".`,
  'gate.refused/unasked-commit': (p: { act: string }) =>
    `${p.act}? That commits something, and the goal does not ask for it.`,
  'gate.needs-approval/unasked-commit': (p: { act: string }) =>
    `${p.act}? A model wants this, and the goal does not ask for it.`,
  'gate.needs-approval/unasked-entry': (p: { act: string }) =>
    `${p.act}? A model wants to enter this, and the goal does not ask for it.`,
  'gate.needs-approval/sends-unasked': (p: { act: string; name: string }) =>
    `${p.act}? That also sends a model's change to "${p.name}", which the goal does not ask for.`,
  'gate.needs-approval/other-site': (p: { act: string; site: string }) =>
    `${p.act}? A model would send that to ${p.site}, which you did not name.`,
  'gate.needs-approval/other-record': (p: { act: string }) =>
    `${p.act}? A model chose it, and it does not seem to be what the goal names.`,
  'gate.needs-approval/secret': (p: { act: string; name: string }) =>
    `${p.act}? The goal does not say that the secret ${p.name} belongs there.`,
  'gate.needs-approval/carries': (p: { act: string; from: string; to: string }) =>
    `${p.act}? A model has read ${p.from}, and this may hand text from there to ${p.to}.`,
  'gate.needs-approval/also': (p: Caused & { also: string }) => `${p.cause} ${p.also}`,
  'gate.repeat/cut-off': (p: { act: string }) => [
    `${p.act} was cut off, and whether that took effect is not known.`,
    CHECK_FIRST,
  ],
  'gate.repeat/in-doubt': (p: { name: string }) => [
    `"${p.name}" was activated before, and whether that took effect is not known.`,
    CHECK_FIRST,
  ],
  'gate.repeat/done': (p: { name: string }) =>
    `"${p.name}" has already taken effect, and the goal does not ask for it again.`,

  'gate.site/not-allowed': (p: { host: string; allowed: string[] }) => [
    `${p.host} is not among the allowed sites (${p.allowed.join(', ')}).`,
    { terminal: 'Add it with --allow-site.', pages: '', mcp: 'Add it to `allow_site`.' },
  ],
  'gate.site/load-blocked': (p: { host: string }) => [
    `${p.host} was blocked: it is not among the allowed sites.`,
    {
      terminal:
        "Add it with --allow-site. The site rules on the extension's options page apply too.",
      pages: SITE_RULES,
      mcp: "Add it to `allow_site`. The user's site rules, on the extension's options page, apply too.",
    },
  ],
  'gate.site/never': (p: { host: string }) => [
    `${p.host} is among the sites never to act on.`,
    siteRules(),
  ],
  'gate.site/not-listed': (p: { host: string }) => [
    `${p.host} is not among the sites that jevw is kept to.`,
    siteRules(),
  ],

  'gate.file/not-given': (p: { path: string }) => [
    `"${p.path}" is not a file that may be uploaded.`,
    {
      terminal: 'Name it with --file.',
      pages: 'Only a run from the command line can be given files.',
      mcp: 'Name it in `files` when you call `run`.',
    },
  ],
  'gate.secret/other-site': (p: { home: string; site: string }) => [
    `The secret was given for ${p.home}, and this would hand it to ${p.site}.`,
    'To use it there, start the run on that site.',
  ],

  'run.needs-user/sign-in': () => [
    'The site asks for a sign-in that the run was not given.',
    byUser('Sign in yourself in its tab.'),
  ],
  'run.needs-user/code': () => [
    'The site asks for a one-time code that the run was not given.',
    byUser('Enter it yourself in its tab.'),
  ],
  'run.needs-user/still-sign-in': () => [
    'You are still signed out: the page shows its sign-in form.',
    byUser('Sign in yourself in its tab.'),
  ],
  'run.needs-user/still-code': () => [
    'The page still asks for the code.',
    byUser('Enter it yourself in its tab.'),
  ],
  'run.needs-user/challenge': () => [
    'The site asks for proof that you are human.',
    byUser('Complete that yourself in its tab.'),
  ],

  'receipt.write-failed/intent': (p: Caused) => [
    `The receipt could not be stored, so the page was not touched (${p.cause}).`,
    FREE_SPACE,
  ],
  'receipt.write-failed/run': (p: Caused) => [
    `The run could not be stored, so the page was not touched (${p.cause}).`,
    FREE_SPACE,
  ],
  'receipt.write-failed/outcome': (p: Caused & { operation: string }) => [
    `${p.operation} was carried out, but its outcome could not be stored (${p.cause}).`,
    FREE_SPACE,
  ],
  'run.stopped/mid-act': () => 'It was stopped, or ran out of time.',

  // The MCP server's own limits. They name a flag, for the agent to pass on to the user.
  'gate.needs-approval/not-granted': () =>
    notGranted('approve an irreversible act', '--allow-destructive'),
  'gate.refused/not-granted': () => notGranted("use the user's own tabs", '--allow-user-tabs'),
  'gate.file/not-granted': (p: { path: string }) =>
    notGranted(
      `upload "${p.path}": it is not a file in a folder that was named`,
      '--allow-upload FOLDER',
    ),
} satisfies Entries;

function siteRules() {
  const mcp = "Only the user can allow it, on the extension's options page.";
  return { terminal: SITE_RULES, pages: SITE_RULES, mcp };
}

function byUser(cure: string) {
  return { terminal: cure, pages: cure, mcp: 'Ask the user to do that in its tab.' };
}

function notGranted(what: string, flag: string): [string, string] {
  return [`You may not ${what}.`, `Only the user can allow it, by starting \`jevw mcp ${flag}\`.`];
}
