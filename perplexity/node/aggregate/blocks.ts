import type { BlockContent, Heading, PhrasingContent } from 'mdast';
import { text } from './answer-tree';

export type Line = (PhrasingContent | string)[];

const phrases = (line: Line) =>
  line.filter(Boolean).map((part) => (typeof part === 'string' ? text(part) : part));

export function heading(depth: Heading['depth'], words: string, id?: string): BlockContent {
  return { type: 'heading', depth, children: [text(words)], data: { hProperties: { id } } };
}

/** `className` shows only in HTML. */
export function paragraph(line: Line, className?: string): BlockContent {
  const data = { hProperties: { className: className ? [className] : undefined } };
  return { type: 'paragraph', children: phrases(line), data };
}

export function strong(words: string, className?: string): PhrasingContent {
  const data = { hProperties: { className: className ? [className] : undefined } };
  return { type: 'strong', children: [text(words)], data };
}

export function list(lines: Line[], { ordered = false } = {}): BlockContent {
  const children = lines.map((line) => ({
    type: 'listItem' as const,
    children: [paragraph(line)],
  }));
  return lines.length > 0
    ? { type: 'list', ordered, spread: false, children }
    : paragraph(['None.']);
}

export function table(rows: Line[][]): BlockContent {
  const cell = (line: Line) => ({ type: 'tableCell' as const, children: phrases(line) });
  return {
    type: 'table',
    children: rows.map((cells) => ({ type: 'tableRow', children: cells.map(cell) })),
  };
}
