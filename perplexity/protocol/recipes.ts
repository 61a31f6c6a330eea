import type { RunOptions } from '../../lib/protocol/run';

type Recipe = RunOptions['recipe'];

/**
 * Every recipe asks for these. A citation on each claim makes a spot check possible; naming what
 * is unsupported gives the model a way out other than inventing a source; dates expose stale
 * facts; and a disagreement that is shown can be judged, while one that is averaged away cannot.
 */
const SHARED = [
  'Cite a source right after each factual claim.',
  'Where the evidence is weak or missing, mark the claim "unsupported" instead of guessing.',
  'If the facts change over time, favour the past 12 months and give dates.',
  'If sources disagree, show both sides and say which you trust and why.',
];

const ADDITIONS: Record<Recipe, string[]> = {
  default: [],
  /** News repeats figures with errors, and a forecast is easily read as a result. */
  finance: [
    'Draw on financial and academic sources, and take figures from primary documents: regulatory filings (10-K, 10-Q), earnings calls and analyst reports.',
    'Keep reported results apart from forecasts, and say how confident each forecast is.',
  ],
  /** Tutorials age faster than documentation, and an exact message can be searched for. */
  tech: [
    "Rely on official documentation and the projects' own issue trackers, and name versions.",
    'Quote error messages exactly.',
    'Compare the options in a table of trade-offs, with a source for every benchmark.',
  ],
  /** Gathering before concluding widens the search, and open questions show where to go next. */
  research: [
    'Gather the sources before you conclude, aiming for 30 or more, and list them.',
    'Open with a short summary, and close with the questions that remain open.',
  ],
};

/** The goal, verbatim, and then the recipe's requests. A recipe never changes the site's mode. */
export function applyRecipe(goal: string, recipe: Recipe): string {
  const requests = [...SHARED, ...ADDITIONS[recipe]].map((request) => `- ${request}`);
  return [`Objective: ${goal}`, '', 'In your answer:', ...requests].join('\n');
}
