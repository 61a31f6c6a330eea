import { parseMode } from '../parse-mode';
import { addressesIn, cut, lengthOf, oneLine, webUrl, withoutAddresses } from '../text';
import { linkFaults, sourceKey } from './addresses';
import type { SavedResult } from './read-results';

const MAX_SOURCES = 20;
const MAX_LISTED = 10;
const MIN_FACT_LENGTH = 41;
/** The Python tool saved the whole page as the answer, so its lines may be the site's controls. */
const NOT_A_FACT =
  /^(https?:|#|\||```|Requirements:|(Answer|Links|Images|Share|Sources|Follow-ups)\s+(Links|Images|Share|\d)|Prepared using|Ask a follow-up|答案\s|链接\s|图片\s|分享\s)/;

interface MergedSource {
  url: string;
  text: string;
  domain: string;
  /** The answers whose text links to it. */
  cited_count: number;
  /** The answers that list it, cited or not. */
  listed_count: number;
  /** Why it did not open when it was checked. */
  fault?: string;
}

export function aggregate(results: SavedResult[]) {
  const answered = results.filter((result) => !result.error);
  const sources = mergeSources(answered);
  const modes = new Map<string, number>();
  for (const result of results) {
    modes.set(modeOf(result), (modes.get(modeOf(result)) ?? 0) + 1);
  }
  return {
    total_searches: results.length,
    successful: answered.length,
    errors: results.length - answered.length,
    modes_used: Object.fromEntries(modes),
    unique_sources: sources.length,
    top_sources: sources.slice(0, MAX_SOURCES),
    key_facts: firstFew(answered.map((result) => keyFact(result))),
    follow_up_questions: firstFew(answered.flatMap((result) => result.follow_ups ?? [])),
    queries: results.map((result) => ({
      query: result.query,
      mode: modeOf(result),
      url: result.url,
      answer_len: lengthOf(result.answer),
      sources_count: result.sources.length,
      error: result.error || undefined,
    })),
  };
}

export function modeOf(result: SavedResult): string {
  return parseMode(result.mode) ?? (result.mode.normalize().trim() || 'search');
}

function firstFew(texts: string[]): string[] {
  return [...new Set(texts.map((text) => text.trim()))].filter(Boolean).slice(0, MAX_LISTED);
}

/** The sources, by `sourceKey`, that the answer's text links to. */
export function citedIn({ markdown }: SavedResult): Set<string> {
  return new Set(addressesIn(markdown).map(sourceKey));
}

function mergeSources(results: SavedResult[]): MergedSource[] {
  const merged = new Map<string, MergedSource>();
  const faults = linkFaults(results);
  for (const result of results) {
    const [cited, counted] = [citedIn(result), new Set<string>()];
    for (const { href, text } of result.sources) {
      const key = sourceKey(href);
      const source = merged.get(key) ?? {
        url: href,
        text: '',
        domain: webUrl(href)?.host ?? '',
        cited_count: 0,
        listed_count: 0,
        fault: faults.get(key)?.words,
      };
      source.text ||= cut(text, 150);
      source.listed_count += Number(!counted.has(key));
      source.cited_count += Number(!counted.has(key) && cited.has(key));
      counted.add(key);
      merged.set(key, source);
    }
  }
  merged.delete('');
  return [...merged.values()].sort(
    (a, b) => b.cited_count - a.cited_count || b.listed_count - a.listed_count,
  );
}

export function keyFact({ answer, query }: SavedResult, shortest = MIN_FACT_LENGTH): string {
  const question = oneLine(query);
  const fact = answer
    .split('\n')
    .map((line) => plainText(line.trim()))
    .find(
      (line) =>
        lengthOf(line) >= shortest &&
        !NOT_A_FACT.test(line) &&
        !(question && line.startsWith(question)),
    );
  return cut(fact ?? '', 300);
}

function plainText(line: string): string {
  return withoutAddresses(line)
    .replace(/^[-*+]\s+/, '')
    .replace(/\*\*(.+?)\*\*/g, '$1')
    .replace(/\\([^\w\s]|_)/g, '$1');
}
