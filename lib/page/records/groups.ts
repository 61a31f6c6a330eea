/** The headings over parts of one list, such as the columns of a board. */
import { textsIn } from './repeats';
import { isWithin, lineage, ownText, type Shown } from './shown';

const LONGEST_NAME = 40;

/** Its first words, without the count that may follow them. */
export function groupName(heading: Shown | undefined): string | undefined {
  const texts = heading ? textsIn(heading).map(ownText) : [];
  const name = texts.find((text) => /\p{L}/u.test(text))?.replace(/\s*\(\d+\)$/, '');
  return name && name.length <= LONGEST_NAME ? name : undefined;
}

/** For each parent of some records, the heading of the box that holds no other such parent. */
export function groupsOf(nodes: Shown[]): Map<Shown | undefined, string | undefined> {
  const firsts = new Map(nodes.toReversed().map((node) => [node.parent, node]));
  const all = firsts.size > 1 ? [...firsts.values()] : [];
  return new Map(
    all.map((first) => {
      const box = lineage(first.parent).findLast((each) =>
        all.every((other) => other === first || !isWithin(other, each)),
      );
      const before = box ? textsIn(box).filter(({ end }) => end < first.order) : [];
      return [first.parent, before.map(groupName).find(Boolean)];
    }),
  );
}
