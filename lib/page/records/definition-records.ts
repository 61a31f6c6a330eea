import { readCell } from './cells';
import { findIn, type Shown, textOf } from './shown';
import type { Records } from './table-records';

/** Terms that come round again are the fields of records. Otherwise each term is a record. */
export function readDefinitions(list: Shown): Records {
  const pairs: { term: Shown; details: Shown[] }[] = [];
  for (const node of findIn(list, ({ tag }) => tag === 'dt' || tag === 'dd')) {
    if (node.tag === 'dt') {
      pairs.push({ term: node, details: [] });
    } else {
      pairs.at(-1)?.details.push(node);
    }
  }
  const detail = (key: string, details: Shown[]) => {
    const cells = details.map((node) => readCell(key, node, node));
    return { ...cells[0], key, text: cells.map(({ text }) => text).join(', ') };
  };
  const nameOf = (term: Shown) => textOf(term).replace(/\s*[:：]$/, '');
  const names = [...new Set(pairs.map(({ term }) => nameOf(term)))];
  if (names.length < 2 || names.length > pairs.length * 0.6) {
    return {
      fields: ['term', 'description'].map((key) => ({ key, label: '', hint: key })),
      items: pairs.map(({ term, details }) => ({
        node: term,
        cells: [readCell('term', term, term), detail('description', details)],
      })),
    };
  }
  const items: Records['items'] = [];
  for (const { term, details } of pairs) {
    if (nameOf(term) === names[0]) {
      items.push({ node: term, cells: [] });
    }
    items.at(-1)?.cells.push(detail(nameOf(term), details));
  }
  return { fields: names.map((key) => ({ key, label: key })), items };
}
