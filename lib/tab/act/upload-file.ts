import { browser } from 'wxt/browser';
import type { Effect } from '../../protocol/effects';
import type { ObservedRow } from '../../protocol/row';
import type { UploadFile } from '../../protocol/run';
import { unlessInterrupted } from '../link/interruptions';
import type { ElementRef } from '../see/row-numbers';
import { aimAt } from './aiming';
import type { Attempt } from './attempt';
import { climb } from './ladder';
import { accepted, Refused } from './refused';

/** As long as a click lets a page open a chooser. */
const CHOOSER_MS = 5000;
const LATE_CHOOSER_MS = 2000;
const LOOK_MS = 50;
/** Effects that only highlight a drop zone. They do not mean that the file was taken. */
const HOVER_EFFECTS: Effect[] = ['attribute', 'focus', 'scroll'];

/** Gives a file to an input, to the control that opens one's chooser, or to a place that takes drops. */
export async function uploadFile(
  attempt: Attempt,
  target: ElementRef,
  row: ObservedRow,
  file: UploadFile,
): Promise<void> {
  const beside = row.facts.part === 'attach';
  const offer = () => attempt.ask(target, 'offerFile', { id: target.id, file, beside });
  await aimAt(attempt, target);
  if (row.facts.type === 'file' || beside) {
    await attempt.arm(target);
    if (accepted(await attempt.send(1, offer)) === 'waiting') {
      throw new Refused('act.no-effect/no-file-input');
    }
  } else {
    await offer();
    const chosen = row.ops.includes('CLICK') && (await giveToChooser(attempt, target));
    if (!chosen && !(await drop(attempt, target))) {
      throw new Refused('act.no-effect/file-not-taken');
    }
  }
  attempt.add('value');
  await attempt.settle();
}

async function giveToChooser(attempt: Attempt, target: ElementRef): Promise<boolean> {
  await browser.scripting.executeScript({
    target: { tabId: attempt.tab.id, documentIds: [target.link.documentId] },
    world: 'MAIN',
    func: surfaceChoosers,
    args: [CHOOSER_MS],
  });
  const isTaken = async () => {
    const taken = await attempt.ask(target, 'fileTaken', {}).catch(unlessInterrupted);
    if (taken === undefined) {
      throw new Refused('act.no-effect/file-unconfirmed');
    }
    return accepted(taken);
  };
  await climb(attempt, target, { gesture: 'click', once: true, worked: isTaken });
  if (await isTaken()) {
    return true;
  }
  const { deferred } = await attempt.settle();
  const deadline = performance.now() + (deferred ? LATE_CHOOSER_MS : 0);
  while (!(await isTaken()) && performance.now() < deadline) {
    await attempt.tab.waiter.pause(LOOK_MS, attempt.signal);
  }
  return isTaken();
}

/** Many pages cancel every drop, only to keep Chrome from opening the file, so an effect is asked for. */
async function drop(attempt: Attempt, target: ElementRef): Promise<boolean> {
  await attempt.arm(target);
  if ((await attempt.send(2, () => attempt.ask(target, 'dropFile', {}))) === false) {
    return false;
  }
  const shows = ({ effects }: { effects: Effect[] }) =>
    effects.some((each) => !HOVER_EFFECTS.includes(each));
  if (shows(await attempt.verdict()) || shows(await attempt.settle())) {
    return true;
  }
  // The page may still be reading the file.
  await attempt.nextChange(LATE_CHOOSER_MS);
  return shows(await attempt.settle());
}

/**
 * Runs in the page's world. A content script cannot hear the click of an input that is not in the
 * document, nor `showPicker`, so for a moment both are turned into a click that it can hear.
 */
function surfaceChoosers(ms: number): void {
  const { prototype } = HTMLInputElement;
  // An earlier upload's stand-ins are withdrawn first, or its timer would take these away.
  dispatchEvent(new Event('jevw-choosers'));
  const { click, dispatchEvent: dispatch, showPicker } = prototype;
  prototype.click = function (this: HTMLInputElement) {
    if (this.type !== 'file' || this.isConnected) {
      return click.call(this);
    }
    const { parentNode, nextSibling } = this;
    document.documentElement.append(this);
    click.call(this);
    this.remove();
    parentNode?.insertBefore(this, nextSibling);
  };
  prototype.dispatchEvent = function (this: HTMLInputElement, event: Event) {
    if (this.type !== 'file' || event.type !== 'click') {
      return dispatch.call(this, event);
    }
    // The page's own event may be one that cannot be cancelled.
    this.click();
    return true;
  };
  prototype.showPicker = function (this: HTMLInputElement) {
    return this.type === 'file' ? this.click() : showPicker.call(this);
  };
  const restore = () => {
    clearTimeout(timer);
    removeEventListener('jevw-choosers', restore);
    Reflect.deleteProperty(prototype, 'click');
    Reflect.deleteProperty(prototype, 'dispatchEvent');
    prototype.showPicker = showPicker;
  };
  const timer = setTimeout(restore, ms);
  addEventListener('jevw-choosers', restore);
}
