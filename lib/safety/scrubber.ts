import { escapePattern } from '../escape-pattern';
import { mapText } from './map-text';

/** A shorter beginning of a secret is as likely to be the end of an ordinary word. */
const SHORTEST_PREFIX = 4;

/** Replaces each secret that it has been told of by `{NAME}`, in whatever form a page echoes it. */
export class Scrubber {
  readonly #names = new Map<string, string>();
  #values: string[] = [];
  #pattern: RegExp | undefined;

  learn(secrets: Record<string, string>): void {
    for (const [name, value] of Object.entries(secrets)) {
      if (value.trim() !== '') {
        this.#names.set(value.trim(), name);
      }
    }
    // Longest first, since one secret may hold another.
    this.#values = [...this.#names.keys()].sort((a, b) => b.length - a.length);
    if (this.#values.length > 0) {
      const placeholders = [...this.#names.values()].map((name) => escapePattern(`{${name}}`));
      const echoes = this.#values.map((value) => `(${echoPattern(value)})`);
      this.#pattern = new RegExp([...placeholders, ...echoes].join('|'), 'giu');
    }
  }

  /** Returns the very same data while there is no secret. */
  scrub<T>(data: T): T {
    const pattern = this.#pattern;
    if (!pattern) {
      return data;
    }
    const placeholder = (whole: string, ...groups: unknown[]) => {
      const echoed = this.#values.find((_, index) => groups[index] !== undefined);
      return echoed === undefined ? whole : `{${this.#names.get(echoed)}}`;
    };
    return mapText(data, (text) => text.replace(pattern, placeholder));
  }
}

function echoPattern(value: string): string {
  const characters = [...value].map(characterPattern);
  const head = characters.slice(0, SHORTEST_PREFIX).join('');
  // A snapshot cuts long text, and may do so in the middle of a secret.
  const tail = characters.slice(SHORTEST_PREFIX).map((character) => `(?:${character}|(?=…))`);
  const base64 = btoa(String.fromCharCode(...new TextEncoder().encode(value))).replace(/=+$/, '');
  const encoded = value.length > SHORTEST_PREFIX ? `|${escapePattern(base64)}` : '';
  return head + tail.join('') + encoded;
}

/** As it is, escaped for Markdown or JSON, or percent-encoded once or twice. */
function characterPattern(character: string): string {
  const bytes = [...new TextEncoder().encode(character)];
  const encoded = bytes.map((byte) => `%(?:25)?${byte.toString(16).padStart(2, '0')}`).join('');
  if (/\s/.test(character)) {
    return `(?:\\s*|\\+|${encoded})`;
  }
  const backslash = /[\p{L}\p{N}]/u.test(character) ? '' : '\\\\?';
  return `(?:${encoded}|${backslash}${escapePattern(character)})`;
}
