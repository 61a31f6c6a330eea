const nothing = () => {};

/**
 * Timers, idle callbacks and frame requests are numbered in sequence, in one series for the page and
 * the content script. A gap between two of ours is therefore one of the page's. The returned function
 * tells whether the page has put work off until later, or asked for a frame, since this call.
 */
export function markSchedule(): () => { later: boolean; frame: boolean } {
  const before = nextIds();
  const running = new Set(scriptedAnimations());
  return () => {
    const after = nextIds();
    const wasUsed = (series: keyof typeof before) => after[series] - before[series] > 1;
    const animates = scriptedAnimations().some((animation) => !running.has(animation));
    return { later: wasUsed('timer') || wasUsed('idle') || animates, frame: wasUsed('frame') };
  };
}

function nextIds(): { timer: number; idle: number; frame: number } {
  const timer = window.setTimeout(nothing);
  const idle = requestIdleCallback(nothing);
  const frame = requestAnimationFrame(nothing);
  clearTimeout(timer);
  cancelIdleCallback(idle);
  cancelAnimationFrame(frame);
  return { timer, idle, frame };
}

/** One that a script starts changes no attribute, and the script often acts when it ends. */
function scriptedAnimations(): Animation[] {
  return document
    .getAnimations()
    .filter((each) => !(each instanceof CSSAnimation || each instanceof CSSTransition));
}
