import { existsSync } from 'node:fs';
import { extname } from 'node:path';
import { JevwError } from '../../lib/protocol/errors';
import { aggregate } from '../../perplexity/node/aggregate/aggregate';
import { asMarkdown, withLinkedCitations } from '../../perplexity/node/aggregate/answer-tree';
import { asHtml } from '../../perplexity/node/aggregate/html';
import { readResults, savedResultSchema } from '../../perplexity/node/aggregate/read-results';
import { type Document, reportOf, transcriptOf } from '../../perplexity/node/aggregate/report';
import { resultsPath } from '../../perplexity/node/batch/batch-files';
import { keepCopy, realPath, replaceFile } from '../../perplexity/node/files/durable';
import { cannotWrite, writable } from '../../perplexity/node/files/writable';
import { cut, oneLine } from '../../perplexity/node/text';
import type { Entry, Site } from '../../perplexity/protocol';
import { jsonLine, note, print } from '../output/streams';
import { warn } from './output';

const FORMATS: Record<string, string> = {
  '.json': 'json',
  '.md': 'markdown',
  '.markdown': 'markdown',
  '.html': 'html',
  '.htm': 'html',
};

export interface DocumentFlags {
  format?: string;
  output?: string;
}

export function runAggregate(files: string[], flags: DocumentFlags & { encoding?: string }): void {
  const results = files.flatMap((file) => readResults(file, { encoding: flags.encoding, warn }));
  const inputs = files.flatMap((file) => [file, resultsPath(file)]).map(realPath);
  if (flags.output && inputs.includes(writable(flags.output))) {
    throw new JevwError('args.file', '--output names a file that is being read. Choose another.');
  }
  deliver(flags, 'json', { data: () => aggregate(results), document: () => reportOf(results) });
}

/** Every turn of a thread. As JSON they are results, which `aggregate` reads. */
export async function exportThread(site: Site, id: string, flags: DocumentFlags): Promise<void> {
  const { url, entries } = await site('thread', { id });
  const turns = entries.map((entry) => resultOf(entry, url));
  const saved = turns.map((turn) => savedResultSchema.parse(turn));
  const title = cut(oneLine(saved[0]?.query ?? ''), 120);
  deliver(flags, 'markdown', { data: () => turns, document: () => transcriptOf(title, saved) });
}

function resultOf({ question, status, model, markdown, sources, related }: Entry, url: string) {
  const isPending = /pending|progress|stream|running/i.test(status);
  const fault = isPending ? 'It was still being written.' : 'It has no text. Look at its thread.';
  const isWhole = !isPending && markdown.trim() !== '';
  return {
    query: question,
    ...(isWhole
      ? { answer: withLinkedCitations(markdown, sources) }
      : { answer: null, error: fault }),
    sources,
    url,
    follow_ups: related,
    site_checks: { model_label: model || null },
  };
}

function deliver(
  { format, output }: DocumentFlags,
  usual: string,
  content: { data(): unknown; document(): Document },
): void {
  const named = FORMATS[extname(output ?? '').toLowerCase()];
  if (output && !format && !named) {
    throw new JevwError('args.invalid', 'Name the output .md, .html or .json, or give -f.');
  }
  const writers: Record<string, () => string> = {
    json: () => jsonLine(content.data(), 2).trimEnd(),
    markdown: () => asMarkdown(content.document().tree),
    html: () => asHtml(content.document()),
  };
  const text = writers[format ?? named ?? usual]?.() ?? '';
  if (!output) {
    print(text);
    return;
  }
  const path = writable(output);
  try {
    // It may be a batch's results, which took quota to get.
    const copy = named === 'json' && existsSync(path) && keepCopy(path, 'previous');
    replaceFile(path, `${text}\n`);
    note(`Wrote ${output}.${copy ? ` The earlier file is now ${copy}` : ''}`);
  } catch (error) {
    throw cannotWrite(output, error);
  }
}
