/** A value that stands beside its label, or in a field of a form. */
import type { Asking } from '../../language/asking';
import { begins, contains, isWord, leading, says } from '../../language/lexicon';
import { speaksOf } from '../../language/records';
import { isPlural, keyOf, singular, terms } from '../../language/terms';
import { areKin, isParticiple } from '../../language/word-roots';
import type { FrameFacts } from '../../protocol/facts';
import { bearsOut, hasWord, isItsPlace, speaksOfSort } from './context';
import type { Answer, Contents, Stated } from './finding';
import { fitLabel, type LabelFit } from './fit-label';
import { answersWith, isBlank, plainKind, without } from './labels';
import { statedIn } from './stated-facts';
import { headingsAside, isNeighbours, isNotAskers, isSites } from './whose';

const LINES_OF_A_HEAD = 4;
const WEAKNESS = 1.5;
const WEAKNESS_OF_A_LINK = 2.5;

/** A tile's or a tab's figure counts what the question does, and is not that of some section. */
function isCountOf(
  { label, text, isWeak, source }: Stated,
  fit: LabelFit,
  { focus }: Asking,
): boolean {
  // "Inbox 3" may count anything that is in it.
  const isPlace =
    isWeak && fit.used.some(({ lead }) => lead === 'in') && without(focus, fit.used)[0];
  return (
    !isPlace &&
    (fit.isOwn || ((!isWeak || source === 'field') && plainKind(keyOf(label)) !== 'date')) &&
    /^\d[\d\s.,:]*\D{0,12}$/.test(text)
  );
}

/** "Branches 3" does not say which branch. */
function isBareCount({ label, text, source, isWeak }: Stated): boolean {
  const last = terms(label).at(-1) ?? '';
  const isFigure = isWeak === true && source !== 'field' && /^\d+$/.test(text);
  return source === 'count' || (isFigure && singular(last) !== last);
}

/** A reviewer has not reviewed what is "waiting for review". */
function isAwaited({ used }: LabelFit, { page }: Contents): boolean {
  const deeds = used.filter(({ term }) => isParticiple(term));
  const lines = deeds[0] ? page.text.split('\n').filter((line) => contains('awaited', line)) : [];
  return lines.some((line) =>
    terms(line).some((term) => deeds.some((deed) => areKin(deed.term, term))),
  );
}

const isOfOrigin = ({ used }: LabelFit) =>
  used.every(({ term }) => isWord(term, 'originating', 'stateField') || plainKind(term));

/** The texts that say what a frame is about. */
export function namesOf({ heads, passages }: FrameFacts, all: Stated[], contents: Contents) {
  const keys = all.filter(
    ({ label, text, isDraft }) => text && !isDraft && says('titleColumn', label),
  );
  const valuesOf = (facts: Stated[]) => [...new Set(facts.map(({ text }) => text))];
  const parts = valuesOf(all.filter(({ label }) => says('partOfName', label)));
  const named = keys.filter(({ label }) => says('nameLabel', label));
  // A page that was opened as a record's may be headed only "Show user", and name it in its fields.
  const own = contents.isOpened
    ? [...Map.groupBy(keys, ({ label }) => keyOf(label)).values()].map(valuesOf)
    : [valuesOf(keys), valuesOf(named)];
  const names = [
    ...own.filter(({ length }) => length === 1).flat(),
    ...(parts.length === 2 ? [parts.join(' ')] : []),
  ];
  // A record's pane may have its name in no heading.
  const lines =
    contents.isOpened && heads.length === 0
      ? passages.slice(0, LINES_OF_A_HEAD).map(({ text }) => text)
      : [];
  return [...heads, ...names, ...lines];
}

function answerOf(fact: Stated, heads: string[], asking: Asking, contents: Contents) {
  const { label, text, under, isWeak, source, parts = [label, text] } = fact;
  const { words, counts, focus, work } = asking;
  const isTotal = counts && begins('countLead', label) && isPlural(terms(label).at(-1) ?? '');
  const named = isTotal ? terms(label).slice(leading('countLead', label)).join(' ') : label;
  const fit = fitLabel(named, asking, (term) => speaksOfSort(term, contents, heads));
  const isLoose = fit?.isWider && ((isWeak && source !== 'field') || counts);
  if (
    !fit ||
    isLoose ||
    // A class that says "date" does not say what happened then.
    (source === 'markup' && !fit.isOwn && !isOfOrigin(fit)) ||
    // The "URL" on some tab of a project's settings is that of a webhook, or the like.
    (contents.part === 'any' &&
      fit.used.length < 2 &&
      !label.includes(' ') &&
      !isPlural(keyOf(label))) ||
    (!fit.isOwn && isAwaited(fit, contents)) ||
    (fact.isDraft && (!contents.isStart || without(words, fit.used).length > 0)) ||
    (fact.isDraft && begins('readers', label) && !asking.isOwn) ||
    (isBareCount(fact) && !counts)
  ) {
    return [];
  }
  // "Spent time: 5 hours" has the question's unit, and "Hours: 12" above a list is its total.
  const units = counts ? focus.filter((word) => hasWord(text, word)) : [];
  const summed =
    work?.kind === 'sum' && contents.isStart && !isWeak && /\d/.test(text) ? work.words : [];
  const subject = without(words, fit.used, units, summed);
  const aside = headingsAside(under, heads, asking, contents);
  const isAside = aside.length > 0;
  // A byline, a figure or a link has no label to say whose it is, so its section does.
  const isBare = source !== undefined && source !== 'field';
  if (
    (!counts && isSites(fact.place, asking, contents)) ||
    isNotAskers(asking, contents) ||
    aside.some(
      (each) =>
        contains('otherRecords', each) ||
        isNeighbours(each, label, asking, contents) ||
        (isBare && !contains('ownSection', each)),
    )
  ) {
    return [];
  }
  const isCount =
    isCountOf(fact, fit, asking) &&
    (units.length > 0 ||
      !isAside ||
      contents.isStart ||
      (source === 'field' && fit.used.length > 1));
  const isPlaced = isItsPlace(
    subject.filter(({ isName, isSpare }) => (counts ? isName : !isSpare)),
    asking,
    contents,
    source === 'field' && (fit.used.length > 1 || words.some(({ isSpare }) => isSpare)),
  );
  const isPagesCount =
    source === 'count' && fit.used.length > 1 && heads.some((head) => head.startsWith(label));
  const isUnsaid = source === 'link' || source === 'markup';
  const weakness = isUnsaid ? WEAKNESS_OF_A_LINK : isWeak && !fit.isWider ? WEAKNESS : 0;
  const score = fit.score - weakness - (isAside ? 0.05 : 0);
  const answer: Answer = { kind: 'answer', text, parts, score };
  // Under a record's name stand all of its values.
  const isRecords =
    fit.used.every(({ isName }) => isName) && subject.some((word) => hasWord(text, word));
  const isOthers =
    fact.sort !== undefined && !subject.every(({ term }) => speaksOf(fact.sort, term));
  const isEcho = fit.isOwn && (!isWeak || source === 'field') && says('loginField', label);
  const isValue =
    !isRecords &&
    !isOthers &&
    !isBlank(text) &&
    // Ann Adler's login may be "adler".
    answersWith(text, fit, isEcho ? { ...asking, words: [] } : asking) &&
    (isCount || !counts);
  return (isPlaced || isPagesCount) && bearsOut(subject, asking, [...heads, ...under], contents)
    ? { answer, isValue, isGuess: fit.isWider || isUnsaid }
    : [];
}

export function fromLabels(asking: Asking, contents: Contents): Answer[] {
  const found = contents.frames.flatMap((frame) => {
    const all = statedIn(frame, contents);
    const names = namesOf(frame, all, contents);
    return all.flatMap((fact) => answerOf(fact, names, asking, contents));
  });
  // Where "Email" is empty, "Billing email" is not what was asked for.
  const hasEmpty = found.some(({ answer, isGuess }) => !isGuess && isBlank(answer.text));
  return found.flatMap(({ answer, isValue, isGuess }) =>
    isValue && !(isGuess && hasEmpty) ? answer : [],
  );
}
