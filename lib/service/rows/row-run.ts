import type { BatchRow } from '../../batch/read-rows';
import type { RowRun } from '../../batch/verdict';
import { type BatchOptions, rowsSession } from '../../protocol/batch';
import { toFailure } from '../../protocol/errors';
import type { Flow } from '../../protocol/flow';
import { type RunOptions, runOptionsSchema } from '../../protocol/run';
import { receiptsOf } from '../../storage/receipts/receipt-store';
import { readAllowedSites } from '../../validate/site-list';
import { ProblemError } from '../../wording/word-problem';
import type { Call } from '../connections/call';
import { startRun } from '../methods/runs';
import type { ActiveRun } from '../state/active-runs';
import { inactiveSummary, loadRun, readState } from '../state/run-store';
import type { Services } from '../state/services';

export interface RowHooks {
  /** No act is made until this has ended. */
  beforeActs?(): Promise<void>;
  /** A question that it leaves alone is closed, and pauses the run. */
  takesQuestion?(run: ActiveRun): boolean;
}

/** No model is given, so every row is made as the flow says or not at all. */
export function optionsOfRow(
  flow: Flow,
  { vars, secrets }: Pick<BatchRow, 'vars' | 'secrets'>,
  given: Partial<BatchOptions & RunOptions>,
): RunOptions {
  return runOptionsSchema.parse({
    session: rowsSession(flow.id),
    ...given,
    goal: '',
    flow: flow.id,
    decider: 'local',
    allow_site: readAllowedSites(given.allow_site ?? []).map(({ host }) => host),
    vars,
    secrets,
  });
}

/**
 * Makes a run that no connection can cut short. Given the id of one that the last worker left, it
 * goes on with that.
 */
export async function runUnattended(
  services: Services,
  runId: string,
  options: RunOptions,
  { beforeActs, takesQuestion }: RowHooks = {},
): Promise<RowRun> {
  let active: ActiveRun | undefined;
  let prepared: Promise<void> | undefined;
  const call: Call = {
    id: runId,
    peer: { kind: 'host', gone: new AbortController().signal },
    async ready() {
      prepared ??= beforeActs?.();
      await prepared;
    },
    emit(event) {
      active ??= services.runs.find(runId);
      if (active && event.type === 'run' && event.run.question && !takesQuestion?.(active)) {
        active.asking?.settle({ kind: 'closed' });
      }
    },
  };
  const ending = await startRun(services, options, call).catch(toFailure);
  const steps = active?.state.steps ?? (await storedRun(services, runId))?.steps ?? [];
  return { ending, steps, vars: options.vars };
}

/** What is on the disk of a run that is over, or that died with its worker. */
export async function storedRun({ database }: Services, runId: string) {
  const stored = await loadRun(database, runId);
  if (!stored) {
    return undefined;
  }
  const { checkpoint, attempt } = stored;
  const { result, failure, given, session } = inactiveSummary(stored);
  // An ended run keeps only its receipts, which do not say which step commits. Then any may have.
  const steps = checkpoint
    ? (await readState(database, runId, checkpoint)).steps
    : (await receiptsOf(database, runId).count()) === 0
      ? []
      : undefined;
  const ending = result ?? failure ?? toFailure(new ProblemError('run.interrupted/browser'));
  return { ending, steps, session, vars: given?.vars ?? {}, boot: checkpoint && attempt?.boot };
}
