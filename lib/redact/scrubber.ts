import { onceFor } from '../once-for';
import { remember } from '../remember';
import { type Echo, findEchoes } from './echoes';
import { mapText } from './map-text';

const REMEMBERED = { texts: 5000, length: 300 };
const PLACEHOLDER = /(\{[^{}]+\})/;

/** Replaces each secret by `{NAME}`, in whatever form a page echoes it. */
export class Scrubber {
  readonly #echoes: () => readonly Echo[];

  /** It asks at every use, since another run may be given a secret at any time. */
  constructor(echoes: () => readonly Echo[]) {
    this.#echoes = echoes;
  }

  /** Returns the very same data when it holds no secret. */
  scrub<T>(data: T): T {
    const echoes = this.#echoes();
    return echoes.length === 0 ? data : mapText(data, scrubbingOf(echoes));
  }
}

/** A page's short texts come again in every snapshot. */
const scrubbingOf = onceFor((echoes: readonly Echo[]) => {
  const scrubShort = remember(REMEMBERED.texts, (text) => scrubText(text, echoes));
  return (text: string) =>
    text.length <= REMEMBERED.length ? scrubShort(text) : scrubText(text, echoes);
});

/** A placeholder stays whole, even where the secret is the word that names it. */
function scrubText(text: string, echoes: readonly Echo[]): string {
  const pieces = [''];
  for (const piece of text.split(PLACEHOLDER)) {
    const isOurs = piece.startsWith('{') && echoes.some(({ name }) => piece === `{${name}}`);
    pieces.push(...(isOurs ? [piece, ''] : [pieces.pop() + piece]));
  }
  return pieces.map((piece, at) => (at % 2 === 0 ? replaceEchoes(piece, echoes) : piece)).join('');
}

function replaceEchoes(text: string, echoes: readonly Echo[]): string {
  // Longest first, since one secret may hold another.
  const found = findEchoes(text, echoes).sort((a, b) => a.start - b.start || b.end - a.end);
  let scrubbed = '';
  let done = 0;
  for (const { echo, start, end } of found) {
    if (start >= done) {
      scrubbed += `${text.slice(done, start)}{${echo.name}}`;
    }
    done = Math.max(done, end);
  }
  return scrubbed + text.slice(done);
}
