import type { Mode } from '../protocol/shapes';
import { DRIFT_CURE, GateError } from './gate-error';
import { closeMenu, openMenu } from './menu';
import type { SiteCall } from './site-call';

const READ_BACK_MS = 1000;
const ATTEMPTS = 2;

export async function turnComputerOff(siteCall: SiteCall): Promise<void> {
  if (!(await siteCall.read('state')).computer) {
    return;
  }
  // It is a toggle, or else one half of a switch whose other half is the mode button.
  for (const part of ['computer', 'mode'] as const) {
    await siteCall.act('CLICK', part);
    await closeMenu(siteCall);
    if (!(await siteCall.pageUntil((page) => !page.computer, READ_BACK_MS)).computer) {
      return;
    }
  }
  throw new GateError(
    'mode.computer',
    'Computer is on, so a question would start a long task. Turn it off in the tab.',
  );
}

export async function setMode(siteCall: SiteCall, mode: Mode): Promise<void> {
  siteCall.gateState.gate = 'mode';
  await turnComputerOff(siteCall);
  const { mode: from, hasModeButton } = await siteCall.read('state');
  if (!hasModeButton && mode !== 'search') {
    throw new GateError(
      'mode.not-found',
      `The page has no mode button, so ${mode} could not be confirmed. ${DRIFT_CURE}`,
    );
  }
  let shown = hasModeButton ? from : mode;
  for (let attempt = 0; shown !== mode && attempt < ATTEMPTS; attempt++) {
    await choose(siteCall, mode);
    shown = (await siteCall.pageUntil((page) => page.mode === mode, READ_BACK_MS)).mode;
  }
  await closeMenu(siteCall);
  if (shown !== mode) {
    throw new GateError(
      'mode.verify-failed',
      `${mode} was chosen, but the page shows ${shown ?? 'an unknown mode'}. ${DRIFT_CURE}`,
    );
  }
  siteCall.gateState.gates.mode = { ok: true, from, to: mode };
}

async function choose(siteCall: SiteCall, mode: Mode): Promise<void> {
  const rows = await openMenu(siteCall, 'mode');
  const at = rows.findIndex((row) => row.mode === mode);
  const row = rows[at];
  if (row && !row.locked) {
    await siteCall.act('CLICK', `row:${at}`);
    return;
  }
  await closeMenu(siteCall);
  if (row) {
    const plan = row.badges.length > 0 ? ` (${row.badges.join(', ')})` : '';
    throw new GateError(
      'mode.locked',
      `"${row.name}" is locked on this account${plan}. Use another mode.`,
    );
  }
  const offered = rows.map(({ name }) => name).join(', ') || 'nothing';
  throw new GateError(
    'mode.not-found',
    `The mode menu has no ${mode}; it offers ${offered}. ${DRIFT_CURE}`,
  );
}
