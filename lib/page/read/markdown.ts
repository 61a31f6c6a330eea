import TurndownService from 'turndown';
import type { Table } from '../../protocol/snapshot';
import { holdsData, readTable, TABLES, tableMarkdown } from './tables';

/** Turns a copy of the page, which it alters, into Markdown, and returns its tables as data too. */
export function toMarkdown(copy: HTMLElement): { markdown: string; tables: Table[] } {
  const service = new TurndownService({
    headingStyle: 'atx',
    codeBlockStyle: 'fenced',
    bulletListMarker: '-',
  });
  const escapeMarkdown = service.escape.bind(service);
  // The library leaves these alone, which would let a page's text become HTML or markup.
  service.escape = (text) =>
    escapeMarkdown(text)
      .replace(/<(?![\s\d=])|&(?=#?\w+;)|(?<!\\)~/g, '\\$&')
      .replace(/^(\d+)\) /, '$1\\) ');
  service.addRule('picture', {
    filter: 'img',
    replacement: (_, image) => {
      const label = service.escape(image.getAttribute('aria-label') ?? '');
      const address = image.getAttribute('src')?.replace(/[()]/g, '\\$&');
      return label && address ? `![${label}](${address})` : label;
    },
  });
  tidyLinks(copy);

  const tables: Table[] = [];
  for (const element of [...copy.querySelectorAll(TABLES)].filter(holdsData)) {
    const marker = copy.ownerDocument.createElement('hr');
    marker.dataset.table = String(tables.push(readTable(element)) - 1);
    element.replaceWith(marker);
  }
  service.addRule('table', {
    filter: (node) => node.hasAttribute('data-table'),
    replacement: (_, node) => {
      const table = tables[Number(node.getAttribute('data-table'))];
      return table ? `\n\n${tableMarkdown(table, service.escape)}\n\n` : '';
    },
  });
  for (const bare of copy.querySelectorAll('pre:not(:has(> code:only-child))')) {
    const code = copy.ownerDocument.createElement('code');
    code.textContent = bare.textContent;
    bare.replaceChildren(code);
  }
  return { markdown: service.turndown(copy), tables };
}

function tidyLinks(copy: HTMLElement): void {
  for (const link of copy.querySelectorAll('a[href]')) {
    if (!link.textContent?.trim() && !link.querySelector('img[aria-label]')) {
      link.textContent = link.ariaLabel;
    }
    if (!link.hasChildNodes()) {
      link.remove();
    } else if (link.previousSibling?.textContent?.endsWith('!')) {
      // "![" would start a picture.
      link.before(' ');
    }
  }
}
