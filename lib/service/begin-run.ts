import { JevwError } from '../protocol/errors';
import { checkAddress } from '../step/limits';
import type { Session } from '../tab/session-api';
import type { Plan } from './run-setup';

/** Brings the tab to where the run starts, or to where it can go on. */
export async function beginRun(session: Session, plan: Plan, signal: AbortSignal): Promise<void> {
  const { entry, options, start, state } = plan;
  const open = (url: string) => {
    const offSite = checkAddress(url, options.allow_site);
    if (offSite) {
      throw new JevwError(offSite.error_code, offSite.detail);
    }
    return session.open(url, signal);
  };
  if (entry === 'start') {
    return options.url === undefined ? undefined : open(options.url);
  }
  if (entry === 'resume' && (await session.isLost())) {
    return open(reopenable(session, plan));
  }
  await session.rejoin(signal);
  const isUnopened = state.steps.length === 0 && start && start.from !== start.url;
  if (isUnopened && !state.reopened && (await session.url()) === start.from) {
    await open(start.url);
  }
}

/**
 * Loading an address can act, so no page that a step led to is loaded again: only the first, which
 * the caller named, and not even that if it has a query, as a link that acts nearly always does.
 */
function reopenable(session: Session, { start, state }: Plan): string {
  const first = start && (state.steps[0]?.before.url ?? start.url);
  const rows = state.steps.flatMap(({ row, before }) => [row, ...(before.fields ?? [])]);
  session.rows.skip(rows.reduce((highest, row) => Math.max(highest, row?.idx ?? 0), 0));
  if (first && URL.canParse(first) && new URL(first).search === '') {
    const last = state.steps.findLast(({ receipt }) => receipt.rung !== 0);
    const hadLeft = last?.before.url === state.url && last.receipt.effects.includes('navigation');
    state.reopened = hadLeft
      ? { wasAt: 'the page that its last step led to' }
      : { wasAt: state.url };
    return first;
  }
  state.reopened = {};
  throw new JevwError(
    'run.needs-user',
    `The run's page is gone. It was ${state.url}, and loading that again might act again, so open the right page yourself: in the run's tab, or with \`jevw open URL --session ${session.name}\`.`,
  );
}
