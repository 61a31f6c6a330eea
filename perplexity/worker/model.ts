import type { MenuRow } from '../page/menus';
import { WORDS } from '../page/selectors';
import type { Result } from '../protocol/methods';
import { DRIFT_CURE, GateError } from './gate-error';
import { closeMenu, openMenu } from './menu';
import type { SiteCall } from './site-call';

const READ_BACK_MS = 1000;
const ATTEMPTS = 2;

async function openPicker(siteCall: SiteCall): Promise<{ label: string; rows: MenuRow[] }> {
  siteCall.gateState.gate = 'model';
  const { model: label } = await siteCall.read('state');
  if (label === null) {
    throw new GateError(
      'model.no-button',
      `The page has no model picker; it takes a paid plan. ${DRIFT_CURE}`,
    );
  }
  const rows = await openMenu(siteCall, 'model');
  if (rows.length === 0) {
    throw new GateError('model.menu-failed', `The model menu did not open. ${DRIFT_CURE}`);
  }
  return { label, rows };
}

export async function listModels(siteCall: SiteCall): Promise<Result<'models'>> {
  const { label, rows } = await openPicker(siteCall);
  return { current: label, models: rows, menu_closed: await closeMenu(siteCall) };
}

function findRow(rows: MenuRow[], name: string): MenuRow | GateError {
  const wanted = name.toLowerCase();
  const exact = rows.filter((row) => row.name.toLowerCase() === wanted);
  const partial = rows.filter((row) => row.name.toLowerCase().includes(wanted));
  const fitting = exact.length > 0 ? exact : partial;
  const row = fitting.find(({ submenu }) => !submenu) ?? fitting[0];
  if (!row) {
    const offered = rows.map((each) => each.name).join(', ');
    return new GateError(
      'model.not-found',
      `No model is named "${name}". Choose one of: ${offered}.`,
    );
  }
  const cure = 'it is locked on this account, or opens a submenu. Choose another.';
  return row.submenu
    ? new GateError('model.submenu', `"${row.name}" cannot be chosen: ${cure}`)
    : row;
}

/** The button names the model, followed by "Thinking" when that is on; for the default it says "Model". */
function isLabelOf(label: string | null, name: string): boolean {
  const shown = label?.replace(WORDS.thinking, '') ?? '';
  const isDefault = WORDS.noModel.test(shown) && WORDS.bestModel.test(name);
  return (
    isDefault || [shown, label ?? ''].some((each) => each.toLowerCase() === name.toLowerCase())
  );
}

export async function setModel(siteCall: SiteCall, name: string): Promise<Result<'model'>> {
  const { model: from } = await siteCall.read('state');
  const done = async (to: string, attempts: number) => {
    await closeMenu(siteCall);
    siteCall.gateState.gates.model = { ok: true, from, to, attempts };
    return { from, to, attempts };
  };
  // Where the label is in words that we do not know, the reopened menu's tick is the read-back.
  for (let attempts = 0; ; attempts++) {
    const { rows } = await openPicker(siteCall);
    const row = findRow(rows, name);
    if (!(row instanceof GateError) && row.checked) {
      return done(row.name, attempts);
    }
    if (row instanceof GateError || attempts === ATTEMPTS) {
      await closeMenu(siteCall);
      const unchanged = `"${name}" was chosen, but the picker did not take it. ${DRIFT_CURE}`;
      throw row instanceof GateError ? row : new GateError('model.verify-failed', unchanged);
    }
    await siteCall.act('CLICK', `row:${rows.indexOf(row)}`);
    const page = await siteCall.pageUntil(({ model }) => isLabelOf(model, row.name), READ_BACK_MS);
    if (isLabelOf(page.model, row.name)) {
      return done(row.name, attempts + 1);
    }
  }
}
