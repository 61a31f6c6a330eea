import type { FromHost } from '../../lib/protocol/messages';

/** A UTF-16 unit takes at most six bytes of JSON, so a part stays under 600 kB; Chrome allows 1 MB. */
const PART_UNITS = 100_000;
const HIGH_SURROGATE = /[\ud800-\udbff]/;

export function splitRequest(client: number, request: string): FromHost[] {
  const parts: FromHost[] = [];
  let start = 0;
  while (start < request.length) {
    let end = start + PART_UNITS;
    // Chrome turns half of a surrogate pair into U+FFFD.
    if (HIGH_SURROGATE.test(request.charAt(end - 1))) {
      end += 1;
    }
    const last = end >= request.length;
    parts.push({ kind: 'part', client, text: request.slice(start, end), last });
    start = end;
  }
  return parts;
}
