import { parseJson } from '../../../lib/parse-json';
import { messageOf } from '../../../lib/protocol/errors';
import { badFile } from './read-text';

export interface Item {
  value: unknown;
  /** Where a person finds it: "line 3" or "item 3". */
  place: string;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The items of a JSON array, a single value, or JSON Lines, whatever the file is called. */
export function jsonItems(path: string, text: string): Item[] {
  const lines = text
    .split('\n')
    .map((line, index) => ({ line: line.trim(), place: `line ${index + 1}` }))
    .filter(({ line }) => line !== '');
  const [first] = lines;
  if (!first) {
    return [];
  }
  if (lines.length > 1 && parseJson(first.line) !== undefined) {
    return lines.flatMap(({ line, place }) =>
      [parse(path, line, place)].flat().map((value) => ({ value, place })),
    );
  }
  return [parse(path, text.trim(), 'it')]
    .flat()
    .map((value, index) => ({ value, place: `item ${index + 1}` }));
}

function parse(path: string, text: string, place: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const position = Number(/position (\d+)/.exec(messageOf(error))?.[1]);
    const line = text.slice(0, position).split('\n').length;
    const where = position && place === 'it' ? `line ${line}` : place;
    throw badFile(
      path,
      `${where} is not valid JSON (${messageOf(error)}). JSON needs straight double quotes, and allows no comment or trailing comma.`,
    );
  }
}
