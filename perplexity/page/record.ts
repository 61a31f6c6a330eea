import { parseJson } from '../../lib/parse-json';
import { printable } from '../protocol/printable';
import type { Entry } from '../protocol/shapes';

export function at(value: unknown, ...path: string[]): unknown {
  return path.reduce<unknown>(
    (inner, key) => (typeof inner === 'object' && inner ? Reflect.get(inner, key) : undefined),
    value,
  );
}

export const text = (value: unknown) => (typeof value === 'string' ? value : '');
const list = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const parsed = (value: unknown) => parseJson(text(value));
const words = (value: unknown) => printable(text(value));

/** One turn of the site's record of a thread, in any of the three shapes that it has had. */
export function readEntry(entry: unknown): Entry {
  return {
    question: text(at(entry, 'query_str')),
    status: text(at(entry, 'status')),
    model: words(at(entry, 'display_model')),
    markdown: printable(markdownOf(entry)),
    sources: webResults(entry).map((result) => ({
      text: words(at(result, 'name')) || words(at(result, 'title')),
      href: words(at(result, 'url')),
    })),
    related: list(at(entry, 'related_queries')).map(words).filter(Boolean),
  };
}

/** An entry has its content in blocks, or else as JSON within JSON in its last step. */
function contents(entry: unknown, block: string): unknown[] {
  return [
    ...list(at(entry, 'blocks')).map((each) => at(each, block)),
    ...list(parsed(at(entry, 'text'))).map((step) => parsed(at(step, 'content', 'answer'))),
  ];
}

/** Since August 2026, the answer and its sources may be items of a workflow's steps. */
function workflowItems(entry: unknown): unknown[] {
  return list(at(entry, 'blocks'))
    .flatMap((block) => list(at(block, 'workflow_block', 'steps')))
    .flatMap((step) => list(at(step, 'items')));
}

function webResults(entry: unknown): unknown[] {
  const listed = contents(entry, 'web_result_block').flatMap((one) => list(at(one, 'web_results')));
  const ofItem = (item: unknown) => list(at(item, 'payload', 'sources_payload', 'sources'));
  return listed.length > 0 ? listed : workflowItems(entry).flatMap(ofItem);
}

function markdownOf(entry: unknown): string {
  const answers = contents(entry, 'markdown_block').map((each) => text(at(each, 'answer')));
  return answers.findLast(Boolean) ?? workflowItems(entry).flatMap(answerOf).join('\n\n');
}

/** Other text items hold the model's notes and what it read. */
function answerOf(item: unknown): string[] {
  const payload = at(item, 'payload', 'text_payload');
  const answer = text(at(payload, 'text')) || list(at(payload, 'chunks')).map(text).join('');
  return answer && [at(item, 'variant'), at(payload, 'variant')].includes('answer') ? [answer] : [];
}
