export interface Signs {
  hasText: boolean;
  /** The composer shows its stop button. */
  stop: boolean;
  /** This turn's footer is there. */
  footer: boolean;
  /**
   * Whether the footer is a reliable sign: it appeared only after the text ended, or the text grew
   * after it.
   */
  footerIs: 'late' | 'early' | 'untried';
  /** What the site's own record of the turn says. `shown`: completed, and the page has its last words. */
  record: 'pending' | 'completed' | 'shown' | 'unknown';
}

const MOMENT_MS = 300;
const ENDING_LENGTH = 80;
const NEVER = Number.POSITIVE_INFINITY;

/**
 * How long the text must stand still before the answer counts as complete. No sign is enough alone:
 * a stream can stall, and the stop button can linger or leave early. Signs that agree need only a
 * moment; the fewer there are, the longer the stillness that must make up for them. The step
 * header is not among them, since it says "Finished" many seconds early.
 */
export function stillnessNeeded({ hasText, stop, footer, footerIs, record }: Signs): number {
  const looksOver = footer && !stop;
  if (record === 'pending') {
    return looksOver ? 60_000 : NEVER;
  }
  if (!hasText) {
    // An answer may be a picture alone.
    return looksOver ? 6000 : NEVER;
  }
  if (record === 'shown') {
    return MOMENT_MS;
  }
  if (stop) {
    const lingerMs = record === 'completed' ? 1000 : 3000;
    return footer && footerIs === 'late' ? lingerMs : NEVER;
  }
  if (!footer || footerIs === 'early') {
    return record === 'completed' ? 6000 : 20_000;
  }
  return footerIs === 'late' ? MOMENT_MS : 1200;
}

/** Whether the page's text ends as the record's Markdown does. Markers and links are not compared. */
export function hasEnding(text: string, markdown: string): boolean {
  const letters = (some: string) => some.replace(/[^\p{L}\p{N}]/gu, '');
  const prose = markdown.replace(/\[(?:\w+:)?\d+\]|(?<=\])\([^)]*\)|^\s*(?:\d+[.)]\s|```.*)/gm, '');
  const ending = letters(prose).slice(-ENDING_LENGTH);
  return ending !== '' && letters(text).endsWith(ending);
}
