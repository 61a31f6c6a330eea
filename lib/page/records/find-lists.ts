import { readCards } from './card-records';
import { comeRound, readDefinitions, termsIn } from './definition-records';
import { lineAbove } from './field-names';
import {
  cohesionOf,
  isHeaderLine,
  isLayout,
  itemsOf,
  onlyGroups,
  type Pattern,
  pathOf,
  patternsIn,
} from './repeats';
import { sheetsIn } from './sheets';
import { findIn, isWithin, lineage, type Shown } from './shown';
import { withNamesBeside } from './side-by-side';
import { isTable, type Records, readTable } from './table-records';

/** How to find a list again. `nth` counts among its like; without it they are all one list. */
export type Recipe = { nth?: number } & (
  | { type: 'table'; headers: string }
  | { type: 'definitions' }
  | { type: 'cards'; pattern: Pattern }
);

export interface List {
  recipe: Recipe;
  root: Shown;
  nodes: Shown[];
  /** How much its markup says that it is a list. */
  weight: number;
  read(): Records;
}

/** Below it, the items are too unlike each other to be records. */
const LEAST_WEIGHT = 0.15;

function holdsCard({ children }: Shown): boolean {
  const worded = children.filter(({ size }) => size > 0);
  return worded.length > 2 || worded.filter(({ isInline }) => !isInline).length > 1;
}

function tablesIn(all: Shown[]): List[] {
  const seen: string[] = [];
  const tables = all.filter(isTable);
  const read = tables.map((root, at) => readTable(root, tables[at - 1]));
  const sheets = sheetsIn(tables, read);
  return read.flatMap((own, at): List[] => {
    const sheet = sheets.find(({ nodes }) => nodes.includes(tables[at] as Shown));
    if (sheet) {
      const { nodes, root, records } = sheet;
      const headers = records.fields.map(({ label }) => label).join('|');
      const recipe = { type: 'table', headers, nth: 0 } as const;
      return nodes[0] === tables[at]
        ? [{ recipe, root, nodes, weight: 2, read: () => records }]
        : [];
    }
    const [root, records] = [tables[at] as Shown, withNamesBeside(own, read)];
    const labels = own.fields.map(({ label }) => label);
    const isHeaded = labels.some(Boolean);
    const nodes = records.items.map(({ node }) => node);
    // With no headers, a table may only lay out a page, or each record's card.
    const laysOut = () =>
      findIn(root, isTable).length > 0 || nodes.some((row) => row.children.some(holdsCard));
    if (!isHeaded && laysOut()) {
      return [];
    }
    const headers = labels.join('|');
    const nth = seen.filter((each) => each === headers).length;
    seen.push(headers);
    const recipe = { type: 'table', headers, nth } as const;
    return [{ recipe, root, nodes, weight: isHeaded ? 4 : 1.5, read: () => records }];
  });
}

/** Those that stand side by side, as under a heading for each day, are one list. */
function definitionsIn(all: Shown[]): List[] {
  const groups = Map.groupBy(
    all.filter(({ tag }) => tag === 'dl'),
    ({ parent }) => parent,
  );
  return [...groups].flatMap(([parent, lists], nth) => {
    const root = lists.length > 1 ? parent : lists[0];
    const records = readDefinitions(lists);
    const nodes = lists.flatMap((list) => findIn(list, ({ tag }) => tag === 'dd'));
    const recipe = { type: 'definitions', nth } as const;
    return root ? [{ recipe, root, nodes, weight: 1, read: () => records }] : [];
  });
}

function cards(parents: Shown[], pattern: Pattern, nth?: number): List | undefined {
  const chosen = nth === undefined ? parents : parents.slice(nth, nth + 1);
  const nodes = chosen.flatMap((parent) => itemsOf(parent, pattern));
  const root = lineage(chosen[0]).find((each) => chosen.every((one) => isWithin(one, each)));
  if (!root) {
    return undefined;
  }
  const header =
    [...root.children, ...(root.parent?.children ?? [])].find(isHeaderLine) ?? lineAbove(nodes);
  const isProse = pattern.tag === 'p' || nodes.every(({ isInline }) => isInline);
  const isGroups = pattern.tag === 'dl' && nodes.length > 1 && !comeRound(termsIn(nodes));
  const weight =
    isLayout(nodes) || isGroups ? 0 : cohesionOf(nodes, pattern) ** 2 * (isProse ? 0.2 : 1);
  const recipe = { type: 'cards', pattern, nth } as const;
  return { recipe, root, nodes, weight, read: () => readCards(nodes, header) };
}

function parentsByPath(all: Shown[]): Map<string, Shown[]> {
  return Map.groupBy(
    all.filter(({ size, children }) => size > 0 && children.length > 0),
    pathOf,
  );
}

function cardsIn(all: Shown[], tables: List[]): List[] {
  const byPath = parentsByPath(all);
  const taken = tables.flatMap(({ root, nodes }) => (isTable(root) ? root : nodes));
  const free = all.filter((node) => !taken.some((table) => isWithin(node, table)));
  const repeats = free.flatMap((parent) => patternsIn(parent).map((one) => ({ parent, one })));
  const lists: List[] = [];
  for (const { parent, one } of repeats) {
    const isOfRecord = ({ nodes, weight, root }: List) =>
      weight > 0.5 && nodes.length > 2 && parent !== root && isWithin(parent, root);
    if (lists.some((list) => isOfRecord(list) && list.nodes.some((n) => isWithin(parent, n)))) {
      continue;
    }
    const like = byPath.get(one.path) ?? [];
    const outer = cards(like, one, like.indexOf(parent));
    const first = outer?.nodes[0];
    const inner = repeats
      .filter((each) => first && isWithin(each.parent, first))
      .slice(0, 3)
      .map((each) => cards(byPath.get(each.one.path) ?? [], each.one))
      .find((each) => each && each.weight > 0.5 && onlyGroups(outer?.nodes ?? [], each.nodes));
    const list = inner ?? outer;
    lists.push(...(list && list.nodes.length > 0 && list.weight >= LEAST_WEIGHT ? [list] : []));
  }
  return lists;
}

export function findLists(all: Shown[]): List[] {
  const tables = tablesIn(all);
  return [...tables, ...definitionsIn(all), ...cardsIn(all, tables)];
}

export function findAgain(all: Shown[], recipe: Recipe): List | undefined {
  if (recipe.type === 'cards') {
    return cards(parentsByPath(all).get(recipe.pattern.path) ?? [], recipe.pattern, recipe.nth);
  }
  const lists = recipe.type === 'table' ? tablesIn(all) : definitionsIn(all);
  return lists.find((list) => JSON.stringify(list.recipe) === JSON.stringify(recipe));
}
