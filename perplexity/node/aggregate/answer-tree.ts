import type { Link, Nodes, Parents, PhrasingContent, Root } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmTableFromMarkdown, gfmTableToMarkdown } from 'mdast-util-gfm-table';
import { toMarkdown } from 'mdast-util-to-markdown';
import { gfmTable } from 'micromark-extension-gfm-table';
import type { Source } from '../../protocol';
import { webUrl } from '../text';

/** An answer is a page's text. It gets no HTML, no picture to load, and no label that another could use. */
const LEFT_AS_TEXT = {
  disable: { null: ['htmlFlow', 'htmlText', 'labelStartImage', 'definition'] },
};

export function parseAnswer(markdown: string): Root {
  const extensions = [gfmTable(), LEFT_AS_TEXT];
  return fromMarkdown(markdown, { extensions, mdastExtensions: [gfmTableFromMarkdown()] });
}

export function asMarkdown(tree: Root): string {
  const extensions = [gfmTableToMarkdown({ tablePipeAlign: false })];
  return toMarkdown(tree, { bullet: '-', resourceLink: true, extensions }).trimEnd();
}

export function nodesOf(node: Nodes): Nodes[] {
  return [node, ...('children' in node ? node.children.flatMap(nodesOf) : [])];
}

/** Replaces, in place, each node for which `change` gives others. It does not look within those. */
export function replaceNodes(parent: Parents, change: (node: Nodes) => Nodes[] | undefined): void {
  parent.children = parent.children.flatMap((node) => {
    const others = change(node);
    if (!others && 'children' in node) {
      replaceNodes(node, change);
    }
    return others ?? [node];
  }) as typeof parent.children;
}

export function text(value: string): PhrasingContent {
  return { type: 'text', value };
}

/** Only an address on the web becomes a link. */
export function link(label: string, href: string, data?: Link['data']): PhrasingContent {
  const url = webUrl(href)?.href;
  return url ? { type: 'link', url, children: [text(label)], data } : text(label);
}

/** The site's record has `[n]` where a result has `[n](url)`. One in code is left alone. */
export function withLinkedCitations(markdown: string, sources: Source[]): string {
  const tree = parseAnswer(markdown);
  const linked = (piece: string) => {
    const number = /^\[(\d+)\]$/.exec(piece)?.[1] ?? '';
    const href = sources[Number(number) - 1]?.href;
    return href && webUrl(href) ? link(number, href) : text(piece);
  };
  replaceNodes(tree, (node) => {
    const pieces = node.type === 'text' ? node.value.split(/(\[\d+\])/).filter(Boolean) : undefined;
    return node.type === 'link' ? [node] : pieces?.map(linked);
  });
  return asMarkdown(tree);
}
