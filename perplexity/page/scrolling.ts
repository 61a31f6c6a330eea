import { nextFrame } from '../../lib/page/dom/task';
import { all, around, first } from './find';
import { locate, proseOf, questions, type Wanted } from './turns';

/** Below the bound that the worker puts on a call. */
const LONGEST_SEEK_MS = 10_000;
const FRAMES_TO_MOUNT = 3;
const SLACK_PX = 4;

export interface Scrolled {
  settled: boolean;
  rounds: number;
  container: boolean;
  prose: number;
}

function container(): HTMLElement | undefined {
  const anchor = first('question', document) ?? first('answerBlock', document);
  return around('scroller', anchor) ?? first('scroller', document.querySelector('main'));
}

/** A thread keeps only the turns near the viewport in the DOM. This scrolls until `isThere` holds. */
async function seek(isThere: () => boolean, isPast: () => boolean): Promise<Scrolled> {
  const scroller = container() ?? document.documentElement;
  const deadline = performance.now() + LONGEST_SEEK_MS;
  let rounds = 0;
  const moveTo = async (top: number) => {
    const before = scroller.scrollTop;
    scroller.scrollTo({ top, behavior: 'instant' });
    const moved = Math.abs(scroller.scrollTop - before) > SLACK_PX;
    for (let frame = 0; moved && frame < FRAMES_TO_MOUNT; frame++) {
      await nextFrame();
    }
    rounds += Number(moved);
    return moved && performance.now() < deadline;
  };
  // Turns that mount at the end make the thread longer.
  let isMoving = true;
  while (isMoving) {
    isMoving = await moveTo(scroller.scrollHeight);
  }
  isMoving = true;
  while (isMoving && !isThere() && !isPast()) {
    isMoving = await moveTo(scroller.scrollTop - scroller.clientHeight * 0.8);
  }
  return report(rounds, performance.now() < deadline);
}

function report(rounds: number, settled: boolean): Scrolled {
  const prose = all('prose', document).length;
  return { settled, rounds, container: container() !== undefined, prose };
}

export function revealLast(): Promise<Scrolled> {
  return seek(
    () => questions().length > 0,
    () => false,
  );
}

export async function reveal(wanted: Wanted): Promise<Scrolled> {
  const stretch = locate(wanted);
  if (stretch && proseOf(stretch).length > 0) {
    return report(0, true);
  }
  return seek(
    () => locate(wanted) !== undefined,
    () => questions().some((each) => each.numbered && each.position <= wanted.after),
  );
}
