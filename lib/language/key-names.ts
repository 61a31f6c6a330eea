import { isWord, tableOf } from './lexicon';
import { textOf, tokenise } from './tokens';

/** "ctrl+a" as PRESS takes it. Delete, Home and a letter are keys only when the words say so. */
export function keyNamed(words: string): string | undefined {
  const all = tokenise(words);
  const isCalledKey = all.length > 1 && isWord(all.at(-1)?.key, 'key');
  const start = Number(all.length > 1 && isWord(all[0]?.key, 'article') && all[0]?.key !== 'a');
  const chord = textOf(all.slice(start, isCalledKey ? -1 : undefined)).toLowerCase();
  const parts = chord.replace(/\s/g, '').split(/[+-](?=.)/);
  const last = parts.pop() ?? '';
  const modifiers = parts.map((part) => tableOf('modifierName').get(part));
  const isSaidToBe = (isCalledKey || parts.length > 0) && /^(?:.|delete|home|end)$/.test(last);
  const isOther = isSaidToBe || /^f\d\d?$/.test(last);
  const other = last.length > 1 ? last.charAt(0).toUpperCase() + last.slice(1) : last;
  const key = tableOf('keyName').get(last) ?? (isOther ? other : undefined);
  return key && !modifiers.includes(undefined) ? [...modifiers, key].join('+') : undefined;
}
