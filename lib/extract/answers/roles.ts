/** Who does what to whom: "Ann reports to Bob" does not say who reports to Ann. */
import type { Asking, Word } from '../../language/asking';
import { isWord } from '../../language/lexicon';
import { terms } from '../../language/terms';
import { isParticiple } from '../../language/word-roots';
import { isSaid } from './labels';

/** Undefined if the words lack either. */
function isDoneBy(name: Word, verb: Word, said: readonly string[]): boolean | undefined {
  const [who, at] = [said.indexOf(name.term), said.findIndex((term) => isSaid(verb, term))];
  if (who < 0 || at < 0) {
    return undefined;
  }
  const by = said.findIndex((term, place) => place > at && isWord(term, 'byWord'));
  const isPassive =
    isParticiple(said[at]) &&
    (by === at + 1 || said.slice(0, at).some((term) => isWord(term, 'copula')));
  return who < at ? !isPassive : by > 0 && by < who;
}

export function swapsRoles(sentence: string, { words, wants, terms: asked }: Asking): boolean {
  const name = words.find(({ isName }) => isName);
  const followsName = ({ at }: Word) => words.some((word) => word.isName && word.at === at - 1);
  const verb = words.find(
    (word) =>
      !word.isName &&
      ((word.at === 0 && wants === 'person') || (followsName(word) && isWord(asked[1], 'doing'))),
  );
  const [meant, told] = [asked, terms(sentence)].map(
    (said) => name && verb && isDoneBy(name, verb, said),
  );
  // "When does Gala start?" is answered by "Gala is started on Friday" too.
  const hasTwo =
    wants === 'person' || words.some((word) => word.isName && verb && word.at > verb.at);
  return hasTwo && told !== undefined && meant !== told;
}
