import type { Decision } from '../../protocol/decision';
import type { Receipt } from '../../protocol/receipt';
import type { ActResult, Params } from '../../protocol/requests';
import { inModal } from '../../protocol/row-kinds';
import { type Observation, withDropped } from '../../protocol/snapshot';
import type { StepRecord } from '../../protocol/step-record';
import type { Traffic } from '../../protocol/writes';
import { mainWrites } from '../../protocol/writes';
import type { Scrubber } from '../../redact/scrubber';
import { recordStep } from '../../step/record-step';
import { type ScrubbedPage, scrubbedPage } from '../../step/scrubbed-page';
import type { Proposal, StepContext } from '../../step/step-context';
import { takeStep } from '../../step/take-step';
import { ownerOf } from '../../step/wire-receipt';
import { createReceiptWriter, receiptsOf } from '../../storage/receipts/receipt-store';
import type { Session } from '../../tab/session-api';
import { describeOutcome } from '../../wording/describe-request';
import { causeOf, isProblem } from '../../wording/problem';
import { explain, explainEnd } from '../../wording/word-problem';
import type { Call } from '../connections/call';
import type { Services } from '../state/services';

/** One step that the caller names itself. It is a run of its own in the receipts. */
export function actOnPage(
  services: Services,
  params: Params<'act'>,
  call: Call,
): Promise<ActResult> {
  const signal = call.peer.gone;
  return services.sessions.use({ name: params.session, tab: params.tab }, async (session) => {
    const scrubber = services.secrets.of(session.name);
    const page = scrubbedPage(session, scrubber);
    const writer = createReceiptWriter(
      services.database,
      (receipt) => call.emit({ type: 'receipt', receipt }),
      'step',
    );
    const context: StepContext = {
      runId: call.id,
      ready: call.ready?.bind(call),
      page,
      // The caller may type a secret that an earlier run of this session was given.
      receipts: {
        add: (receipt) => writer.add(scrubber.scrub(receipt)),
        complete: (key, receipt) => writer.complete(key, scrubber.scrub(receipt)),
      },
      steps: [],
      policy: {
        goal: null,
        allowDestructive: params.yes,
        limit: params.read_only ? 'read_only' : undefined,
        rules: session.rules,
        // --yes is the approval that a pause would ask for.
        pauseBefore: params.yes ? [] : session.pauseWords,
        allowSites: [],
        files: params.file ? [params.file] : [],
        secrets: {},
        secretHome: '',
      },
    };
    const value = (params.op === 'UPLOAD' ? params.file?.path : undefined) ?? params.value ?? null;
    const decision = { op: params.op, target: params.target ?? null, value, confidence: 1 };
    let nextLook: Promise<Observation> | undefined;
    const lookAhead = () => {
      nextLook = page.observe({}, signal);
      nextLook.catch(() => {});
    };
    const act = async () => {
      const observation = await pageAsShown(session, page, scrubber, decision, signal);
      const proposal = { decision, observation, source: 'caller', cycle: 0 } as const;
      return (await step(context, proposal, signal, lookAhead)).receipt;
    };
    const recall = async (receipt: Receipt) => {
      call.emit({ type: 'receipt', receipt });
      await session.rejoin(signal);
      return receipt;
    };
    const earlier = await receiptsOf(services.database, call.id).first();
    const receipt = await (earlier ? recall(earlier) : act());
    const downloads = await page.takeDownloads(signal);
    // A download can take long enough for the page to change again.
    const early = downloads.length > 0 ? undefined : nextLook;
    return {
      ok: receipt.result === 'ok',
      rung: receipt.rung ?? 0,
      effects: receipt.effects,
      error_code: receipt.error_code,
      ...reasonOf(receipt, page.trafficOf(ownerOf(receipt))),
      writes: receipt.writes ?? [],
      would_send: receipt.would_send,
      downloads: downloads.length > 0 ? downloads : undefined,
      run_id: context.runId,
      snapshot: withDropped(
        await (early ?? page.observe({}, signal)),
        scrubber.scrub(session.takeDropped()),
      ),
    };
  });
}

/** What went wrong, or else a write that the server has not taken. */
function reasonOf(receipt: Receipt, traffic: Traffic | undefined) {
  const { result, detail, problem, would_send, error_code } = receipt;
  const write = mainWrites(traffic).find(({ outcome }) => outcome !== 'accepted');
  if (result === 'unknown' && !isProblem(problem, 'run.in-doubt/write')) {
    return explainEnd('run.in-doubt/act');
  }
  if (would_send && problem && error_code === 'gate.needs-approval') {
    return explainEnd('note/approve-act', { cause: problem });
  }
  return result === 'ok' && write
    ? { reason: describeOutcome(write) }
    : { reason: detail ?? undefined, problem };
}

async function step(
  context: StepContext,
  proposal: Proposal,
  signal: AbortSignal,
  onSettled: () => void,
): Promise<StepRecord> {
  if (proposal.decision.op === 'WAIT') {
    await context.page.nextChange(signal);
    return recordStep(context, proposal, { result: 'ok' });
  }
  const taken = await takeStep(context, proposal, signal, onSettled);
  if (!('error_code' in taken)) {
    return taken;
  }
  const { detail, problem } = taken.approval
    ? explain('note/approve-act', { cause: causeOf(taken) })
    : taken;
  return recordStep(context, proposal, {
    result: 'refused',
    detail,
    problem,
    error_code: taken.error_code,
  });
}

/** The page with the named rows as the caller last saw them, so that a row which changed is stale. */
async function pageAsShown(
  session: Session,
  page: ScrubbedPage,
  scrubber: Scrubber,
  { op, target, value }: Decision,
  signal: AbortSignal,
): Promise<Observation> {
  const numbers = [target, op === 'DRAG' ? Number(value) : null].filter((idx) => idx !== null);
  const named = numbers
    .map((idx) => session.rows.find(idx)?.row)
    .filter((row) => row !== undefined);
  const last = session.lastObservation();
  // Dialogs, the focus, a form's choices and a modal's question can change while a row does not.
  const isEnough =
    last !== undefined &&
    !last.dialog &&
    op !== 'PRESS' &&
    named.length > 0 &&
    named.every((row) => !inModal(row, last) && !row.facts.submits);
  const observation = isEnough ? scrubber.scrub(last) : await page.observe({}, signal);
  // After a restart of the worker, only a hash tells whether a row is as the caller saw it.
  const isAsShown = (idx: number) =>
    !named.some((row) => row.idx === idx) && session.rows.isAsSaved(idx);
  const others = observation.rows.filter(({ idx }) => !numbers.includes(idx) || isAsShown(idx));
  return { ...observation, rows: [...named.map(page.adopt), ...others] };
}
