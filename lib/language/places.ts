import { isSameRow } from '../protocol/row-kinds';
import type { Observation } from '../protocol/snapshot';
import { addedLines, type StepRecord } from '../protocol/step-record';
import { isWord } from './lexicon';
import { hasRun, singular, terms } from './terms';

/** "Go to Settings" asks for nothing on the page whose title begins so. */
export function isTitleOf({ title }: Pick<Observation, 'title'>, words: string): boolean {
  const name = terms(words).filter((term) => !isWord(term, 'article', 'thing'));
  const [lead = ''] = title.split(/ [-–|·] |: /);
  const own = terms(lead.split('/').at(-1) ?? '').map(singular);
  return own.length === name.length && hasRun(own, name.map(singular));
}

/** A click on an item that also takes a double click has only selected it, unless something new now speaks of it. */
export function onlySelected(act: StepRecord, page: Observation): boolean {
  const { receipt, row, before } = act;
  return (
    receipt.op === 'CLICK' &&
    row?.ops.includes('DOUBLE_CLICK') === true &&
    before.url === page.url &&
    before.modal === page.modal &&
    page.rows.some((each) => isSameRow(each, row)) &&
    !addedLines(act, page).some(
      (line) => line.includes(row.name) || (line.length > 3 && row.name.includes(line)),
    )
  );
}
