import { collapse } from '../dom/strings';

/** More than this is a new view, and no change to one record. */
const MOST_TEXTS = 40;
const LONGEST_TEXT = 300;

/** The texts that some mutations added and removed. One that was only drawn again is neither. */
export class TextChange {
  readonly #counts = new Map<string, number>();

  add(records: readonly MutationRecord[]): void {
    for (const record of records.slice(0, MOST_TEXTS * 10)) {
      const isText = record.type === 'characterData';
      this.#count(isText ? record.oldValue : '', -1);
      this.#countIn(isText ? [record.target] : record.addedNodes, 1);
      this.#countIn(record.removedNodes, -1);
    }
  }

  net(): { added: string[]; removed: string[] } | undefined {
    const changed = [...this.#counts].filter(([, count]) => count !== 0);
    const texts = (sign: number) =>
      changed.flatMap(([text, count]) => (count * sign > 0 ? text : []));
    const isSmall = changed.length > 0 && changed.length <= MOST_TEXTS;
    return isSmall ? { added: texts(1), removed: texts(-1) } : undefined;
  }

  #countIn(nodes: Iterable<Node>, by: number): void {
    for (const node of nodes) {
      const texts = document.createNodeIterator(node, NodeFilter.SHOW_TEXT);
      for (
        let text = texts.nextNode();
        text && this.#counts.size < MOST_TEXTS * 10;
        text = texts.nextNode()
      ) {
        this.#count(text.parentElement?.matches('script, style, option') ? '' : text.nodeValue, by);
      }
    }
  }

  #count(raw: string | null, by: number): void {
    const text = collapse(raw ?? '');
    if (text !== '' && text.length <= LONGEST_TEXT) {
      this.#counts.set(text, (this.#counts.get(text) ?? 0) + by);
    }
  }
}
