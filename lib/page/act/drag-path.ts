import type { Point } from '../../protocol/frame';

/** Pages start a drag only after a first small move, and look for a target on the move after the last. */
const SHARES = [0.1, 0.3, 0.55, 0.8, 0.98, 1];

export function dragPath(from: Point, to: Point): Point[] {
  return SHARES.map((share) => ({
    x: from.x + (to.x - from.x) * share,
    y: from.y + (to.y - from.y) * share,
  }));
}
