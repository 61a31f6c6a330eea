/** Scripts branch on these, so a code is never renamed or given another meaning. */
export const ERROR_CODES = [
  'args.invalid',
  'args.goal',
  'args.url',
  'args.file',
  'args.too-large',

  'browser.none',
  'browser.ambiguous',
  'browser.not-installed',
  'browser.launch-failed',
  'browser.disconnected',
  'home.unsafe',
  'reply.too-large',

  'session.none',
  'session.busy',
  'tab.not-found',
  'tab.closed',
  'tab.crashed',
  'tab.discarded',
  'tab.navigated',
  'debugger.cancelled',

  'page.restricted',
  'page.unreachable',
  'page.unresponsive',
  'page.no-debugger',
  'page.wait-timeout',

  'act.invalid-target',
  'act.unsupported-op',
  'act.invalid-value',
  'act.stale',
  'act.covered',
  'act.disabled',
  'act.no-effect',
  'act.text-rejected',
  'act.no-option',
  'act.dialog-open',
  'act.no-dialog',
  'act.write-failed',
  'act.tool-failed',

  'gate.needs-approval',
  'gate.refused',
  'gate.site',
  'gate.file',
  'gate.secret',
  'gate.repeat',
  'gate.read-only',

  'done.unproven',

  'extract.no-list',
  'extract.incomplete',
  'read.unanswered',

  'record.empty',

  'run.blocked',
  'run.max-cycles',
  'run.max-wall',
  'run.stopped',
  'run.interrupted',
  'run.in-doubt',
  'run.not-found',
  'run.queue-full',
  'run.needs-user',
  'run.not-resumable',

  'site.signed-out',
  'site.quota',
  'site.challenge',

  'escalation.unanswered',
  'escalation.failed',

  'jev.key',
  'jev.credit',
  'jev.firewall',
  'jev.too-long',
  'jev.request',
  'jev.reply',
  'jev.unavailable',

  'llm.key',
  'llm.credit',
  'llm.too-long',
  'llm.request',
  'llm.reply',
  'llm.unavailable',

  'model.unavailable',
  'model.invalid',

  'settings.unreadable',
  'receipt.write-failed',
  'internal',
] as const;

export type ErrorCode = (typeof ERROR_CODES)[number];
