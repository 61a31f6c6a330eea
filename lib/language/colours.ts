import type { ObservedRow } from '../protocol/row';
import { tableOf } from './lexicon';

/** The upper end of each colour's hues, in degrees. Red also has the rest of the circle. */
const HUES = { red: 15, orange: 45, yellow: 70, green: 165, cyan: 195, blue: 255, purple: 320 };

function colourOf([red = 0, green = 0, blue = 0]: number[]): string {
  const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  if (most - least < 25) {
    return most < 50 ? 'black' : least > 235 ? 'white' : 'grey';
  }
  const turn = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  const hue = ((turn * 180) / Math.PI + 360) % 360;
  const name = Object.entries(HUES).find(([, end]) => hue <= end)?.[0] ?? 'red';
  const isPink = name === 'red' && (least > 150 || (hue > HUES.purple && hue <= 345));
  return isPink ? 'pink' : /red|orange/.test(name) && most < 170 ? 'brown' : name;
}

export const isColour = (word: string) => tableOf('colourName').has(word);

export function hasColour({ facts }: ObservedRow, word: string): boolean {
  const rgb = isColour(word) && facts.colour?.match(/\d+/g)?.map(Number);
  return rgb ? tableOf('colourName').get(word) === colourOf(rgb) : false;
}
