import { existsSync } from 'node:fs';
import { z } from '../../../lib/protocol/zod';
import { printable } from '../../protocol/printable';
import { resultsPath } from '../batch/batch-files';
import { readRows } from '../batch/results-file';
import { isRecord, jsonItems } from '../files/read-json';
import { badFile, type ReadOptions, readText } from '../files/read-text';

const MAX_MIB = 256;

const text = z
  .string()
  .nullish()
  .transform((value) => printable(value ?? ''));

const sourceSchema = z.union([
  z.string().transform((href) => ({ href: printable(href), text: '' })),
  z.object({ href: text, url: text, text, title: text }).transform((source) => ({
    href: source.href || source.url,
    text: source.text || source.title,
  })),
]);

const qualitySchema = z.object({
  verdict: text,
  source_check: z
    .object({
      broken_urls: z.array(z.object({ href: text, status: z.number().catch(0) })).nullish(),
    })
    .nullish(),
});

export const savedResultSchema = z
  .object({
    query: text,
    mode: text,
    url: text,
    answer: text,
    /** The console's `answer` has no citations. */
    markdown: text,
    searched_at: text.catch(''),
    error: z.unknown().optional(),
    error_code: text.catch(''),
    sources: z.array(sourceSchema).nullish(),
    follow_ups: z.array(text).nullish(),
    quality: qualitySchema.nullish().catch(null),
    site_checks: z.object({ model_label: text }).nullish().catch(null),
  })
  .transform(({ error, error_code, ...result }) => ({
    ...result,
    markdown: result.markdown || result.answer,
    sources: result.sources ?? [],
    error: error ? printable(wordsOf(error)) + (error_code && ` (${error_code})`) : '',
  }));
export type SavedResult = z.infer<typeof savedResultSchema>;

function wordsOf(error: unknown): string {
  return typeof error === 'string' ? error : JSON.stringify(error);
}

export function dateOf({ searched_at }: SavedResult): string {
  return searched_at.replace(/^([\d-]{10})T(\d\d:\d\d)[\d:.]*$/, '$1 $2');
}

/** Reads what `search`, `batch`, `console ask` or an export wrote, here or in the Python tool. */
export function readResults(given: string, options: ReadOptions): SavedResult[] {
  const path = existsSync(resultsPath(given)) ? resultsPath(given) : given;
  const cure = 'Give the output of `perplexity batch` or `perplexity search -f json`.';
  if (path !== resultsPath(path) && !readRows(path)) {
    throw badFile(path, `its results are kept in ${resultsPath(path)}, which is not there.`);
  }
  const content = readText(path, MAX_MIB, options);
  if (content.trim() === '') {
    throw badFile(path, `it is empty. ${cure}`);
  }
  return jsonItems(path, content).map(({ value, place }) => {
    if (!isRecord(value) || !('answer' in value || 'error' in value)) {
      throw badFile(path, `${place} has neither "answer" nor "error". ${cure}`);
    }
    const parsed = savedResultSchema.safeParse(value);
    if (!parsed.success) {
      const key = parsed.error.issues[0]?.path.join('.');
      throw badFile(path, `${place} has a "${key}" of the wrong type. ${cure}`);
    }
    return parsed.data;
  });
}
