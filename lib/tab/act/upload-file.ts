import { browser } from 'wxt/browser';
import type { UploadFile } from '../../protocol/run';
import { unlessInterrupted } from '../link/interruptions';
import type { Address } from '../see/row-book';
import { aimAt } from './aiming';
import type { Attempt } from './attempt';
import { climb } from './ladder';
import { accepted, Refused } from './refused';

const CHOOSER_MS = 5000;

/** Gives a file to an input, to the control that opens one's chooser, or to a place that takes drops. */
export async function uploadFile(
  attempt: Attempt,
  target: Address,
  file: UploadFile,
  { isInput }: { isInput: boolean },
) {
  const offer = () => attempt.ask(target, 'offerFile', { id: target.id, file });
  if (isInput) {
    await aimAt(attempt, target);
    await attempt.arm(target);
    accepted(await attempt.send(1, offer));
  } else {
    await offer();
    await browser.scripting.executeScript({
      target: { tabId: attempt.tab.id, documentIds: [target.link.documentId] },
      world: 'MAIN',
      func: surfaceChoosers,
      args: [CHOOSER_MS],
    });
    const taken = async (final: boolean) =>
      accepted(
        (await attempt.ask(target, 'fileTaken', { final }).catch(unlessInterrupted)) ?? true,
      );
    await climb(attempt, target, { gesture: 'click', once: true, worked: () => taken(false) });
    await attempt.settle();
    if (!(await taken(true))) {
      throw new Refused('act.no-effect', 'It opened no file chooser, and takes no drops.');
    }
  }
  attempt.add('value');
  await attempt.settle();
}

/**
 * Runs in the page's world. A content script cannot hear the click of an input that is not in the
 * document, nor `showPicker`, so for a moment both are turned into a click that it can hear.
 */
function surfaceChoosers(ms: number): void {
  const { prototype } = HTMLInputElement;
  const { showPicker } = prototype;
  if (Object.hasOwn(prototype, 'click')) {
    return;
  }
  const { click } = HTMLElement.prototype;
  prototype.click = function (this: HTMLInputElement) {
    const lent = this.type === 'file' && !this.isConnected;
    if (lent) {
      document.documentElement.append(this);
    }
    click.call(this);
    if (lent) {
      this.remove();
    }
  };
  prototype.showPicker = function (this: HTMLInputElement) {
    return this.type === 'file' ? this.click() : showPicker.call(this);
  };
  setTimeout(() => {
    Reflect.deleteProperty(prototype, 'click');
    prototype.showPicker = showPicker;
  }, ms);
}
