import type { PhrasingContent, Root } from 'mdast';
import { lengthOf, oneLine } from '../text';
import { linkFaults } from './addresses';
import { aggregate, keyFact, modeOf } from './aggregate';
import { answerSection, marked, titleOf } from './answer-section';
import { link } from './answer-tree';
import { heading, type Line, list, paragraph, strong, table } from './blocks';
import type { SavedResult } from './read-results';

const LISTED_SOURCES = 15;
const CAVEAT =
  'The answers were written by Perplexity. A verdict judges only their form and whether their links open, not whether a source supports a claim.';

/** One document, which is written as Markdown or as HTML. */
export interface Document {
  title: string;
  tree: Root;
}

export function reportOf(results: SavedResult[]): Document {
  const title = 'Perplexity Search Report';
  const totals = aggregate(results);
  const faults = linkFaults(results);
  const sources = totals.top_sources
    .slice(0, LISTED_SOURCES)
    .map(
      ({ url, text, domain, cited_count, listed_count, fault }): Line => [
        link(oneLine(text) || domain || url, url),
        ` (cited ${cited_count}x, listed ${listed_count}x)`,
        ...marked(fault),
      ],
    );
  const children = [
    heading(1, title),
    list([
      [`Total searches: ${totals.total_searches}`],
      [`Successful: ${totals.successful}`],
      [`Errors: ${totals.errors}`],
      [`Unique sources: ${totals.unique_sources}`],
    ]),
    paragraph([CAVEAT], 'facts'),
    heading(2, 'Key Findings'),
    list(results.map(findingOf), { ordered: true }),
    heading(2, 'Answers'),
    ...results.flatMap((result, at) => answerSection(result, { number: at + 1, depth: 3, faults })),
    heading(2, 'Top Sources (by citation frequency)'),
    list(sources, { ordered: true }),
    heading(2, 'Suggested Follow-ups'),
    list(totals.follow_up_questions.map((question) => [oneLine(question)])),
    heading(2, 'Query Details'),
    table([[['Query'], ['Mode'], ['Sources'], ['Answer Len']], ...results.map(detailsOf)]),
  ];
  return { title, tree: { type: 'root', children } };
}

export function transcriptOf(title: string, turns: SavedResult[]): Document {
  const faults = linkFaults(turns);
  const children = [
    heading(1, title),
    ...turns.flatMap((turn, at) => answerSection(turn, { number: at + 1, depth: 2, faults })),
  ];
  return { title, tree: { type: 'root', children } };
}

function findingOf(result: SavedResult, at: number): Line {
  // In HTML it leads to the answer. Markdown has no anchors that every viewer shares.
  const data = { hName: 'a', hProperties: { href: `#q${at + 1}`, className: ['question'] } };
  const question: PhrasingContent = { ...strong(titleOf(result)), data };
  // The Python tool's answers, which have no `site_checks`, begin with the site's short labels.
  const finding = (!result.site_checks && keyFact(result)) || keyFact(result, 1);
  return [question, ' ', result.error ? strong('No answer.', 'fault') : finding];
}

function detailsOf(result: SavedResult): Line[] {
  const figures = result.error
    ? ['failed', 'failed']
    : [result.sources.length, lengthOf(result.answer)];
  return [titleOf(result), oneLine(modeOf(result)), ...figures].map((cell) => [String(cell)]);
}
