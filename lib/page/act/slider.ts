import { nextTask } from '../dom/task';
import type { Watcher } from '../watch/watcher';
import { fireKey } from './keyboard';
import { namedKey } from './keys';

const MAX_STEPS = 2000;

/** A slider that is not an input has only its arrow keys in common with others. */
export async function slide(slider: Element, wanted: number, watcher: Watcher): Promise<void> {
  const gap = () => wanted - Number(slider.ariaValueNow);
  const isUpright = slider.ariaOrientation === 'vertical' || slider.role === 'spinbutton';
  const [less, more] = isUpright ? ['ArrowDown', 'ArrowUp'] : ['ArrowLeft', 'ArrowRight'];

  /** Holds a key down while it helps: pages save on its release. */
  async function hold(name: string): Promise<void> {
    const key = namedKey(name);
    let before = Number.POSITIVE_INFINITY;
    for (let steps = 0; steps < MAX_STEPS && gap() !== 0 && Math.abs(gap()) < before; steps++) {
      before = Math.abs(gap());
      await watcher.cause(() => fireKey(slider, 'keydown', key));
      await nextTask();
    }
    await watcher.cause(() => fireKey(slider, 'keyup', key));
  }

  // The second key serves a slider that runs from right to left.
  for (const name of gap() > 0 ? [more, less] : [less, more]) {
    if (gap() !== 0) {
      await hold(name);
    }
  }
}
