import { remember } from '../remember';
import { begins, contains, isWord, leading, says, without } from './lexicon';
import { TEXTS_KEPT, terms } from './terms';

export function hasPrice(text: string): boolean {
  return (
    contains('price', text.replace(/\d(?=\p{L})/gu, '$& ')) || /\p{Sc} ?\d|\d ?\p{Sc}/u.test(text)
  );
}

/** What a label says that its control does. The rest of the engine goes by this, and not by the words. */
export const meaningOfLabel = remember(TEXTS_KEPT, (label) => {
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
    /** Somewhere in it are words that destroy or spend. */
    irreversible,
    /** It begins with them, so it is a command and not a title. */
    commandsIrreversible: commandsDeletion || (irreversible && spends),
    commandsDeletion,
    /** It begins with a verb of loss that has harmless senses too, such as "drop". */
    commandsLoss: begins('loses', label) && !begins('losesNothing', label),
    assents: begins('assent', label),
    declines,
  };
});

export function isNegative(words: readonly string[]): boolean {
  const undoes = (word: string) =>
    isWord(/^(?:un|dis|de)(.{3,})/.exec(word)?.[1], 'command', 'affirms');
  return contains('opposite', words) || words.some(undoes);
}

/** What stands in brackets explains a label and does not turn it round, unless that is all it does: "(off)". */
export function withoutNotes(label: string): string {
  return label.replace(/\(.*?\)/g, (note) => (says('opposite', terms(note)) ? note : ''));
}

/** The answer to a browser's dialog that these words give, as "OK" does. */
export function dialogAnswerIn(words: string): 'accept' | 'dismiss' | undefined {
  const said = without('article', words);
  return begins('agrees', said) ? 'accept' : begins('refuses', said) ? 'dismiss' : undefined;
}
