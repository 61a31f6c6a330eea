import type { Caused, Entries } from './entry';

export interface Paused extends Caused {
  runId: string;
}

const STOPPED = 'The browser or the extension stopped';

/** The same cure on every edge, but for how a run is resumed there. */
function resuming(runId: string, say: (resume: string) => string) {
  return {
    terminal: say(`run \`jevw resume ${runId}\``),
    pages: say('press Continue'),
    mcp: say('call `resume`'),
  };
}

/** Why a run asked, paused or ended. */
export const RUN_PROBLEMS = {
  'run.blocked/repeating': (p: Caused) => p.cause,
  'run.blocked/no-progress': () => 'The decider sees no progress.',
  'run.blocked/low-confidence': (p: { operation: string; confidence: number; needed: number }) =>
    `The confidence in ${p.operation} is ${p.confidence}, under ${p.needed}.`,
  'run.blocked/unsure-target': () => 'The decider is unsure of the target.',
  'run.blocked/two-targets': () => 'Two targets are about as likely.',
  'act.invalid-value/unknown-variable': (p: { name: string }) =>
    `The run was given no variable or secret {${p.name}}.`,

  'run.max-cycles/spent': (p: { cycles: number }) => [
    `The goal was not reached in ${p.cycles} ${p.cycles === 1 ? 'cycle' : 'cycles'}.`,
    {
      terminal: 'Raise --max-cycles, or split the goal.',
      pages: 'Split it into smaller goals.',
      mcp: 'Raise `max_cycles`, or split the goal.',
    },
  ],
  'run.max-wall/spent': (p: { seconds: number }) => [
    `The goal was not reached in ${p.seconds} s.`,
    {
      terminal: 'Raise --max-wall-s.',
      pages: 'Look at the page, then try again.',
      mcp: 'Look at the page with `snapshot`, then run what is left of the goal.',
    },
  ],
  'run.max-wall/page-hung': (p: { seconds: number }) => [
    `The goal was not reached in ${p.seconds} s. The page has stopped answering: one of its scripts is stuck.`,
    'Check whether the last step took effect, and reload the tab.',
  ],
  'run.max-wall/asking': (p: Caused) => `Time ran out while it waited for an answer: ${p.cause}`,
  'run.stopped/asking': (p: Caused) =>
    `The run was stopped while it waited for an answer: ${p.cause}`,
  'run.stopped/working': () => 'The run was stopped.',
  'run.stopped/queued': () => 'The run was stopped before its turn came.',
  'gate.refused/declined': (p: Caused) => `You declined: ${p.cause}`,
  'gate.refused/done-by-hand': (p: { request: string }) => [
    `While the run waited, you sent ${p.request} yourself. So that nothing happens twice, jevw did not act.`,
    'If that was something else, run the goal again.',
  ],
  'gate.refused/cancelled': () => "You cancelled the site's own question, so jevw went no further.",

  'run.interrupted/caller': () => 'The caller was cut off.',
  'run.interrupted/browser': () => `${STOPPED}.`,
  'run.interrupted/step': () => `${STOPPED} before the outcome was recorded.`,
  'run.interrupted/ending-lost': () => [
    `${STOPPED} during this run.`,
    'Its receipts show how far it got.',
  ],

  'run.in-doubt/act': () => [
    'The act was cut off, and may or may not have happened.',
    'Check the page before you act again.',
  ],
  'run.in-doubt/answered-elsewhere': () => [
    "The site's own question was answered on the page, and jevw cannot tell how.",
    'Check the page before you run the goal again.',
  ],
  'run.in-doubt/step': (p: {
    operation: string;
    name: string | null;
    runId: string;
    outcome?: string;
  }) => {
    const cure = resuming(
      p.runId,
      (resume) =>
        `Check the site, and do it yourself if it is missing. Then ${resume}, which goes on without it.`,
    );
    return [
      `${p.operation}${p.name ? ` on "${p.name}"` : ''} was cut off, and may or may not have happened.${p.outcome ? ` ${p.outcome}` : ''}`,
      { ...cure, terminal: `${cure.terminal} With --yes, it is done again.` },
    ];
  },

  'run.needs-user/reopened': () => 'The page was opened again.',
  'run.needs-user/tab-lost': (p: { url: string }) => [
    `The run's tab was lost at ${p.url}.`,
    'Loading that again might act again, so bring the new tab there yourself.',
  ],
  'run.needs-user/entries-lost': () => [
    'What the run had entered was lost with its tab.',
    'Enter it again in the new tab.',
  ],
  'run.needs-user/page-gone': (p: { url: string; session: string }) => [
    `The run's page is gone. It was ${p.url}, and loading that again might act again.`,
    {
      terminal: `Open the right page yourself: in the run's tab, or with \`jevw open URL --session ${p.session}\`.`,
      pages: "Open the right page yourself in the run's tab.",
      mcp: "Load the right page with `open`, in the run's `session`.",
    },
  ],

  'escalation.failed/once': (p: Caused) => p.cause,
  'escalation.failed/repeatedly': (p: Caused & { times: number }, edge) =>
    `${edge === 'pages' ? 'Asking what to do next' : 'The escalation'} failed ${p.times} times running: ${p.cause}`,
  'note/unanswered': (p: Caused & { why: string }) => [
    p.cause,
    {
      terminal: `Nobody answered the escalation (${p.why}): reword the goal, or give --escalate-cmd.`,
      pages: 'Press Continue to say what to do next.',
      mcp: `Nobody answered the escalation (${p.why}): reword the goal, or call \`resume\` and then \`answer\`.`,
    },
  ],
  'note/unanswered-outage': (p: Paused, edge) => [
    edge === 'pages' ? p.cause : `${p.cause} Nobody answered the escalation.`,
    resuming(p.runId, (resume) => `Once that is mended, ${resume}.`),
  ],

  'note/resume': (p: Paused) => [p.cause, resuming(p.runId, (resume) => `To go on, ${resume}.`)],
  'note/resume-after-user': (p: Paused) => [
    p.cause,
    resuming(p.runId, (resume) => `Then ${resume}.`),
  ],
  'note/start-again': (p: Caused) => [p.cause, 'Then start the run again.'],
  'note/approve-run': (p: Paused) => [
    p.cause,
    {
      terminal: `Only a person can approve it: run \`jevw resume ${p.runId} --yes\`.`,
      pages: 'It waits for your approval.',
      mcp: 'Only a person can approve it. Ask the user, and if they agree, call `resume` with `approve`.',
    },
  ],
  'note/approve-act': (p: Caused) => [
    p.cause,
    {
      terminal: 'To approve it, add --yes.',
      pages: '',
      mcp: 'If the user agrees, call `act` again with `approve`.',
    },
  ],
  'note/outage': (p: Caused & { errorCode?: string }) =>
    `${p.errorCode?.includes('jev.') ? 'Jev' : 'A model'} was unavailable: ${p.cause}${p.errorCode ? ` (${p.errorCode})` : ''}`,
  'note/both': (p: Caused & { also: string }) => `${p.cause} ${p.also}`,

  'run.not-found/no-such-run': (p: { runId: string }) => [
    `There is no run ${p.runId}.`,
    { terminal: '`jevw receipts` lists the ids.', pages: '', mcp: 'Start a new one with `run`.' },
  ],
  'run.not-resumable/not-waiting': (p: { runId: string }) => [
    `Run ${p.runId} is not waiting for anything.`,
    'Start a new run.',
  ],
  'run.not-resumable/not-kept': (p: { runId: string }) => [
    `Nothing is kept of run ${p.runId}.`,
    'Start a new run.',
  ],
  'run.not-resumable/taken': (p: { runId: string }) =>
    `Run ${p.runId} has been resumed by someone else.`,
  'run.not-resumable/running': (p: { runId: string }) => `Run ${p.runId} is running already.`,
  'args.invalid/secrets-again': (p: { runId: string; names: string[] }) => [
    'Secrets are never stored.',
    {
      terminal: `Run \`jevw resume ${p.runId} ${p.names.map((name) => `--secret ${name}`).join(' ')}\`.`,
      pages: 'Continue it at the terminal that started it.',
      mcp: 'Only the user can continue it, at the terminal that started it.',
    },
  ],
} satisfies Entries;
