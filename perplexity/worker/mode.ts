import type { Mode } from '../protocol/shapes';
import { DRIFT_CURE, Halt } from './halt';
import { closeMenu, openMenu } from './menu';
import type { Visit } from './visit';

const READ_BACK_MS = 1000;
const ATTEMPTS = 2;

export async function turnComputerOff(visit: Visit): Promise<void> {
  if (!(await visit.read('state')).computer) {
    return;
  }
  // It is a toggle, or else one half of a switch whose other half is the mode button.
  for (const part of ['computer', 'mode'] as const) {
    await visit.act('CLICK', part);
    await closeMenu(visit);
    if (!(await visit.pageUntil((page) => !page.computer, READ_BACK_MS)).computer) {
      return;
    }
  }
  throw new Halt(
    'mode.computer',
    'Computer is on, so a question would start a long task. Turn it off in the tab.',
  );
}

export async function setMode(visit: Visit, mode: Mode): Promise<void> {
  visit.account.gate = 'mode';
  await turnComputerOff(visit);
  const { mode: from, hasModeButton } = await visit.read('state');
  if (!hasModeButton && mode !== 'search') {
    throw new Halt(
      'mode.not-found',
      `The page has no mode button, so ${mode} could not be confirmed. ${DRIFT_CURE}`,
    );
  }
  let shown = hasModeButton ? from : mode;
  for (let attempt = 0; shown !== mode && attempt < ATTEMPTS; attempt++) {
    await choose(visit, mode);
    shown = (await visit.pageUntil((page) => page.mode === mode, READ_BACK_MS)).mode;
  }
  await closeMenu(visit);
  if (shown !== mode) {
    throw new Halt(
      'mode.verify-failed',
      `${mode} was chosen, but the page shows ${shown ?? 'an unknown mode'}. ${DRIFT_CURE}`,
    );
  }
  visit.account.gates.mode = { ok: true, from, to: mode };
}

async function choose(visit: Visit, mode: Mode): Promise<void> {
  const rows = await openMenu(visit, 'mode');
  const at = rows.findIndex((row) => row.mode === mode);
  const row = rows[at];
  if (row && !row.locked) {
    await visit.act('CLICK', `row:${at}`);
    return;
  }
  await closeMenu(visit);
  if (row) {
    const plan = row.badges.length > 0 ? ` (${row.badges.join(', ')})` : '';
    throw new Halt(
      'mode.locked',
      `"${row.name}" is locked on this account${plan}. Use another mode.`,
    );
  }
  const offered = rows.map(({ name }) => name).join(', ') || 'nothing';
  throw new Halt(
    'mode.not-found',
    `The mode menu has no ${mode}; it offers ${offered}. ${DRIFT_CURE}`,
  );
}
