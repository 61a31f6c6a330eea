/** Red, green and blue from 0 to 255, and alpha from 0 to 1. */
export type Colour = readonly [number, number, number, number];

const parsed = new Map<string, Colour>();

/** Takes a computed colour. */
export function parseColour(css: string): Colour {
  const colour = parsed.get(css) ?? (css.startsWith('rgb') ? fromNumbers(css) : fromPaint(css));
  parsed.set(css, colour);
  return colour;
}

function fromNumbers(css: string): Colour {
  const [red = 0, green = 0, blue = 0, alpha = 1] = css.match(/[\d.]+/g)?.map(Number) ?? [];
  return [red, green, blue, alpha];
}

/** `oklch()` and its like stay as they were written, so the browser is made to paint them. */
function fromPaint(css: string): Colour {
  const canvas = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  if (canvas) {
    canvas.fillStyle = css;
    canvas.fillRect(0, 0, 1, 1);
  }
  const [red = 0, green = 0, blue = 0, alpha = 255] = canvas?.getImageData(0, 0, 1, 1).data ?? [];
  return [red, green, blue, alpha / 255];
}

export function alphaOf(css: string): number {
  return parseColour(css)[3];
}

/** What results from painting one colour over an opaque one. */
export function paintOver(upper: Colour, lower: Colour): Colour {
  const mix = (channel: 0 | 1 | 2) => upper[channel] * upper[3] + lower[channel] * (1 - upper[3]);
  return [mix(0), mix(1), mix(2), 1];
}

export function colourDistance(a: Colour, b: Colour): number {
  return Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]), Math.abs(a[2] - b[2]));
}
