const nothing = () => {};

/**
 * Timers and frame requests are numbered in sequence, in one series for the page and the content
 * script. A gap between two of ours is therefore one of the page's. The returned function tells
 * whether the page has set a timer, or asked for a frame, since this call.
 */
export function markSchedule(): () => { timer: boolean; frame: boolean } {
  const before = nextIds();
  return () => {
    const after = nextIds();
    return { timer: after.timer - before.timer > 1, frame: after.frame - before.frame > 1 };
  };
}

function nextIds(): { timer: number; frame: number } {
  const timer = window.setTimeout(nothing);
  const frame = requestAnimationFrame(nothing);
  clearTimeout(timer);
  cancelAnimationFrame(frame);
  return { timer, frame };
}
