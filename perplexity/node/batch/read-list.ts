import { type Item, isRecord, jsonItems } from '../files/read-json';
import { badFile } from '../files/read-text';
import { firstNamed, type Listing, MODE_HEADERS, QUESTION_HEADERS } from './listing';

export function readLines(text: string): Listing {
  const rows = text.split('\n').map((line, at) => ({ cells: [line], place: `line ${at + 1}` }));
  return { columns: ['question'], questionAt: 0, modeAt: -1, rows };
}

/** The keys of its objects are its columns. */
export function readJsonList(path: string, text: string): Listing {
  const items = jsonItems(path, text)
    .flatMap(unwrapped)
    .map((item) => partsOf(path, item));
  const others = [...new Set(items.flatMap(({ rest }) => [...rest.keys()]))];
  const hasModes = items.some(({ mode }) => mode !== '');
  const rows = items.map(({ question, mode, rest, place }) => ({
    cells: [question, ...(hasModes ? [mode] : []), ...others.map((key) => cellOf(rest.get(key)))],
    place,
  }));
  const columns = ['question', ...(hasModes ? ['mode'] : []), ...others];
  return { columns, questionAt: 0, modeAt: hasModes ? 1 : -1, rows };
}

/** The list may stand alone, or under a key such as `questions`. */
function unwrapped(item: Item): Item[] {
  const fields = isRecord(item.value) ? item.value : {};
  const lists = Object.keys(fields).filter((key) => Array.isArray(fields[key]));
  const key = firstNamed(QUESTION_HEADERS, lists);
  if (key === undefined) {
    return [item];
  }
  const modeKey = firstNamed(MODE_HEADERS, Object.keys(fields));
  return (fields[key] as unknown[]).map((value, index) => {
    const own = isRecord(value) ? value : { query: value };
    const inherits = modeKey !== undefined && !firstNamed(MODE_HEADERS, Object.keys(own));
    return {
      value: inherits ? { ...own, mode: fields[modeKey] } : own,
      place: `query ${index + 1}`,
    };
  });
}

function partsOf(path: string, { value, place }: Item) {
  const rest = new Map(Object.entries(isRecord(value) ? value : { query: value }));
  const take = (headers: string[]) => {
    const key = firstNamed(headers, [...rest.keys()]);
    const field = key === undefined ? undefined : (rest.get(key) ?? '');
    rest.delete(key ?? '');
    return field;
  };
  const question = take(QUESTION_HEADERS);
  if (typeof question !== 'string') {
    throw badFile(path, `${place} is neither a string nor an object whose "query" is one.`);
  }
  return { question, mode: cellOf(take(MODE_HEADERS)), rest, place };
}

function cellOf(value: unknown): string {
  return typeof value === 'string' ? value : (JSON.stringify(value ?? undefined) ?? '');
}
