/** Records that each have a table of their own, with a label and a value in every row. */
import type { Shown } from './shown';
import type { Records } from './table-records';

export interface Sheets {
  root: Shown;
  nodes: Shown[];
  records: Records;
}

function labelsOf({ fields, items }: Records): string[] {
  const isSheet =
    fields.length === 2 &&
    fields.every(({ label }) => !label) &&
    items.length > 1 &&
    items.every(({ node }) => node.children[0]?.tag === 'th');
  return isSheet ? items.map(({ cells }) => cells[0]?.text ?? '') : [];
}

/** Tables that stand side by side and have the same labels are one list. */
export function sheetsIn(tables: Shown[], read: Records[]): Sheets[] {
  const all = tables.flatMap((node, at) => {
    const own = read[at];
    const labels = own ? labelsOf(own) : [];
    return own && labels[0] ? { node, own, labels } : [];
  });
  const groups = Map.groupBy(all, ({ node, labels }) => `${node.parent?.order} ${labels}`);
  return [...groups.values()].flatMap((group): Sheets | [] => {
    const [first, second] = group;
    const root = second && first?.node.parent;
    const fields = (first?.labels ?? []).map((label, at) => ({ key: String(at), label }));
    const items = group.map(({ node, own }) => ({
      node,
      cells: own.items.flatMap(({ cells: [, cell] }, at) =>
        cell ? { ...cell, key: String(at) } : [],
      ),
    }));
    return root ? { root, nodes: group.map(({ node }) => node), records: { fields, items } } : [];
  });
}
