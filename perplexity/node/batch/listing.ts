import { headerKey } from '../../../lib/sheet/table';

/** The first that a file has is its column of questions. Beside another, "Q" holds their numbers. */
export const QUESTION_HEADERS = [
  'query',
  'question',
  'research question',
  'search query',
  'prompt',
  'queries',
  'questions',
  'research questions',
  'prompts',
  'q',
];
export const MODE_HEADERS = ['mode', 'search mode', 'research mode', 'perplexity mode'];

/** A file of questions as a table, whatever its format. */
export interface Listing {
  columns: string[];
  questionAt: number;
  /** -1 if there is no such column. */
  modeAt: number;
  /** `place` is where a person finds it: "line 3" or "item 3". */
  rows: { place: string; cells: string[] }[];
}

/** The first of `headers` that is among `names`, as it is spelled there. */
export function firstNamed(headers: string[], names: string[]): string | undefined {
  return headers
    .map((header) => names.find((name) => headerKey(name) === headerKey(header)))
    .find((name) => name !== undefined);
}
