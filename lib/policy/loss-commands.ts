import type { ObservedRow } from '../protocol/row';
import { navigates } from './labels';
import { anywhere, leading, normalise } from './phrases';

/** These verbs are everyday nouns and adjectives too, so they count only where they lead a command. */
const LOSES = leading(
  '(?:(?:yes|force|permanently|confirm) )?(?:drop|truncate|empty|flush|prune|shred|kill|overwrite|roll ?back|revert)',
);
const OTHER_SENSES = anywhere(
  '^drop (?:down|up|off|in|by|us|me|a|an|your|it|zone|area|target|ship\\p{L}*|shadow|caps?|pin|rate|files?|images?|photos?)',
  '^drop .*(?:here|to upload|to import|to attach|browse|or click)',
  '^empty (?:state|project|page|document|file|template|notebook|line|cells?|values?|only)',
  '^truncate (?:long )?(?:text|lines|labels|titles|names)|^flush (?:left|right)',
  '^\\p{L}+ (?:(?:all|the) )?(?:filters?|search(?: box| field)?|selection)$',
);
const LONGEST_COMMAND_WORDS = 3;

export function isLossCommand(label: string): boolean {
  const words = normalise(label);
  return LOSES.test(words) && !OTHER_SENSES.test(words);
}

/** Whether a control commands a loss by a verb that has harmless senses as well. */
export function commandsLoss(control: ObservedRow): boolean {
  const { role, name, facts } = control;
  return [name, facts.text ?? ''].filter(isLossCommand).some((label) => {
    const [verb = '', ...rest] = normalise(label).split(' ');
    // A link that leads somewhere is more often a title than a command: "Drop earrings".
    if (role === 'link' && navigates(control)) {
      return rest.length === 0 || new RegExp(`[?&/=]${verb}[=/&?]`).test(`${facts.href}/`);
    }
    const isPlain = role === 'link' || role === 'generic';
    return isPlain ? rest.length < LONGEST_COMMAND_WORDS : /^(?:button|menuitem)$/.test(role);
  });
}
