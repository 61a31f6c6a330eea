import type { Heading, Nodes, RootContent } from 'mdast';
import { cut, isCitation, oneLine, webUrl } from '../text';
import { type LinkFault, sourceKey } from './addresses';
import { citedIn } from './aggregate';
import { link, nodesOf, parseAnswer, replaceNodes } from './answer-tree';
import { heading, type Line, list, paragraph, strong } from './blocks';
import { dateOf, type SavedResult } from './read-results';

const LONGEST_TITLE = 200;

type Faults = Map<string, LinkFault>;

export function titleOf({ query }: SavedResult): string {
  const whole = oneLine(query) || 'The question was not recorded';
  const start = cut(whole, LONGEST_TITLE);
  return start === whole ? whole : `${start}…`;
}

/** One question, with its whole answer and its sources, under a heading of this depth. */
export function answerSection(
  result: SavedResult,
  { number, depth, faults }: { number: number; depth: 2 | 3; faults: Faults },
): RootContent[] {
  const { query, error, sources } = result;
  const isAbridged = query.trim() !== '' && query.trim() !== titleOf(result);
  const cited = citedIn(result);
  const sourceLines = sources.map(({ text, href }): Line => {
    const key = sourceKey(href);
    const remarks = [webUrl(href)?.host, cited.has(key) ? 'cited' : 'listed only'].filter(Boolean);
    return [
      link(oneLine(text) || href, href),
      ` (${remarks.join(', ')})`,
      ...marked(faults.get(key)?.words),
    ];
  });
  return [
    heading(depth, `${number}. ${titleOf(result)}`, `q${number}`),
    ...factsOf(result),
    ...(isAbridged ? [quoted(query.trim())] : []),
    ...(error
      ? [paragraph([strong('No answer.'), ` ${oneLine(error)}`], 'failed')]
      : answerOf(result, depth, faults)),
    ...(sources.length > 0
      ? [paragraph([strong('Sources')], 'sources'), list(sourceLines, { ordered: true })]
      : []),
  ];
}

export function marked(fault: string | undefined): Line {
  return fault ? [' ', strong(fault, 'fault')] : [];
}

function quoted(words: string): RootContent {
  return { type: 'blockquote', children: words.split(/\n\s*\n/).map((part) => paragraph([part])) };
}

function factsOf(result: SavedResult): RootContent[] {
  const { mode, site_checks, quality, url } = result;
  const facts = [
    mode && `Mode: ${mode}`,
    site_checks?.model_label && `Model: ${site_checks.model_label}`,
    dateOf(result),
    quality?.verdict && `Verdict: ${quality.verdict}`,
  ].flatMap((fact) => (fact ? oneLine(fact) : []));
  const parts = [...facts, ...(webUrl(url) ? [link('Thread', url)] : [])];
  return parts.length > 0
    ? [paragraph(parts.flatMap((part) => [' · ', part]).slice(1), 'facts')]
    : [];
}

function answerOf({ markdown }: SavedResult, depth: number, faults: Faults): RootContent[] {
  const tree = parseAnswer(markdown);
  const headings = nodesOf(tree).filter((node) => node.type === 'heading');
  const shift = depth + 1 - Math.min(...headings.map((node) => node.depth));
  for (const node of headings) {
    node.depth = Math.min(6, node.depth + shift) as Heading['depth'];
  }
  replaceNodes(tree, (node) => {
    if (node.type === 'code') {
      return [{ ...node, lang: /^[\w+#.-]+$/.exec(node.lang ?? '')?.[0], meta: null }];
    }
    if (node.type !== 'link') {
      return undefined;
    }
    const [label, kind] = [wordsOf(node), faults.get(sourceKey(node.url))?.kind];
    const className = [...(isCitation(label) ? ['cite'] : []), ...(kind ? ['fault'] : [])];
    const shown = isCitation(label)
      ? `[${label}${kind ? `, ${kind} link` : ''}]`
      : `${label || node.url}${kind ? ` (${kind} link)` : ''}`;
    return [link(shown, node.url, { hProperties: { className } })];
  });
  return tree.children;
}

function wordsOf(node: Nodes): string {
  return nodesOf(node)
    .map((each) => ('value' in each ? each.value : ''))
    .join('');
}
