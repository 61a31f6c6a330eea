import { nextFrame, nextTask } from '../dom/task';
import { CONTROL_SELECTOR } from '../see/roles';
import type { Watcher } from './watcher';

const STILL_TASKS = 2;
const MAX_TASKS = 20;
const LONGEST_ENTRANCE_MS = 700;
const MOVES =
  /opacity|transform|translate|scale|visibility|height|width|left|right|top|bottom|margin|clip/i;

/** Waits for the page to draw. True while an animation is still moving something. */
export async function calm(watcher: Watcher): Promise<boolean> {
  if (watcher.act?.wantsFrame) {
    watcher.act.wantsFrame = false;
    await nextFrame();
  }
  for (let still = 0, tasks = 0; still < STILL_TASKS && tasks < MAX_TASKS; tasks++) {
    const { version } = watcher;
    await nextTask();
    watcher.flush();
    still = watcher.version === version ? still + 1 : 0;
  }
  const isRestyling = watcher.act !== undefined && (await watcher.isRestyling());
  return isRestyling || document.getAnimations().some(movesControls);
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
