import { remember } from '../remember';
import { begins, contains, isWord, leading, without } from './lexicon';
import { TEXTS_KEPT, terms } from './terms';

/** What a label says that its control does. */
export interface LabelMeaning {
  commits: boolean;
  /** Somewhere in it are words that destroy or spend. */
  irreversible: boolean;
  /** It begins with them, so it is a command and not a title. */
  commandsIrreversible: boolean;
  commandsDeletion: boolean;
  /** It begins with a verb of loss that has harmless senses too, such as "drop". */
  commandsLoss: boolean;
  assents: boolean;
  declines: boolean;
  /** It is a no, or turns something off, as "Disable alerts" does. */
  negative: boolean;
}

export function hasPrice(text: string): boolean {
  const words = terms(text);
  const isNamed = words.some(
    (word, at) =>
      /^\d/.test(word) && isWord(word.replace(/^[\d.]+/, '') || words[at + 1], 'currency'),
  );
  return isNamed || /\p{Sc} ?\d|\d ?\p{Sc}/u.test(text);
}

/** Read once for each label. The rest of the engine goes by this, and not by the words. */
export const meaningOfLabel = remember(TEXTS_KEPT, (label): LabelMeaning => {
  const words = without('innocent', label);
  const declines = begins('declines', label);
  const commits = !declines && (contains('commits', label) || begins('commitsFirst', label));
  const isPriced = hasPrice(label) && !begins('spendsNothing', words);
  const irreversible =
    contains('destroys', words) ||
    contains('spends', words) ||
    (isPriced && (commits || contains('spendsAPrice', words)));
  const all = terms(label);
  const once = all.slice(leading('emphasis', all));
  const commands = [all, once, once.slice(leading('emphasis', once))];
  const commandsDeletion = irreversible && commands.some((each) => begins('destroys', each));
  const spends = commands.some((each) => begins('spends', each) || begins('spendsAPrice', each));
  return {
    commits,
    irreversible,
    commandsDeletion,
    commandsIrreversible: commandsDeletion || (irreversible && spends),
    commandsLoss: begins('loses', label) && !begins('losesNothing', label),
    assents: begins('assent', label),
    declines,
    negative: isNegative(all),
  };
});

export function isNegative(words: readonly string[]): boolean {
  const undoes = (word: string) =>
    isWord(/^(?:un|dis|de)(.{3,})/.exec(word)?.[1], 'command', 'affirms');
  return contains('opposite', words) || words.some(undoes);
}

/** The answer to a browser's dialog that these words give, as "OK" does. */
export function dialogAnswerIn(words: string): 'accept' | 'dismiss' | undefined {
  const said = without('article', words);
  return begins('agrees', said) ? 'accept' : begins('refuses', said) ? 'dismiss' : undefined;
}
