import { showsQuestion } from '../protocol/same-question';
import type { Turn } from '../protocol/shapes';
import { composer } from './composer';
import { all, around, first, precedes, textOf } from './find';
import { ATTRIBUTES, type Name } from './selectors';

export type Wanted = Pick<Turn, 'question' | 'after' | 'repeats'>;

export interface Question {
  element: HTMLElement;
  text: string;
  position: number;
}

/** Questions and answers are a flat run of blocks, so a turn is a stretch of the document. */
export interface TurnRange {
  start: HTMLElement;
  next: HTMLElement | undefined;
  text: string;
  position: number;
}

/** Where turns have no numbers, the empty boxes of those that left the DOM keep the count steady. */
function unmountedBefore(question: HTMLElement): number {
  const isBlock = (box: HTMLElement) =>
    precedes(box, question) && !around('answerBlock', box) && !around('question', box);
  return Math.ceil(all('unmounted', around('scroller', question), isBlock).length / 2);
}

export function questions(): Question[] {
  return all('question', document).map((element, index) => {
    const entry = around('entry', element)?.getAttribute(ATTRIBUTES.position);
    const copy = (first('questionText', element) ?? element).cloneNode(true) as HTMLElement;
    for (const chrome of copy.querySelectorAll('button, figcaption')) {
      chrome.remove();
    }
    const text = textOf(copy);
    return { element, text, position: entry ? Number(entry) : index + unmountedBefore(element) };
  });
}

/** A long answer can push its own question out of a virtualised thread, so its block is kept. */
let kept: (TurnRange & { key: string }) | undefined;

export function locate(wanted: Wanted): TurnRange | undefined {
  const asked = questions();
  const key = JSON.stringify([location.pathname, wanted.question, wanted.after]);
  const ours = asked.find(
    (each) => each.position > wanted.after && showsQuestion(each.text, wanted.question),
  );
  if (ours) {
    const next = asked[asked.indexOf(ours) + 1]?.element;
    const range = { start: ours.element, next, text: ours.text, position: ours.position };
    const [block] = within(range, 'answerBlock');
    kept = block && { ...range, start: block, key };
    return range;
  }
  const next = asked[0]?.element;
  const holds =
    kept?.key === key && kept.start.isConnected && (!next || precedes(kept.start, next));
  return holds && kept ? { ...kept, next } : undefined;
}

/** Whether it is in the turn, and no part of its question or of the page around the thread. */
export function isInAnswer({ start, next }: TurnRange, element: HTMLElement): boolean {
  return (
    (element === start || precedes(start, element)) &&
    (!next || precedes(element, next)) &&
    !around('question', element) &&
    !around('sourcesPane', element) &&
    !around('notice', element) &&
    !composer()?.contains(element)
  );
}

export function within(range: TurnRange, name: Name): HTMLElement[] {
  return all(name, document, (element) => isInAnswer(range, element));
}

/** The answer's text, which may be in several blocks. Progress notes outside them are left out. */
export function proseOf(range: TurnRange): HTMLElement[] {
  const blocks = within(range, 'answerBlock');
  if (blocks.length > 0) {
    return blocks.flatMap((block) => all('prose', block));
  }
  return within(range, 'prose').filter((prose) => !around('entry', prose));
}

/** Names the last turn that is in the DOM. */
export function lastShown(): Wanted | undefined {
  const last = questions().at(-1);
  return last && { question: last.text, after: last.position - 1 };
}

/** Names the turn that this question would make, if it were sent now. */
export function nextTurn(question: string): Wanted {
  const last = questions().at(-1);
  const repeats = last !== undefined && showsQuestion(last.text, question);
  return { question, after: last?.position ?? -1, repeats };
}
