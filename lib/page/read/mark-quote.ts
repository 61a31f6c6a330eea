/**
 * Highlights the first place where this document shows the quote, and says whether there is one.
 * It adds no node, so a run sees no change. Chrome injects its source, so it uses nothing from outside.
 */
export function markQuote(quote: string, highlightName: string): boolean {
  // Cells and blocks are parted by spaces that are in no text, and a style may change the case.
  const fold = (text: string) => text.replace(/\s/g, '').toUpperCase();
  const pieces: { node: Text | Element; text: string; start: number }[] = [];
  let all = '';

  function add(node: Text | Element, text: string): void {
    pieces.push({ node, text, start: all.length });
    all += fold(text);
  }

  function visit(element: Element): void {
    const { display, visibility, overflow } = getComputedStyle(element);
    const { width, height } = element.getBoundingClientRect();
    const isClipped = overflow !== 'visible' && Math.min(width, height) <= 1;
    if (display !== 'contents' && (!element.checkVisibility() || isClipped)) {
      return;
    }
    if (element instanceof HTMLSelectElement) {
      add(element, element.selectedOptions[0]?.label ?? '');
    } else if (element.matches('input, textarea')) {
      const { type, value } = element as HTMLInputElement;
      add(element, /^(password|checkbox|radio)$/.test(type) ? '' : value);
    } else {
      const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
      const own = (element.shadowRoot ?? element).childNodes;
      for (const child of assigned.length > 0 ? assigned : own) {
        if (child instanceof Element) {
          visit(child);
        } else if (child instanceof Text && visibility === 'visible' && child.data.trim()) {
          add(child, child.data);
        }
      }
    }
  }

  /** Where the first `length` folded characters of a text end. */
  function offsetIn(text: string, length: number): number {
    let offset = 0;
    for (let seen = 0; seen < length && offset < text.length; offset++) {
      seen += fold(text.charAt(offset)).length;
    }
    return offset;
  }

  function partsOf(from: number, to: number) {
    return pieces
      .filter(({ start }, at) => start < to && (pieces[at + 1]?.start ?? all.length) > from)
      .map(({ node, text, start }) => {
        const first = offsetIn(text, Math.max(from - start, 0) + 1) - 1;
        return { node, text, first, last: offsetIn(text, to - start) };
      });
  }

  /** As "Invoice 8" would in "Invoice 88". */
  function splitsWord({ text, first, last }: ReturnType<typeof partsOf>[number]): boolean {
    const isInWord = (at: number) => at > 0 && /^[\p{L}\p{N}]{2}/u.test(text.slice(at - 1));
    return isInWord(first) || isInWord(last);
  }

  visit(document.body ?? document.documentElement);
  const wanted = fold(quote);
  const hasNoSpaces = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}]/u.test(quote);
  CSS.highlights.delete(highlightName);
  for (let at = all.indexOf(wanted); wanted && at >= 0; at = all.indexOf(wanted, at + 1)) {
    const parts = partsOf(at, at + wanted.length);
    if (!hasNoSpaces && parts.some(splitsWord)) {
      continue;
    }
    const ranges = parts.map(({ node, first, last }) => {
      const range = new Range();
      range.selectNode(node);
      if (node instanceof Text) {
        range.setStart(node, first);
        range.setEnd(node, last);
      } else {
        // A highlight does not reach a field's value.
        node.animate({ outline: ['3px solid gold', '3px solid gold'] }, 10_000);
      }
      return range;
    });
    CSS.highlights.set(highlightName, new Highlight(...ranges));
    const node = parts[0]?.node;
    const holder = node instanceof Text ? (node.parentNode as Element | ShadowRoot) : node;
    const box = holder instanceof ShadowRoot ? holder.host : holder;
    box?.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
    // The element may be far taller than the view.
    const top = ranges[0]?.getBoundingClientRect().top ?? 0;
    if (top < 0 || top > innerHeight) {
      scrollBy({ top: top - innerHeight / 2, behavior: 'instant' });
    }
    addEventListener('pointerdown', () => CSS.highlights.delete(highlightName), { once: true });
    return true;
  }
  return false;
}
