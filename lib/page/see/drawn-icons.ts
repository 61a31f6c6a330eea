/** Names an inline drawing by its shape, for the icon sets that give it no class and no title. */

/** Points within the drawing's box, from 0 to 1, that it must cover and that it must leave empty. */
interface Shape {
  name: string;
  /** The least and the most that its long side may be of its short one. */
  ratio: [number, number];
  covers: [along: number, across: number][];
  leaves: [along: number, across: number][];
}

const SHAPES: Shape[] = [
  {
    name: 'more',
    ratio: [2.8, 100],
    covers: [
      [0.04, 0.5],
      [0.5, 0.5],
      [0.96, 0.5],
    ],
    leaves: [
      [0.3, 0.5],
      [0.7, 0.5],
    ],
  },
  {
    name: 'add',
    ratio: [1, 1.15],
    covers: [
      [0.5, 0.1],
      [0.5, 0.3],
      [0.5, 0.9],
      [0.1, 0.5],
      [0.7, 0.5],
      [0.9, 0.5],
    ],
    leaves: [
      [0.15, 0.15],
      [0.3, 0.3],
      [0.85, 0.15],
      [0.15, 0.85],
      [0.7, 0.7],
      [0.85, 0.85],
      [0.25, 0.05],
      [0.05, 0.75],
    ],
  },
];

const MOST_REMEMBERED = 200;
const known = new Map<string, string | undefined>();

function nameOf(svg: SVGSVGElement): string | undefined {
  const { x, y, width, height } = svg.getBBox();
  const parts = [
    ...svg.querySelectorAll<SVGGeometryElement>('path, circle, line, rect, polygon'),
  ].map((part) => {
    const { fill, stroke } = getComputedStyle(part);
    return { part, isFilled: fill !== 'none', isStroked: stroke !== 'none' };
  });
  const isInked = ([along, across]: [number, number]) => {
    const [right, down] = width >= height ? [along, across] : [across, along];
    const point = new DOMPoint(x + right * width, y + down * height);
    return parts.some(
      ({ part, isFilled, isStroked }) =>
        (isFilled && part.isPointInFill(point)) || (isStroked && part.isPointInStroke(point)),
    );
  };
  const ratio = Math.min(100, Math.max(width, height) / Math.min(width, height));
  const fits = ({ ratio: [least, most], covers, leaves }: Shape) =>
    ratio >= least && ratio <= most && covers.every(isInked) && !leaves.some(isInked);
  return SHAPES.find(fits)?.name;
}

export function drawnName(element: Element): string | undefined {
  const svg = element.querySelector('svg');
  if (!svg?.checkVisibility()) {
    return undefined;
  }
  const drawing = svg.innerHTML;
  if (!known.has(drawing) && known.size < MOST_REMEMBERED) {
    known.set(drawing, nameOf(svg));
  }
  return known.get(drawing);
}
