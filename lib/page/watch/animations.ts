import { nextFrame, nextTask } from '../dom/task';
import { CONTROL_SELECTOR } from '../see/roles';
import type { Watcher } from './watcher';

const STILL_TASKS = 2;
const MAX_TASKS = 20;
const LONGEST_ENTRANCE_MS = 700;
/** A framework holds what comes in at its unseen start for two frames, and then begins the transition. */
const ENTERING = '[class*="-enter-from"]';
const MOST_ENTRANCE_FRAMES = 3;
const OPAQUE = 0.9;
const SMALLEST_PX = 16;
const MOVES =
  /opacity|transform|translate|scale|visibility|height|width|left|right|top|bottom|margin|clip/i;

/** Waits for the page to draw. True while an animation is still moving something. */
export async function calm(watcher: Watcher, { afterReplies = false } = {}): Promise<boolean> {
  if (watcher.act?.takeWishForFrame(afterReplies)) {
    await nextFrame();
  }
  await stillTasks(watcher);
  for (
    let frames = 0;
    frames < MOST_ENTRANCE_FRAMES && document.querySelector(ENTERING);
    frames++
  ) {
    await nextFrame();
  }
  const running = moving();
  if (running.length > 0) {
    for (const entrance of running.filter(endsInView)) {
      entrance.finish();
    }
    // The page hears of an animation's end with the next frame.
    await nextFrame();
    await stillTasks(watcher);
  }
  const isRestyling = watcher.act !== undefined && (await watcher.isRestyling());
  return isRestyling || moving().length > 0;
}

async function stillTasks(watcher: Watcher): Promise<void> {
  for (let still = 0, tasks = 0; still < STILL_TASKS && tasks < MAX_TASKS; tasks++) {
    const { version } = watcher;
    await nextTask();
    watcher.flush();
    still = watcher.version === version ? still + 1 : 0;
  }
}

const moving = () => document.getAnimations().filter(movesControls);

/**
 * Such an animation need not be sat through. One that takes its element away is, because a timer of
 * the same length usually removes that.
 */
function endsInView(animation: Animation): boolean {
  const { effect, currentTime, playbackRate } = animation;
  const target = (effect as KeyframeEffect).target as Element;
  animation.currentTime = Number(effect?.getComputedTiming().endTime) - 1;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  const width = Math.min(right, innerWidth) - Math.max(left, 0);
  const height = Math.min(bottom, innerHeight) - Math.max(top, 0);
  const isOpaque = Number(getComputedStyle(target).opacity) > OPAQUE;
  animation.currentTime = currentTime;
  return playbackRate > 0 && isOpaque && Math.min(width, height) >= SMALLEST_PX;
}

function movesControls({ playState, effect }: Animation): boolean {
  if (playState !== 'running' || !(effect instanceof KeyframeEffect) || effect.pseudoElement) {
    return false;
  }
  const isBrief = Number(effect.getComputedTiming().endTime) <= LONGEST_ENTRANCE_MS;
  const properties = effect.getKeyframes().flatMap(Object.keys);
  return (
    isBrief &&
    properties.some((name) => MOVES.test(name)) &&
    Boolean(effect.target?.querySelector(CONTROL_SELECTOR))
  );
}
