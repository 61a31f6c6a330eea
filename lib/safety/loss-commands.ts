import type { ObservedRow } from '../protocol/row';
import { anywhere, leading, normalise } from './phrases';

/** These verbs are everyday nouns and adjectives too, so they count only where they lead a command. */
const LOSES = leading(
  '(?:(?:yes|force|permanently|confirm) )?(?:drop|truncate|empty|flush|prune|shred|kill|overwrite|roll ?back|revert)',
);
const OTHER_SENSES = anywhere(
  '^drop (?:down|up|off|in|by|us|me|a|an|your|it|zone|area|target|ship\\p{L}*|shadow|caps?|pin|rate|files?|images?|photos?)',
  '^drop .*(?:here|to upload|to import|to attach|browse|or click)',
  '^empty (?:state|project|page|document|file|template|notebook|line|cells?|values?|only)',
  '^truncate (?:long )?(?:text|lines|labels|titles|names)|^flush (?:left|right)|filters?|search|selection',
);
/** A link is more often a title than a command: "Drop earrings". */
const LONGEST_LINK_WORDS = 1;

/** Whether a button, menu item or link commands a loss by a verb that has harmless senses as well. */
export function commandsLoss({ role, name, facts }: ObservedRow): boolean {
  return [name, facts.text ?? ''].map(normalise).some((words) => {
    const isCommand =
      role === 'link'
        ? words.split(' ').length <= LONGEST_LINK_WORDS
        : /^(?:button|menuitem)$/.test(role);
    return isCommand && LOSES.test(words) && !OTHER_SENSES.test(words);
  });
}
