import { entriesOf } from './lexicon';
import { keyOf } from './terms';

/** Lexicons add to a group by beginning it with the same English word. */
const byHead = new Map<string, string[]>();
for (const entry of entriesOf('synonyms')) {
  const [head = '', ...others] = entry.split('=').map(keyOf);
  byHead.set(head, [...(byHead.get(head) ?? [head]), ...others]);
}
const GROUPS = [...byHead.values()].reverse();
const GROUP_OF = new Map(GROUPS.flatMap((group) => group.map((key) => [key, group])));

/** The keys of the labels that mean the same. "Login" is in two groups, and belongs to the first. */
export function synonymsOf(key: string): string[] {
  return GROUP_OF.get(key) ?? [];
}
