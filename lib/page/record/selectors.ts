import type { ObservedRow } from '../../protocol/row';
import { selfAndAncestors } from '../dom/tree';
import type { Registry } from '../see/registry';

/** An id or a name with a digit may be made up anew for each page or record. */
const STEADY = /^[^\d]{2,80}$/;
const MOST_WRAPPERS = 3;

/** The names that an element has in its markup, which outlast a label that shows its value. */
export function selectorsOf(element: Element): string[] {
  return ['id', 'name', 'data-testid'].flatMap((attribute) => {
    const value = element.getAttribute(attribute) ?? '';
    return STEADY.test(value) ? `${element.localName}[${attribute}=${JSON.stringify(value)}]` : [];
  });
}

/** The rows, each with those of the selectors that lead to it or into it. */
export function withSelectors(rows: ObservedRow[], selectors: string[], registry: Registry) {
  const ids = new Set(rows.map(({ idx }) => idx));
  const found = new Map<number, string[]>();
  for (const selector of selectors) {
    for (const element of select(selector)) {
      const around = [...selfAndAncestors(element)].slice(0, MOST_WRAPPERS + 1);
      const idx = around
        .map((each) => registry.idOf(each instanceof HTMLLabelElement ? each.control : each))
        .find((id) => id !== undefined && ids.has(id));
      if (idx !== undefined) {
        found.set(idx, [...(found.get(idx) ?? []), selector]);
      }
    }
  }
  return rows.map((row) =>
    found.has(row.idx) ? { ...row, facts: { ...row.facts, selectors: found.get(row.idx) } } : row,
  );
}

/** ` >>> ` goes into a shadow root. A selector from a file may be none at all. */
function select(selector: string): Element[] {
  const within = (hosts: Element[], part: string) =>
    hosts.flatMap((host) => [...(host.shadowRoot ?? host).querySelectorAll(part)]);
  try {
    return selector.split(' >>> ').reduce(within, [document.documentElement]);
  } catch {
    return [];
  }
}
