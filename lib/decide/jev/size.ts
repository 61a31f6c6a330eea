/** Jev allows 32,000 for the state and the longest question, and has been seen to in total. */
export const TOKEN_BUDGET = 28_000;

/** How much of everything a request holds. A choice takes 255 options, with its escape. */
export function sizeAt(scale: number) {
  const scaled = (most: number, least: number) => Math.max(least, Math.round(most * scale));
  return {
    rows: scaled(250, 4),
    /** Characters of a name, value or context. */
    label: scaled(120, 40),
    /** Fields, lists and boxes that get a question of their own: so many of each. */
    fields: scaled(20, 1),
    options: scaled(250, 4),
    goalSpans: scaled(28, 4),
    pageSpans: scaled(14, 1),
    goal: scaled(4000, 600),
    pageText: scaled(1500, 100),
  };
}
export type Size = ReturnType<typeof sizeAt>;

/** The tokeniser is not public, so this errs high: most of all for digits, signs and other scripts. */
export function estimateTokens(data: unknown): number {
  const json = JSON.stringify(data);
  const bytes = new TextEncoder().encode(json).length;
  const prose = json.length - json.replace(/[a-z ]+/g, '').length;
  return Math.ceil(prose * 0.3 + (bytes - prose) * 0.75);
}
