import type { Decision } from '../../protocol/decision';
import type { Params, Result } from '../../protocol/requests';
import { inModal } from '../../protocol/row-kinds';
import type { Observation } from '../../protocol/snapshot';
import { receiptsOf } from '../../storage/receipts/receipt-store';
import type { Call } from '../connections/call';
import type { Services } from '../state/services';
import { CallerActs } from '../steps/caller-acts';

/** One step that the caller names itself. */
export function actOnPage(
  services: Services,
  params: Params<'act'>,
  call: Call,
): Promise<Result<'act'>> {
  const { op, target = null, file } = params;
  return services.sessions.use({ name: params.session, tab: params.tab }, async (session) => {
    const acts = new CallerActs(services, session, { ...params, files: file ? [file] : [] }, call);
    const value = (op === 'UPLOAD' ? file?.path : undefined) ?? params.value ?? null;
    const decision = { op, target, value, confidence: 1 };
    const receipt = await receiptsOf(services.database, call.id).first();
    if (receipt) {
      call.emit({ type: 'receipt', receipt });
      await session.rejoin(acts.signal);
    }
    const step = receipt
      ? { receipt }
      : await acts.make(decision, await pageAsShown(acts, decision));
    const ending = await acts.ending();
    return { ...acts.outcomeOf(step), ...ending };
  });
}

/** The page with the named rows as the caller last saw them, so that a row which changed is stale. */
async function pageAsShown(
  acts: CallerActs,
  { op, target, value }: Decision,
): Promise<Observation> {
  const { session, page, scrubber } = acts;
  const numbers = [target, op === 'DRAG' ? Number(value) : null].filter((idx) => idx !== null);
  const named = numbers
    .map((idx) => session.rows.find(idx)?.row)
    .filter((row) => row !== undefined);
  const last = session.lastObservation();
  // Dialogs, the focus, a form's choices and a modal's question can change while a row does not.
  const isEnough =
    last !== undefined &&
    !last.dialog &&
    !acts.isApproved &&
    op !== 'PRESS' &&
    op !== 'CLICK_AT' &&
    named.length > 0 &&
    named.every((row) => !inModal(row, last) && !row.facts.submits);
  const observation = isEnough ? scrubber.scrub(last) : await acts.look();
  // After a restart of the worker, only a hash tells whether a row is as the caller saw it.
  const isAsShown = (idx: number) =>
    !named.some((row) => row.idx === idx) && session.rows.isAsSaved(idx);
  const others = observation.rows.filter(({ idx }) => !numbers.includes(idx) || isAsShown(idx));
  return { ...observation, rows: [...named.map(page.adopt), ...others] };
}
