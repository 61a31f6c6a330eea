import type { ObservedRow } from '../protocol/row';
import { hasState, isSameRow } from '../protocol/row-kinds';
import type { Observation } from '../protocol/snapshot';
import { addedLines, did, type StepRecord } from '../protocol/step-record';
import { isPager } from './controls';

/** An item may be drawn anew once it is selected. */
export function asItIsNow(item: ObservedRow | undefined, { rows }: Observation) {
  const isRedrawn = (row: ObservedRow) => row.name === item?.name && hasState(row, 'selected');
  return (
    rows.find((row) => isSameRow(row, item)) ??
    rows.find((row) => isRedrawn(row) && row.role !== 'tab')
  );
}

/** The control of the last menu or list that these acts opened, as it is now. */
export function openedMenu(acts: StepRecord[], { rows }: Observation): ObservedRow | undefined {
  const opener = acts.findLast(({ row }) => row?.facts.popup && hasState(row, 'collapsed'))?.row;
  return rows.find((row) => row.idx === opener?.idx);
}

/** A click on an item that also takes a double click has only selected it, unless something new now speaks of it. */
export function onlySelected(act: StepRecord, page: Observation): boolean {
  const { row, before } = act;
  const { name = '', ops = [] } = row ?? {};
  const isSamePage = before.url === page.url && before.modal === page.modal;
  const isStill = isSamePage && asItIsNow(row, page) !== undefined;
  const names = (line: string) => line.includes(name) || (line.length > 3 && name.includes(line));
  const maySelect = did(act, 'CLICK') && ops.includes('DOUBLE_CLICK');
  return maySelect && isStill && !addedLines(act, page).some(names);
}

/** How many pages of a list the last of these acts have turned. */
export function pagesTurned(acts: StepRecord[]): number {
  const turns = (act: StepRecord) => did(act, 'CLICK') && act.row && isPager(act.row);
  return acts.length - 1 - acts.findLastIndex((act) => !turns(act));
}

/** The proof of "the second" or "the last" needs these, and the page may be gone by then. */
export function positionsOf(row: ObservedRow, { rows, omitted }: Observation) {
  const alike = (some: ObservedRow[], fact: (facts: ObservedRow['facts']) => unknown) =>
    some.filter(({ facts }) => fact(facts) === fact(row.facts));
  const peers = rows.filter((each) => each.role === row.role && isPager(each) === isPager(row));
  const twins = peers.filter(({ name }) => name === row.name && name !== '');
  const near = alike(peers, ({ region }) => region);
  const series =
    twins.length > 1
      ? [twins, alike(twins, ({ group }) => group)]
      : [peers, alike(near, ({ hints }) => hints), alike(near, ({ box }) => box.x)];
  return series.map((each) => ({
    place: each.filter(({ facts }) => facts.order <= row.facts.order).length,
    of: omitted === 0 ? each.length : undefined,
  }));
}

/** A click on an entry of a menu only showed or hid the entries under it, and led nowhere. */
export function onlyUnfolded(act: StepRecord | undefined, page: Observation): boolean {
  const { row, before } = act ?? {};
  if (!row || !did(act, 'CLICK') || before?.url !== page.url || before.title !== page.title) {
    return false;
  }
  const [was, now] = [before.text.split('\n'), page.text.split('\n')];
  const [fewer, more] = was.length < now.length ? [was, now] : [now, was];
  const count = more.length - fewer.length;
  const { x, y, width } = row.facts.box;
  const isEntry = (line: string) =>
    page.rows.some(
      ({ name, facts: { box } }) => name === line.trim() && box.y > y && box.x < x + width,
    );
  const foldsAt = (line: string, at: number) =>
    line.includes(row.name) &&
    more.toSpliced(at + 1, count).join() === fewer.join() &&
    (more === was || more.slice(at + 1, at + 1 + count).every(isEntry));
  return count > 0 && row.role !== 'tab' && fewer.some(foldsAt);
}
