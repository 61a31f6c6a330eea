import type { ObservedRow } from '../../protocol/row';
import type { Observation } from '../../protocol/snapshot';
import type { Action } from '../action';
import { terms } from '../words';

type ModalPage = Pick<Observation, 'rows' | 'modal'>;

const AGREES = /^(?:yes|ok|okay|confirm|continue|proceed|确定|确认|是)(?![a-z])/i;
const DECLINES = /^(?:cancel|no|not now|close|dismiss|decline|[x×✕]|取消|关闭)(?![a-z])/i;

function modalButtons({ rows, modal }: ModalPage): ObservedRow[] {
  return rows.filter(
    (row) => row.role === 'button' && (modal !== undefined || row.facts.region === 'dialog'),
  );
}

/** The button of a modal that asks whether the verb was meant. */
export function confirmations(verb: string, page: ModalPage): ObservedRow[] {
  return modalButtons(page).filter((row) => AGREES.test(row.name) || terms(row.name)[0] === verb);
}

/** The buttons that accept, or else dismiss, the page's own dialog. */
export function modalAnswers(accept: boolean, page: ModalPage): ObservedRow[] {
  const buttons = modalButtons(page);
  if (buttons.length === 0 && !accept) {
    // A home-made popup has no role, only its cross.
    return page.rows.filter((row) => /^(?:close|dismiss|[×✕])$/i.test(row.name) && !row.context);
  }
  const declining = buttons.filter((row) => DECLINES.test(row.name));
  return accept ? buttons.filter((row) => !declining.includes(row)) : declining.slice(0, 1);
}

/** "Click OK" may mean the browser's own dialog. */
export function answerByClick(action: Action | undefined): 'accept' | 'dismiss' | undefined {
  const said = action?.kind === 'click' ? action.target.text : '';
  if (/^(?:the )?(?:ok|yes|confirm|accept)\b|^[确確][定认認]/i.test(said)) {
    return 'accept';
  }
  return /^(?:the )?(?:cancel|no|dismiss)\b|^取消/i.test(said) ? 'dismiss' : undefined;
}
