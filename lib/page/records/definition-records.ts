import { readCards } from './card-records';
import { readCell } from './cells';
import { findIn, ownText, type Shown, textOf } from './shown';
import type { Records } from './table-records';

interface Pair {
  term: Shown;
  details: Shown[];
}

/** A term of several fields heads a card, as a search result's does. It is no label. */
function asCard({ term, details }: Pair): Shown {
  const card = { ...term, end: details.at(-1)?.end ?? term.end };
  card.children = [{ ...term, tag: 'div', kind: 'head.' }, ...details].map((part) => ({
    ...part,
    parent: card,
  }));
  card.parts = card.children;
  return card;
}

const nameOf = (term: Shown) => textOf(term).replace(/\s*[:：]$/, '');

export function termsIn(lists: Shown[]): Shown[] {
  return lists.flatMap((list) => findIn(list, ({ tag }) => tag === 'dt'));
}

/** Terms that come round again are the fields of records. Otherwise each term is a record. */
export function comeRound(terms: Shown[]): boolean {
  const { size } = new Set(terms.map(nameOf));
  return size >= 2 && size <= terms.length * 0.6;
}

export function readDefinitions(lists: Shown[]): Records {
  const pairs: Pair[] = [];
  for (const node of lists.flatMap((list) => findIn(list, ({ tag }) => /^d[td]$/.test(tag)))) {
    if (node.tag === 'dt') {
      pairs.push({ term: node, details: [] });
    } else {
      pairs.at(-1)?.details.push(node);
    }
  }
  const detail = (key: string, details: Shown[]) => {
    const cells = details.map((node) => readCell(key, node, node));
    return { ...cells[0], key, text: cells.flatMap(({ text }) => text || []).join(', ') };
  };
  const names = [...new Set(pairs.map(({ term }) => nameOf(term)))];
  if (!comeRound(termsIn(lists))) {
    if (
      pairs.some(
        ({ term }) => !ownText(term) && term.children.filter(({ size }) => size).length > 1,
      )
    ) {
      return readCards(pairs.map(asCard));
    }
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
