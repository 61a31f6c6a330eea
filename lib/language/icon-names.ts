import { isWord, spansOf, tableOf } from './lexicon';
import { namesakesOf } from './synonyms';
import { terms } from './terms';
import { isCapitalised, sourceOf, tokenise } from './tokens';

/** "The pencil next to Ann" as "Edit next to Ann": a label says what its icon does, and not what it shows. */
export function iconsAsCommands(name: string): string[] {
  const words = tokenise(name);
  const [start = 0, end = 0] = spansOf('picture', words)[0] ?? [];
  const picture = words.slice(start, end);
  const isIcon = start === 1 && isWord(words[0], 'article') && !picture.some(isCapitalised);
  const commands = isIcon ? tableOf('pictured').get(picture.at(-1)?.key ?? '') : undefined;
  const rest = words.slice(end + Number(isWord(words[end], 'icon', 'button', 'menu')));
  return commands?.split('/').map((command) => `${command} ${sourceOf(rest)}`.trim()) ?? [];
}

/** The words that the label of an icon with this name may have. */
export function wordsForIcon(name: string): string[] {
  const uses = (term: string) => terms(tableOf('iconUses').get(term) ?? '');
  return terms(name).flatMap((term) => [term, ...namesakesOf(term), ...uses(term)]);
}
