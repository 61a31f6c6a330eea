import { nextTask } from '../dom/task';
import type { Watcher } from '../watch/watcher';
import { fireKey } from './keyboard';
import { namedKey } from './keys';

const MAX_STEPS = 2000;

/** Moves a custom slider with the arrow keys, the only input that all of them accept. */
export async function slide(slider: Element, wanted: number, watcher: Watcher): Promise<void> {
  const gap = () => wanted - Number(slider.ariaValueNow);
  const isUpright = slider.ariaOrientation === 'vertical' || slider.role === 'spinbutton';
  const [less, more] = isUpright ? ['ArrowDown', 'ArrowUp'] : ['ArrowLeft', 'ArrowRight'];

  /** Holds the key down while the value gets closer, because pages save when it is released. */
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
