import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import type { ObservedRow } from '../../protocol/row';
import type { DrivenTab } from '../driven-tab';
import type { FrameLink } from '../link/frame-link';
import { askTop, unlessUnscriptable } from './ask-top';
import { cornerOf, type Shot } from './picture';
import type { RowNumbers } from './row-numbers';

const COLOUR = '#c2255c';
const LABEL = { height: 13, font: 'bold 11px sans-serif', padding: 2 };

interface Marked {
  base64: string;
  format: Shot['format'];
  rows: ObservedRow[];
}

/** Draws each row's box and number on a screenshot. The page itself is not touched. */
export async function drawMarks(
  tab: DrivenTab,
  numbers: RowNumbers,
  { base64, format, rows }: Marked,
  signal: AbortSignal,
): Promise<string> {
  const view = await askTop(tab, 'view', {}, signal).catch(unlessUnscriptable);
  const picture = await createImageBitmap(new Blob([fromBase64(base64) as BlobPart]));
  const canvas = new OffscreenCanvas(picture.width, picture.height);
  const pen = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  pen.drawImage(picture, 0, 0);
  picture.close();
  pen.scale(view?.scale ?? 1, view?.scale ?? 1);
  Object.assign(pen, { font: LABEL.font, textBaseline: 'top', strokeStyle: COLOUR });
  const shown = rows.filter(({ facts }) => facts.inViewport && facts.box.width > 0);
  for (const [link, some] of Map.groupBy(shown, ({ idx }) => numbers.find(idx)?.link)) {
    const corner = await cornerOf(tab, link as FrameLink, signal);
    for (const { idx, facts } of some) {
      mark(pen, String(idx), {
        ...facts.box,
        x: facts.box.x + corner.x,
        y: facts.box.y + corner.y,
      });
    }
  }
  const marked = await canvas.convertToBlob({ type: `image/${format}` });
  return toBase64(new Uint8Array(await marked.arrayBuffer()));
}

function mark(
  pen: OffscreenCanvasRenderingContext2D,
  label: string,
  { x, y, width, height }: ObservedRow['facts']['box'],
): void {
  // Mostly above the box, so that it hides little of the control's own words.
  const [left, top] = [Math.max(0, x), Math.max(0, y - LABEL.height + 3)];
  pen.strokeRect(x, y, width, height);
  pen.fillStyle = COLOUR;
  pen.fillRect(left, top, pen.measureText(label).width + 2 * LABEL.padding, LABEL.height);
  pen.fillStyle = 'white';
  pen.fillText(label, left + LABEL.padding, top + LABEL.padding);
}
