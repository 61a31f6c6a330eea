/** These hold our own vocabulary or identifiers, which must survive a secret such as "link". */
const STRUCTURAL_KEYS = new Set(
  'kind role op ops state tag type method secret secrets region origin id digest effects error_code result source reason run_id ts outcome why key tone lang'.split(
    ' ',
  ),
);

/** The keys under these are a user's or a page's own, so none of them is structural. */
const FREE_RECORDS = new Set(['vars', 'params', 'site_checks', 'siteChecks', 'fields']);

const isFreeRecord = (key: string, value: unknown) =>
  FREE_RECORDS.has(key) && !Array.isArray(value);

/** Plain data with every free text passed through `change`. Only the parts that change are copied. */
export function mapText<T>(data: T, change: (text: string) => string, isFree = false): T {
  if (typeof data === 'string') {
    return change(data) as T;
  }
  if (Array.isArray(data)) {
    const items = data.map((item) => mapText(item, change, isFree));
    return items.every((item, at) => item === data[at]) ? data : (items as T);
  }
  if (data === null || typeof data !== 'object') {
    return data;
  }
  let copy = data;
  for (const key in data) {
    const isOurs = STRUCTURAL_KEYS.has(key) && !isFree;
    const value = isOurs
      ? data[key]
      : mapText(data[key], change, isFree || isFreeRecord(key, data[key]));
    if (value !== data[key]) {
      copy = { ...copy, [key]: value };
    }
  }
  return copy;
}
