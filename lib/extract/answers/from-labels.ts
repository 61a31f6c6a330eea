/** A value that stands beside its label, or in a field of a form. */
import type { Asking } from '../../language/asking';
import { isSearchBox } from '../../language/controls';
import { says } from '../../language/lexicon';
import type { Labelled } from '../../protocol/facts';
import { isField } from '../../protocol/row-kinds';
import { bearsOut, hasWord, isItsPlace, speaksOfSort } from './context';
import type { Answer, Contents } from './finding';
import { answersWith, fitLabel, isBlank, isSaid, type LabelFit, telling, without } from './labels';

const COUNTED = /^(\d[\d,.]*) (\p{L}[\p{L} ]{1,40})$/u;
const LINES_OF_A_HEAD = 4;
const WEAKNESS = 1.5;

/** A filter's field says what is looked for, and not what is so. */
function fieldsOf({ page }: Contents): Labelled[] {
  return page.rows.flatMap((row) => {
    const { name, value, facts } = row;
    const isFilter =
      isSearchBox(row) || facts.form?.search || facts.form?.method === 'get' || facts.column;
    const isKept =
      isField(row) && !facts.secret && !isFilter && value !== '' && !value.endsWith('…');
    const under = [facts.form?.title, facts.group].flatMap((each) => each ?? []);
    return isKept ? { label: name.replace(/[\s:*]+$/, ''), text: value, under, isWeak: true } : [];
  });
}

/** A tile's or a tab's figure counts what the question does, and is not that of some section. */
function isCountOf({ text, isWeak }: Labelled, fit: LabelFit, { focus }: Asking): boolean {
  // "Inbox 3" may count anything that is in it.
  const isPlace =
    isWeak && fit.used.some(({ lead }) => lead === 'in') && without(focus, fit.used)[0];
  return !isPlace && (fit.isOwn || !isWeak) && /^\d[\d\s.,:]*\D{0,12}$/.test(text);
}

function answerOf(
  fact: Labelled,
  heads: string[],
  asking: Asking,
  contents: Contents,
): Answer | [] {
  const { label, text, under, isWeak } = fact;
  const { words, counts, focus, work } = asking;
  const fit = fitLabel(label, asking, (term) => speaksOfSort(term, contents, heads));
  if (!fit || isBlank(text) || !answersWith(text, fit, asking)) {
    return [];
  }
  // "Spent time: 5 hours" has the question's unit, and "Hours: 12" above a list is its total.
  const units = counts ? focus.filter((word) => hasWord(text, word)) : [];
  const summed =
    work?.kind === 'sum' && contents.isStart && !isWeak && /\d/.test(text) ? work.words : [];
  const subject = without(words, fit.used, units, summed);
  const isAside = under.some(
    (heading) =>
      !heads.includes(heading) &&
      !telling(heading).some((term) => words.some((word) => isSaid(word, term))),
  );
  const isCount =
    isCountOf(fact, fit, asking) && (units.length > 0 || !isAside || contents.isStart);
  const isPlaced = isItsPlace(
    counts ? subject.filter(({ isName }) => isName) : subject,
    asking,
    contents,
  );
  const score = fit.score - (isWeak ? WEAKNESS : 0) - (isAside ? 0.05 : 0);
  return (isCount || !counts) &&
    isPlaced &&
    bearsOut(subject, asking, [...heads, ...under], contents)
    ? { kind: 'answer', text, parts: [label, text], score }
    : [];
}

export function fromLabels(asking: Asking, contents: Contents): Answer[] {
  return contents.frames.flatMap(({ heads, labelled, passages }, frame) => {
    const figures = passages.flatMap(({ text, under }) => {
      const [, figure = '', label] = (asking.counts && COUNTED.exec(text)) || [];
      return label ? { label, text: figure, under, isWeak: true } : [];
    });
    const all = [...labelled, ...figures, ...(frame === 0 ? fieldsOf(contents) : [])];
    const [name, other] = new Set(
      all.flatMap(({ label, text }) => (says('titleColumn', label) ? text : [])),
    );
    // A record's pane may have its name in no heading.
    const lines =
      contents.isOpened && heads.length === 0
        ? passages.slice(0, LINES_OF_A_HEAD).map(({ text }) => text)
        : [];
    const names = [...heads, ...(name && !other ? [name] : []), ...lines];
    return all.flatMap((fact) => answerOf(fact, names, asking, contents));
  });
}
