import type { Mode, ModelRow } from '../protocol/shapes';
import { modeOf } from './composer';
import { all, first, isShown, piecesOf, textOf } from './find';

export type MenuRow = ModelRow & { mode: Mode | null; locked: boolean };

/** The rows of the menu that is open; a submenu's are left out. */
export function menuElements(): Element[] {
  return all('menuRow', first('menu', document, isShown));
}

export function menuRows(): MenuRow[] {
  return menuElements().map((row) => {
    const pieces = piecesOf(row);
    const name = textOf(first('rowName', row)) || (pieces[0] ?? '');
    const { x, y, width, height } = row.getBoundingClientRect();
    const hasChoices = row.closest('[role="menu"]')?.querySelector('[role="menuitemradio"]');
    const locked =
      row.ariaDisabled === 'true' ||
      first('lock', row) !== undefined ||
      (row.role === 'menuitem' && Boolean(hasChoices));
    return {
      name,
      badges: pieces.filter((piece) => !name.includes(piece)),
      checked: row.ariaChecked === 'true',
      submenu: row.role !== 'menuitemradio' || locked,
      x: Math.round(x + width / 2),
      y: Math.round(y + height / 2),
      mode: modeOf(row),
      locked,
    };
  });
}
