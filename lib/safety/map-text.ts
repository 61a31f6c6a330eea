/** These hold our own vocabulary or identifiers, which must survive a secret such as "link". */
const STRUCTURAL_KEYS = new Set(
  'kind role op ops state tag type method secret secrets region origin id digest effects error_code result source reason run_id ts'.split(
    ' ',
  ),
);

/** A copy of plain data with every free text passed through `change`. */
export function mapText<T>(data: T, change: (text: string) => string): T {
  if (typeof data === 'string') {
    return change(data) as T;
  }
  if (Array.isArray(data)) {
    return data.map((item) => mapText(item, change)) as T;
  }
  if (data === null || typeof data !== 'object') {
    return data;
  }
  const copy = { ...data };
  for (const key in copy) {
    if (!STRUCTURAL_KEYS.has(key)) {
      copy[key] = mapText(copy[key], change);
    }
  }
  return copy;
}
