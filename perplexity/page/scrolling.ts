import { nextFrame } from '../../lib/page/dom/task';
import { all, around, first } from './find';
import { locate, proseOf, questions, type Wanted } from './turns';

/** Below the bound that the worker puts on a call. */
const LONGEST_SEEK_MS = 10_000;
const LONGEST_MOUNT_MS = 2000;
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

export function isLong(): boolean {
  const scroller = container() ?? document.documentElement;
  return scroller.scrollHeight > scroller.clientHeight + SLACK_PX;
}

/** Waits until the page has heard of a scroll, which takes a frame, and has drawn turns for it. */
async function mounted(): Promise<void> {
  const deadline = performance.now() + LONGEST_MOUNT_MS;
  let isHeard = false;
  const hear = () => {
    isHeard = true;
  };
  document.addEventListener('scroll', hear, { capture: true, once: true });
  const blocks = () => [...all('question', document), ...all('answerBlock', document)];
  const isNear = (block: Element) => {
    const { top, bottom } = block.getBoundingClientRect();
    return bottom > -innerHeight / 2 && top < innerHeight;
  };
  while (!(isHeard && blocks().some(isNear)) && performance.now() < deadline) {
    await nextFrame();
  }
  document.removeEventListener('scroll', hear, true);
  await nextFrame();
  await nextFrame();
}

/** A thread keeps only the turns near the viewport in the DOM. This scrolls until `isThere` holds. */
async function scrollUntil(isThere: () => boolean, isPast: () => boolean): Promise<Scrolled> {
  const scroller = container() ?? document.documentElement;
  const deadline = performance.now() + LONGEST_SEEK_MS;
  let rounds = 0;
  const moveTo = async (top: number) => {
    const before = scroller.scrollTop;
    scroller.scrollTo({ top, behavior: 'instant' });
    const moved = Math.abs(scroller.scrollTop - before) > SLACK_PX;
    if (moved) {
      await mounted();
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

let lastSeek: Promise<unknown> = Promise.resolve();

/** One at a time, or the second would take the first's scroll, not yet drawn, for the thread's end. */
function seek(isThere: () => boolean, isPast: () => boolean): Promise<Scrolled> {
  const next = lastSeek.then(() => scrollUntil(isThere, isPast));
  lastSeek = next.catch(() => undefined);
  return next;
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
  const range = locate(wanted);
  if (range && proseOf(range).length > 0) {
    return report(0, true);
  }
  return seek(
    () => locate(wanted) !== undefined,
    () => questions().some((each) => each.position <= wanted.after),
  );
}
