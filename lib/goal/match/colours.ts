import { wordSet } from '../words';

/** The upper end of each colour's hues, in degrees. */
const HUES: [number, string][] = [
  [15, 'red'],
  [45, 'orange'],
  [70, 'yellow olive'],
  [165, 'green lime'],
  [195, 'cyan teal aqua turquoise'],
  [255, 'blue navy'],
  [320, 'purple violet magenta'],
  [345, 'pink'],
  [360, 'red'],
];

const HUELESS = 'black white grey gray brown maroon';

export const COLOURS = wordSet(`${HUES.map(([, names]) => names).join(' ')} ${HUELESS}`);

/** What people call `rgb(r, g, b)`. */
export function colourNames(rgb: string | undefined): string[] {
  const [red, green, blue] = (rgb?.match(/\d+/g) ?? []).map(Number);
  if (red === undefined || green === undefined || blue === undefined) {
    return [];
  }
  const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  if (most - least < 25) {
    return most < 50 ? ['black'] : least > 235 ? ['white'] : ['grey', 'gray'];
  }
  const turn = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  const hue = ((turn * 180) / Math.PI + 360) % 360;
  const names = HUES.find(([end]) => hue <= end)?.[1] ?? '';
  if (names === 'red' && least > 150) {
    return ['pink'];
  }
  return /red|orange/.test(names) && most < 170 ? ['brown', 'maroon'] : names.split(' ');
}
