/** A value that stands beside its label, or in a field of a form. */
import type { Asking } from '../../language/asking';
import { isSearchBox } from '../../language/controls';
import { says } from '../../language/lexicon';
import type { Labelled } from '../../protocol/facts';
import { isField } from '../../protocol/row-kinds';
import { bearsOut, speaksOfSort } from './context';
import type { Answer, Contents } from './finding';
import { answersWith, fitLabel, isBlank, isSaid, telling, without } from './labels';

const COUNTED = /^(\d[\d,.]*) (\p{L}[\p{L} ]{1,40})$/u;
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

export function fromLabels(asking: Asking, contents: Contents): Answer[] {
  const { words, counts } = asking;
  return contents.frames.flatMap(({ heads, labelled, passages }, frame) => {
    const figures = passages.flatMap(({ text, under }) => {
      const [, figure = '', label] = (counts && COUNTED.exec(text)) || [];
      return label ? { label, text: figure, under, isWeak: true } : [];
    });
    const all = [...labelled, ...figures, ...(frame === 0 ? fieldsOf(contents) : [])];
    const [name, other] = new Set(
      all.flatMap(({ label, text }) => (says('titleColumn', label) ? text : [])),
    );
    const names = name && !other ? [name] : [];
    return all.flatMap(({ label, text, under, isWeak }): Answer | [] => {
      const headings = [...heads, ...under, ...names];
      const isSort = (term: string) => speaksOfSort(term, contents, heads);
      const fit = fitLabel(label, asking, isSort);
      if (!fit || isBlank(text) || !answersWith(text, fit, asking)) {
        return [];
      }
      // "Inbox 3" may count anything that is in it.
      const isPlace =
        counts &&
        fit.used.some(({ lead }) => lead === 'in') &&
        !fit.used.some((word) => asking.focus.includes(word)) &&
        isWeak;
      const isCount = !counts || /^\D{0,3}\d[\d\s.,:]*\D{0,12}$/.test(text);
      const isAside = under.some(
        (heading) =>
          !heads.includes(heading) &&
          !telling(heading).some((term) => words.some((word) => isSaid(word, term))),
      );
      const score = fit.score - (isWeak ? WEAKNESS : 0) - (isAside ? 0.05 : 0);
      return isCount && !isPlace && bearsOut(without(words, fit.used), words, headings, contents)
        ? { kind: 'answer', text, parts: [label, text], score }
        : [];
    });
  });
}
