/** These hold our own vocabulary or identifiers, which must survive a secret such as "link". */
const STRUCTURAL_KEYS = new Set(
  'kind role op ops state tag type method secret secrets region origin id digest effects error_code result source reason run_id ts'.split(
    ' ',
  ),
);

/** Plain data with every free text passed through `change`. Only the parts that change are copied. */
export function mapText<T>(data: T, change: (text: string) => string): T {
  if (typeof data === 'string') {
    return change(data) as T;
  }
  if (Array.isArray(data)) {
    const items = data.map((item) => mapText(item, change));
    return items.every((item, at) => item === data[at]) ? data : (items as T);
  }
  if (data === null || typeof data !== 'object') {
    return data;
  }
  let copy = data;
  for (const key in data) {
    const value = STRUCTURAL_KEYS.has(key) ? data[key] : mapText(data[key], change);
    if (value !== data[key]) {
      copy = { ...copy, [key]: value };
    }
  }
  return copy;
}
