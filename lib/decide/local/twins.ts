import { keyOf, mentions } from '../../language/terms';
import { narrow } from '../../language/values';
import type { ObservedRow } from '../../protocol/row';
import { hasState, inSameForm, isInput, rowsOfForm } from '../../protocol/row-kinds';
import { did, type StepRecord } from '../../protocol/step-record';
import type { Found } from '../../resolve/find-rows';
import { absent, doubt, finish, type Move, type Scene } from './move';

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

/** A list may have the same toolbar above and below it, and a long form the same button. */
function areRepeated([first, second, third]: ObservedRow[], { page }: Scene): boolean {
  const likeness = ({ role, name, options, facts }: ObservedRow) =>
    JSON.stringify([role, name, options, facts.form?.native && facts.form.id, facts.href]);
  if (!first || !second || third || likeness(first) !== likeness(second) || first.facts.column) {
    return false;
  }
  const { form, submits, order, rowText, group } = first.facts;
  const isBetween = ({ facts }: ObservedRow) =>
    facts.order > order && facts.order < second.facts.order && facts.rowText !== rowText;
  const hasInputs = rowsOfForm(first, page.rows).filter(isInput).some(isBetween);
  const isAlike = second.facts.rowText === rowText && second.facts.group === group;
  // With a list before or after them too, each toolbar may have a list of its own.
  const items = page.rows.filter(({ facts }) => facts.listed);
  const holdsList = items.length > 1 && items.every(isBetween) && second.facts.group === group;
  return holdsList || Boolean(isAlike && form?.native && (first.options ?? submits) && hasInputs);
}

/** Of two equal toolbars, the one in which something was just chosen. */
function toolbarInUse(twins: ObservedRow[], { acts }: Scene): ObservedRow[] {
  const from = acts.findLast((act) => did(act, 'SELECT'))?.row?.facts.order ?? 0;
  const distance = ({ facts }: ObservedRow) => Math.abs(facts.order - from);
  return twins.toSorted((a, b) => distance(a) - distance(b)).slice(0, 1);
}

/** The last act pointed at an item, and the row is one of that item's own. */
function isInHoveredItem({ facts }: ObservedRow, last?: StepRecord): boolean {
  const name = did(last, 'HOVER') ? last?.row?.name : undefined;
  return name !== undefined && mentions(facts.rowText ?? '', name);
}

/** Goes on with the one row that was found. Among twins, that which came up, or is in the menu or form in use, is meant. */
export function withOne(
  found: Pick<Found, 'rows' | 'counted'> | undefined,
  what: string,
  scene: Scene,
  then: (row: ObservedRow) => Move,
): Move {
  const { row: last, before } = scene.acts.at(-1) ?? {};
  const isFilling = before?.url === scene.page.url && last?.role !== 'button' && last?.facts.form;
  const isInMenu = (row?: ObservedRow) => row?.facts.region === 'menu';
  let rows = found?.rows ?? [];
  rows = narrow(rows, (row) => isFresh(row, rows, scene));
  rows = narrow(rows, (row) => isInHoveredItem(row, scene.acts.at(-1)));
  rows = narrow(rows, (row) => isInMenu(row) && isInMenu(last));
  rows = narrow(rows, (row) => isFilling && inSameForm(row, last));
  const [row, twin] = areRepeated(rows, scene) ? toolbarInUse(rows, scene) : rows;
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

/** Of links with one name, that which leads further into the present page is the page's own. */
export function nearestPlaces(rows: ObservedRow[], { page }: Scene): ObservedRow[] {
  const here = `${page.url.replace(/[?#].*/, '').replace(/\/$/, '')}/`;
  const own = rows.filter((row) => row.facts.href?.startsWith(here));
  return own.length === 1 && rows.every((row) => row.facts.href) ? own : rows;
}
