import { keyOf, mentions } from '../language/terms';
import { narrow } from '../language/values';
import type { ObservedRow } from '../protocol/row';
import { isField } from '../protocol/row-kinds';
import type { Observation } from '../protocol/snapshot';

/** The records that a name fits, each as the controls of its row or card. */
export function findRecords(name: string, isPartial: boolean, page: Observation): ObservedRow[][] {
  const isNamed = (row: ObservedRow) => keyOf(row.name) === keyOf(name);
  const speaking = page.rows.filter(
    (row) => !isField(row) && (mentions(row.facts.rowText ?? '', name) || mentions(row.name, name)),
  );
  const items = [...Map.groupBy(speaking, (row) => row.facts.rowText ?? row.idx).values()];
  const lines = page.text.split('\n').map((line) => line.split('\t').filter(Boolean));
  const ownLines = lines.filter(
    (cells) => cells.length > 1 && cells.some((cell) => keyOf(cell) === keyOf(name)),
  );
  const hasCell = ({ facts: { rowText = '' } }: ObservedRow) =>
    ownLines.some((cells) => cells.every((cell) => keyOf(rowText).includes(keyOf(cell))));
  const isExact = (rows: ObservedRow[]) => rows.some((row) => isNamed(row) || hasCell(row));
  const fitting = isPartial ? narrow(items, isExact) : items.filter(isExact);
  // A record may be linked twice, as in a list and in a sidebar.
  const addressOf = (rows: ObservedRow[]) => rows.find(isNamed)?.facts.href;
  return fitting.filter((rows, at) => {
    const address = addressOf(rows);
    return (
      !address ||
      /#$/.test(address) ||
      fitting.findIndex((each) => addressOf(each) === address) === at
    );
  });
}
