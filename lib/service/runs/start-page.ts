import { JevwError } from '../../protocol/errors';
import { stepInDoubt } from '../../run/doubt';
import { forgetLost, wayBack } from '../../run/way-back';
import { checkAddress } from '../../step/limits';
import type { Session } from '../../tab/session-api';
import { ProblemError } from '../../wording/word-problem';
import { type ActiveRun, isFromPages } from '../state/active-runs';

export function openAllowed(
  session: Session,
  { options }: ActiveRun,
  url: string,
  signal: AbortSignal,
) {
  const offSite = checkAddress(url, options.allow_site);
  if (offSite) {
    throw new JevwError(offSite.error_code, offSite.detail, { problem: offSite.problem });
  }
  const isReadOnly = Boolean(options.read_only || options.rehearse);
  return session.open(url, signal, { isReadOnly });
}

/** Brings the tab to where the run starts, or to where it can go on. */
export async function openStartPage(
  session: Session,
  run: ActiveRun,
  signal: AbortSignal,
): Promise<void> {
  const { entry, options, start, state } = run;
  const open = (url: string) => openAllowed(session, run, url, signal);
  if (entry === 'start') {
    return options.url === undefined ? undefined : open(options.url);
  }
  if (entry === 'resume' && (await session.isLost())) {
    const rows = state.steps.flatMap(({ row, before }) => [row, ...(before.fields ?? [])]);
    session.rows.skip(rows.reduce((highest, row) => Math.max(highest, row?.idx ?? 0), 0));
    return open(isFromPages(run) ? addressForPerson(run) : addressToReopen(session, run));
  }
  await session.rejoin(signal);
  const isUnopened = state.steps.length === 0 && start && start.from !== start.url;
  if (isUnopened && !state.reopened && (await session.url()) === start.from) {
    await open(start.url);
  }
}

/** A person who presses Continue gets the run's page back, or else its site, where they can find that page. */
function addressForPerson({ state }: ActiveRun): string {
  const way = wayBack(state, { wasAt: state.url });
  if (way) {
    forgetLost(state, way);
  }
  const isWhole = way && !stepInDoubt(state);
  state.reopened = isWhole ? undefined : { wasAt: way ? undefined : state.url };
  return way?.url ?? new URL('/', state.url).href;
}

/**
 * Loading an address can change data, so only the start page that the caller named is loaded again.
 * Even that is not if it has a query, because a link that changes data nearly always has one.
 */
function addressToReopen(session: Session, { start, state }: ActiveRun): string {
  const first = start && (state.steps[0]?.before.url ?? start.url);
  if (first && URL.canParse(first) && new URL(first).search === '') {
    const last = state.steps.findLast(({ receipt }) => receipt.rung !== 0);
    const hadLeft = last?.before.url === state.url && last.receipt.effects.includes('navigation');
    state.reopened = hadLeft
      ? { wasAt: 'the page that its last step led to' }
      : { wasAt: state.url };
    return first;
  }
  state.reopened = {};
  throw new ProblemError('run.needs-user/page-gone', { url: state.url, session: session.name });
}
