import { z } from '../../../lib/protocol/zod';
import { isRecord, jsonItems } from '../files/read-json';
import { badFile, type ReadOptions, readText } from '../files/read-text';

const MAX_MIB = 256;

const text = z
  .string()
  .nullish()
  .transform((value) => value ?? '');

const sourceSchema = z.union([
  z.string().transform((href) => ({ href, text: '' })),
  z.object({ href: text, url: text, text, title: text }).transform((source) => ({
    href: source.href || source.url,
    text: source.text || source.title,
  })),
]);

const savedResultSchema = z.object({
  query: text,
  mode: text,
  url: text,
  answer: text,
  error: z.unknown().optional(),
  sources: z.array(sourceSchema).nullish(),
  follow_ups: z.array(z.string()).nullish(),
});
export type SavedResult = z.infer<typeof savedResultSchema>;

/** Reads what `search`, `batch` or `console ask` wrote, here or in the Python tool. */
export function readResults(path: string, options: ReadOptions): SavedResult[] {
  const content = readText(path, MAX_MIB, options);
  const cure = 'Give the output of `perplexity batch` or `perplexity search -f json`.';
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
