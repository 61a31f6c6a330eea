import type { RunResult } from '../../lib/protocol/run';
import { defaultSessionName } from '../../lib/protocol/session-name';
import { ProblemError } from '../../lib/wording/word-problem';
import type { RunRequest } from '../client/follow-run';
import { note, printJson } from '../output/streams';
import { ReceiptsFile } from '../receipts-file';
import { Answerer } from '../run/answerer';
import type { ResumeFlags, RunFlags } from '../run/run-params';
import { toResumeParams, toRunParams } from '../run/run-params';
import { showRun } from '../run/show-run';
import { withBrowser } from '../with-browser';

const EXIT_STATUS: Record<RunResult['status'], number> = {
  done: 0,
  rehearsed: 0,
  exhausted: 3,
  blocked: 4,
};

export async function run(flags: RunFlags): Promise<void> {
  const params = toRunParams(flags, process.env);
  if (flags.dryRun) {
    const { goal, site = null, url = null, session = await defaultSessionName(goal) } = params;
    printJson({ status: 'dry_run', session, goal, site, url, flow: params.flow });
    return;
  }
  if ((params.url ?? params.tab ?? params.session ?? params.flow) === undefined) {
    throw new ProblemError('args.url/no-start');
  }
  await runAndReport({ method: 'run', params }, flags);
}

export function resume(runId: string, flags: ResumeFlags): Promise<void> {
  return runAndReport(
    { method: 'resume', params: toResumeParams(runId, flags, process.env) },
    flags,
  );
}

async function runAndReport(request: RunRequest, flags: RunFlags | ResumeFlags): Promise<void> {
  // They have been read, and neither --escalate-cmd nor a launched browser may inherit them.
  for (const name of flags.secret ?? []) {
    delete process.env[name];
  }
  const receipts = new ReceiptsFile(flags.receipts);
  const answerer = new Answerer(flags.escalateCmd);
  request.params.caller = answerer.caller;
  let result: RunResult;
  try {
    result = await withBrowser(flags, (browser) =>
      showRun(browser, request, { answerer, receipts }),
    );
  } finally {
    answerer.close();
    receipts.close();
  }
  announce(result);
  printJson(result);
  process.exitCode = EXIT_STATUS[result.status];
}

function announce(result: RunResult): void {
  const { status, wall_ms, verified_by, proof, reason, error_code, answer, evidence } = result;
  const time = `${(wall_ms / 1000).toFixed(1)} s`;
  if (status === 'done') {
    note(
      verified_by === 'person'
        ? `Done in ${time}, on your word. It was not verified.`
        : `Done in ${time}. Verified by: ${verified_by}${proof ? ` (proof: ${proof})` : ''}`,
      'green',
    );
    if (evidence) {
      note(`${answer}\n  The page says: "${evidence.quote}"`);
    }
    if (reason) {
      note(reason, 'yellow');
    }
    return;
  }
  const word = { blocked: 'Blocked', exhausted: 'Exhausted', rehearsed: 'Rehearsed' }[status];
  note(`${word} after ${time}. ${reason ?? ''}${error_code ? ` (${error_code})` : ''}`, 'yellow');
}
