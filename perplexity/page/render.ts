import { toMarkdown } from '../../lib/page/read/markdown';
import { printable } from '../protocol/printable';
import { all, textOf } from './find';
import type { Chip } from './site-checks';
import { isWebAddress, readChip } from './sources';

const CHROME = 'button, svg, script, style, [hidden], [aria-hidden="true"]';
const BLOCKS = 'p, h1, h2, h3, h4, h5, h6, li, tr, pre, blockquote, br';

/** A copy in a document of its own loads no pictures. */
function copyOf(prose: HTMLElement[], cite: (chip: Chip, shown: string) => string): HTMLElement {
  const inert = document.implementation.createHTMLDocument();
  inert.body.append(...prose.map((block) => inert.importNode(block, true)));
  inert.body.normalize();
  const texts = inert.createTreeWalker(inert.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    texts.currentNode.textContent = printable(texts.currentNode.textContent ?? '');
  }
  for (const chip of all('citation', inert.body)) {
    (chip.closest('a') ?? chip).replaceWith(cite(readChip(chip), textOf(chip)));
  }
  for (const pre of inert.querySelectorAll('pre')) {
    const code = inert.createElement('code');
    const language = textOf(pre.querySelector('figcaption') ?? undefined);
    code.className = /^[\w+#.-]+$/.test(language) ? `language-${language}` : '';
    code.textContent = (pre.querySelector('code') ?? pre).textContent;
    pre.replaceChildren(code);
  }
  for (const chrome of inert.querySelectorAll(CHROME)) {
    chrome.remove();
  }
  return inert.body;
}

/** Replaces each formula, which is on the page twice, with its TeX. */
function spellFormulas(copy: HTMLElement, keep = (tex: string) => tex): void {
  for (const formula of copy.querySelectorAll('.katex:has(annotation)')) {
    const fence = formula.closest('.katex-display') ? '$$' : '$';
    formula.replaceWith(keep(fence + formula.querySelector('annotation')?.textContent + fence));
  }
}

export function markdownLink(text: string, href: string): string {
  const address = href.replace(
    /[\s()<>|\\]/g,
    (character) => ({ '(': '%28', ')': '%29' })[character] ?? encodeURIComponent(character),
  );
  return `[${text.replace(/[\\[\]|<*_`]/g, '\\$&')}](${address})`;
}

export function asMarkdown(prose: HTMLElement[], cite: (chip: Chip) => string): string {
  // What is Markdown already passes the converter, and its escaping, as a plain word.
  const mark = `kept${Math.random().toString(36).slice(2)}x`;
  const kept: string[] = [];
  const keep = (markdown: string) => `${mark}${kept.push(markdown) - 1}x`;
  const copy = copyOf(prose, (chip) => keep(cite(chip)));
  spellFormulas(copy, keep);
  for (const link of copy.querySelectorAll('a')) {
    const href = link.getAttribute('href') ?? '';
    const text = textOf(link);
    link.replaceWith(isWebAddress(href) ? keep(markdownLink(text || href, href)) : text);
  }
  const restore = (text: string): string =>
    text.replace(new RegExp(`(!?)${mark}(\\d+)x`, 'g'), (_, bang, at) => {
      const markdown = restore(kept[Number(at)] ?? '');
      // "![" would start a picture.
      return `${bang}${bang && markdown.startsWith('[') ? ' ' : ''}${markdown}`;
    });
  return restore(toMarkdown(copy).markdown);
}

export function asText(prose: HTMLElement[], cite: (chip: Chip, shown: string) => string): string {
  const copy = copyOf(prose, cite);
  spellFormulas(copy);
  const walker = document.createTreeWalker(copy, NodeFilter.SHOW_TEXT);
  copy.normalize();
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (!node.parentElement?.closest('pre')) {
      const before = node.previousSibling;
      const startsLine = !before
        ? node.parentElement?.matches(`${BLOCKS}, div, td, th`)
        : isBlock(before);
      const spaced = (node.textContent ?? '').replace(/\s+/g, ' ');
      node.textContent = startsLine ? spaced.trimStart() : spaced;
    }
  }
  for (const cell of copy.querySelectorAll('td, th')) {
    cell.append('\t');
  }
  for (const block of copy.querySelectorAll(BLOCKS)) {
    block.after(block.matches('li > p:last-child') ? '' : '\n');
  }
  return copy.textContent.replace(/[ \t]+$/gm, '').trim();
}

function isBlock(node: Node): boolean {
  return node instanceof Element && node.matches(`${BLOCKS}, div, ul, ol, table, td, th`);
}
