import { keyOf, mentions } from '../../language/terms';
import { narrow } from '../../language/values';
import type { ObservedRow } from '../../protocol/row';
import { hasState, inSameForm, isSameRow } from '../../protocol/row-kinds';
import { did, type StepRecord } from '../../protocol/step-record';
import type { Found } from '../../resolve/find-rows';
import { tellApart } from '../../resolve/tell-apart';
import { absent, doubt, finish, type Move, type Scene } from './move';
import { repeated } from './repeats';

const MOST_ROWS_NAMED = 5;

/** The last act brought it up. One more item of a list that has grown is no likelier than the others. */
export function isFresh(row: ObservedRow, twins: ObservedRow[], { revealed }: Scene): boolean {
  const linesUp = ({ role, name, facts: { rowText, box } }: ObservedRow) => {
    const { x, y, width } = row.facts.box;
    const areItems = role === row.role && keyOf(rowText ?? name) !== keyOf(name);
    return areItems && box.width === width && (box.x === x || box.y === y);
  };
  return revealed.includes(row) && !twins.some((each) => !revealed.includes(each) && linesUp(each));
}

/** The last act pointed at an item, and the row is one of that item's own. */
function isInHoveredItem({ facts }: ObservedRow, last?: StepRecord): boolean {
  const name = did(last, 'HOVER') ? last?.row?.name : undefined;
  return name !== undefined && mentions(facts.rowText ?? '', name);
}

/** Goes on with the one row that was found. Among twins, that which came up, or is in the menu or form in use, is meant. */
export function withOne(
  found: Pick<Found, 'rows' | 'counted' | 'phrase'> | undefined,
  what: string,
  scene: Scene,
  then: (row: ObservedRow) => Move,
): Move {
  const { row: last, before } = scene.acts.at(-1) ?? {};
  const isFilling = before?.url === scene.page.url && last?.role !== 'button' && last?.facts.form;
  const isInMenu = (row?: ObservedRow) => row?.facts.region === 'menu';
  let rows = found ? tellApart(found.rows, found.phrase ?? [], scene.page) : [];
  rows = narrow(rows, (row) => isFresh(row, rows, scene));
  rows = narrow(rows, (row) => isInHoveredItem(row, scene.acts.at(-1)));
  rows = narrow(rows, (row) => isInMenu(row) && isInMenu(last));
  rows = narrow(rows, (row) => isFilling && inSameForm(row, last));
  rows = narrow(
    rows,
    (row) => isFilling && inSameForm(row, last) && (row.facts.submits || row.role !== 'link'),
  );
  const either = repeated(rows, scene);
  const [row, twin] = either ? [either] : rows;
  if (!row) {
    return absent(what);
  }
  if (found?.counted && scene.page.omitted > 0) {
    return doubt('low_confidence', 'run.blocked/too-many-to-count', { what });
  }
  if (twin) {
    const label = ({ idx, name, context }: ObservedRow) =>
      `${idx} "${name}"${context ? ` (${context})` : ''}`;
    const [count, named] = [rows.length, rows.slice(0, MOST_ROWS_NAMED).map(label)];
    return doubt('ambiguous_target', 'run.blocked/several-fit', { count, what, named });
  }
  const { name } = row;
  return hasState(row, 'disabled') ? doubt('blocked', 'run.blocked/disabled', { name }) : then(row);
}

export function clickOne(rows: ObservedRow[], what: string, scene: Scene, purpose = finish): Move {
  return withOne({ rows }, what, scene, (row) => purpose('CLICK', row));
}

/** Of the ways to a file chooser, the one just clicked, or else a button that opens no menu. */
export function plainest(rows: ObservedRow[], { acts }: Scene): ObservedRow[] {
  const clicked = narrow(rows, (row) => isSameRow(row, acts.at(-1)?.row) && !row.facts.popup);
  return narrow(clicked, ({ role, facts }) => role === 'button' && !facts.popup);
}

/** Of links with one name, that which leads further into the present page is the page's own. */
export function nearestPlaces(rows: ObservedRow[], { page }: Scene): ObservedRow[] {
  const here = `${page.url.replace(/[?#].*/, '').replace(/\/$/, '')}/`;
  const own = rows.filter((row) => row.facts.href?.startsWith(here));
  // A table's cell may only repeat the name of a place.
  const links = narrow(rows, ({ role, facts }) => role !== 'generic' || !facts.column);
  return own.length === 1 && rows.every((row) => row.facts.href) ? own : links;
}
