import { remember } from '../remember';
import { entriesOf } from './lexicon';
import { isAction, senseIndex } from './sense-index';
import { unitsOfGoal } from './senses';
import { keyOf, TEXTS_KEPT } from './terms';

/** Lexicons add to a group by beginning it with the same English word. */
const byHead = new Map<string, string[]>();
for (const entry of entriesOf('synonyms')) {
  const [head = '', ...others] = entry.split('=').map(keyOf);
  byHead.set(head, [...(byHead.get(head) ?? [head]), ...others]);
}
const GROUPS = [...byHead.values()].reverse();
const GROUP_OF = new Map(GROUPS.flatMap((group) => group.map((key) => [key, group])));

/**
 * The keys of the whole labels that stand for each other. "Login" is in two groups, and belongs to the
 * first. The gates and the proof take these few on trust, wherever a word stands.
 */
export function namesakesOf(key: string): string[] {
  return GROUP_OF.get(key) ?? [];
}

/** The keys of all the labels that a goal may mean by this one: "delete" for "scrap", but not the other way. */
export const synonymsOf = remember(TEXTS_KEPT, (key): string[] => {
  const [unit, more] = unitsOfGoal(key);
  const senses = (!more && unit?.senses) || [];
  const sources = senses.length > 0 ? ['labels', 'zh', 'undeclared'] : [];
  const meant = sources
    .flatMap((source) => [...senseIndex(source)])
    .filter(([, own]) => own.some((sense) => senses.includes(sense)));
  return [...new Set([...namesakesOf(key), ...meant.map(([label]) => keyOf(label))])];
});

/** Whether a word is known as a thing to do. That it has synonyms does not make it one. */
export function isKnownAction(key: string): boolean {
  const [unit, more] = unitsOfGoal(key);
  return !more && unit?.senses.some(isAction) === true;
}
