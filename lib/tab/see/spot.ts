import type { Point } from '../../protocol/frame';
import type { ObservedRow } from '../../protocol/row';
import { accepted, Refused } from '../act/refused';
import type { DrivenTab } from '../driven-tab';
import type { FrameLink } from '../link/frame-link';
import { cornerOf } from './picture';
import type { ElementRef, RowNumbers } from './row-numbers';

/** A point of the latest screenshot, and the element there. */
export interface Spot extends ElementRef {
  /** In the top frame's viewport. */
  point: Point;
  isCanvas: boolean;
  /** What the gates judge: the row there, or else the element under its own words. */
  row: ObservedRow;
}

const POINT = /^\s*(\d+(?:\.\d+)?)\s*,\s*(\d+(?:\.\d+)?)\s*$/;

/** Throws `Refused` unless the point still shows what the screenshot did. */
export async function findSpot(
  tab: DrivenTab,
  numbers: RowNumbers,
  value: string,
  signal: AbortSignal,
): Promise<Spot> {
  const top = await tab.top(signal);
  const { scale, width, height } = await tab.ask(top, 'view', {}, signal);
  const [, x, y] = POINT.exec(value) ?? [];
  const point = { x: Number(x) / scale, y: Number(y) / scale };
  if (!(point.x < width && point.y < height)) {
    const size = { width: Math.round(width * scale), height: Math.round(height * scale) };
    throw new Refused('act.invalid-value/point', size);
  }
  const lookIn = async (link: FrameLink): Promise<Spot> => {
    const corner = await cornerOf(tab, link, signal);
    const inner = { x: point.x - corner.x, y: point.y - corner.y };
    const { id, row, tag, label, origin } = accepted(await tab.ask(link, 'spot', inner, signal));
    if (/^(?:i?frame|fencedframe|object|embed)$/.test(tag)) {
      const child = tab.frames.live().find(({ frameId }) => frameId === link.children.get(id));
      if (!child?.holder) {
        throw new Refused('act.covered/unread-frame');
      }
      return lookIn(child);
    }
    const box = { ...inner, width: 0, height: 0 };
    const facts = { tag, origin, inViewport: true, box, order: 0 };
    const plain: ObservedRow = { idx: 0, role: 'generic', name: label, value: '', ops: [], facts };
    const known = numbers.find(numbers.numberOf(link, row) ?? 0)?.row;
    return { link, id, point, isCanvas: tag === 'canvas', row: known ?? plain };
  };
  return lookIn(top);
}
