import { addedLines, did } from '../../protocol/step-record';
import type { Scene } from './move';

const MOST_WAITS = 3;

/** What the last act asked for has yet to be drawn: a form in a frame, or a page of which only the menus are there. */
export function isArriving({ page, acts, tried }: Scene): boolean {
  const last = acts.at(-1);
  const waits = tried.length - 1 - tried.findLastIndex((act) => !did(act, 'WAIT'));
  // A document that came whole from the server has little left to draw.
  const isWhole =
    did(last, 'GO') && page.text !== '' && !page.isAssembling && !page.url.includes('#');
  if (!last || !did(last, 'CLICK', 'GO') || waits >= (isWhole ? 1 : MOST_WAITS)) {
    return false;
  }
  const { effects } = last.receipt;
  const hasAsked = effects.includes('request') && !effects.includes('navigation');
  const isShell = last.before.url !== page.url && !addedLines(last, page).some(Boolean);
  const hasShrunk = page.text.length < last.before.text.length;
  return (isShell && hasShrunk) || (hasAsked && !last.isLook && (tried.at(-1) ?? last) === last);
}
