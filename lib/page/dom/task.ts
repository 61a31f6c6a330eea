/** Lets the page's queued tasks run. Unlike a timer, a message is not throttled in a hidden tab. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

const FRAME_BOUND_MS = 100;

let onFrameWanted: (() => void) | undefined;

/** Only the worker can have a tab that is not shown draw promptly. */
export function whenFrameIsWanted(listener: () => void): void {
  onFrameWanted = listener;
}

/** Waits until the next frame has been drawn. False if none came, as in a hidden or a busy tab. */
export async function nextFrame(): Promise<boolean> {
  let wasDrawn = false;
  if (document.visibilityState === 'visible') {
    onFrameWanted?.();
    wasDrawn = await new Promise((resolve) => {
      requestAnimationFrame(() => resolve(true));
      setTimeout(() => resolve(false), FRAME_BOUND_MS);
    });
  }
  await nextTask();
  return wasDrawn;
}

const SLICE_MS = 40;

/** For long work: await the returned function often, and it gives the page a turn when one is due. */
export function timeSlicer(): () => Promise<void> | undefined {
  let since = performance.now();
  return () => {
    if (performance.now() - since < SLICE_MS) {
      return undefined;
    }
    return nextTask().then(() => {
      since = performance.now();
    });
  };
}
