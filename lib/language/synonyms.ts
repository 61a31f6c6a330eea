import { entriesOf } from './lexicon';
import { keyOf } from './terms';

/** Lexicons add to a group by beginning it with the same English word. */
const byHead = new Map<string, string[]>();
for (const entry of entriesOf('synonyms')) {
  const [head = '', ...others] = entry.split('=').map(keyOf);
  byHead.set(head, [...(byHead.get(head) ?? [head]), ...others]);
}
const GROUPS = [...byHead.values()];
const GROUP_OF = new Map(GROUPS.toReversed().flatMap((group) => group.map((key) => [key, group])));

/** The keys of the labels that mean the same. "Login" is in two groups, and belongs to the first. */
export function synonymsOf(key: string): string[] {
  return GROUP_OF.get(key) ?? [];
}

/** The groups of which a member stands somewhere in these letters. */
export function synonymGroupsIn(letters: string): string[][] {
  return GROUPS.filter((group) => group.some((key) => letters.includes(key)));
}
