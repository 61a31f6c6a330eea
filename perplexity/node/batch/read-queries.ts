import { extname } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { MODES, type Mode } from '../../protocol';
import { type Item, isRecord, jsonItems } from '../files/read-json';
import { badFile, type ReadOptions, readText } from '../files/read-text';
import { parseMode } from '../parse-mode';
import { cut, folded } from '../text';
import { csvItems, QUERY_NAMES } from './read-csv';

const MAX_MIB = 16;

export interface Query {
  query: string;
  mode: Mode;
}

const READERS = new Map([
  ['.json', listedItems],
  ['.jsonl', listedItems],
  ['.ndjson', listedItems],
  ['.csv', csvItems],
  ['.tsv', csvItems],
  ['.txt', lineItems],
]);

export function readQueries(path: string, options: ReadOptions): Query[] {
  const read = READERS.get(extname(path).toLowerCase());
  if (!read) {
    throw badFile(path, `its name must end in one of ${[...READERS.keys()].join(' ')}.`);
  }
  return read(path, readText(path, MAX_MIB, options)).flatMap((item) => toQueries(path, item));
}

function lineItems(_path: string, text: string): Item[] {
  return text.split('\n').map((value, index) => ({ value, place: `line ${index + 1}` }));
}

/** The list may stand alone, or under `queries`. */
function listedItems(path: string, text: string): Item[] {
  return jsonItems(path, text).flatMap((item) =>
    isRecord(item.value) && Array.isArray(item.value.queries)
      ? item.value.queries.map((value, index) => ({ value, place: `query ${index + 1}` }))
      : [item],
  );
}

function toQueries(path: string, { value, place }: Item): Query[] {
  const entries = Object.entries(isRecord(value) ? value : { query: value });
  const fields = new Map(entries.map(([name, field]) => [folded(name), field ?? '']));
  const text = QUERY_NAMES.map((name) => fields.get(name)).find((field) => field !== undefined);
  if (typeof text !== 'string') {
    throw badFile(path, `${place} is neither a string nor an object whose "query" is one.`);
  }
  const query = withoutDebris(text);
  if (query === '') {
    return [];
  }
  const named = String(fields.get('mode') ?? '').trim();
  const mode = parseMode(named || 'search');
  if (!mode) {
    throw badFile(
      path,
      `${place} has the mode "${cut(named, 60)}". Use ${MODES.join(', ')}. In CSV, quote a question that contains the delimiter.`,
    );
  }
  return [{ query, mode }];
}

/** Colour codes and control characters come from logs and exports, and no editor takes them. */
function withoutDebris(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/\r\n?|\v/g, '\n')
    .replace(/[^\P{Cc}\n\t]|\u200b/gu, '')
    .trim();
}
