import { applyRecipe, type Failure, type Mode, type Site } from '../protocol';
import { type AskRequest, askOnce } from './ask-once';
import { checkLinks } from './quality/check-links';
import { type Assessment, assess } from './quality/quality';
import { cut, oneLine } from './text';

export type Recipe = Parameters<typeof applyRecipe>[1];

/** What is the same for every question of a command. */
export interface Searching
  extends Pick<AskRequest, 'model' | 'files' | 'retries' | 'wait_s' | 'signal' | 'onRetry'> {
  site: Site;
  session: string;
  baseUrl: string;
  verify: boolean;
  recipe?: Recipe;
}

type Asked = { query: string } & Pick<AskRequest, 'mode' | 'earlier' | 'exclude' | 'record'>;

export async function search({ query, ...asked }: Asked, searching: Searching) {
  const { site, session, baseUrl, verify, recipe, ...patience } = searching;
  const question = recipe ? applyRecipe(query, recipe) : query;
  const found = await askOnce(site, { question, ...asked, ...patience });
  const { answer, sources, url, title, follow_ups, site_checks } = found;
  const checks: Partial<Assessment> = verify
    ? assess(answer, await checkLinks(sources, baseUrl, patience.signal))
    : {};
  const { mode } = asked;
  return {
    answer,
    sources,
    url,
    title,
    follow_ups,
    mode,
    session,
    ...checks,
    site_checks,
    ...stamp(query),
  };
}

export function failedSearch(
  { error, error_code, url }: Failure,
  asked: { query: string; mode: Mode },
) {
  const nothing = { answer: null, sources: [], url: url ?? '', title: '', follow_ups: [] };
  return { error, ...nothing, mode: asked.mode, error_code, ...stamp(asked.query) };
}

/** `searched_at` is local time without a zone, as the Python tool wrote it. */
function stamp(query: string) {
  const local = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000);
  return { query, searched_at: local.toISOString().slice(0, -1) };
}

export function formatSearch(result: Awaited<ReturnType<typeof search>>): string {
  const { url, answer, sources, follow_ups, quality } = result;
  const lines = [`URL: ${url}`, '', 'Answer:', answer, '', `Sources (${sources.length}):`];
  lines.push(
    ...sources.map(
      ({ text, href }, index) => `  ${index + 1}. ${cut(oneLine(text), 80)} → ${href}`,
    ),
  );
  if (follow_ups.length > 0) {
    lines.push('', 'Follow-ups:', ...follow_ups.map((question) => `  - ${oneLine(question)}`));
  }
  if (quality) {
    const { answer_check, source_check } = quality;
    const { valid, total, skipped } = source_check;
    lines.push(
      '',
      '--- Quality Check ---',
      `Score: ${answer_check.score}/100`,
      `Issues: ${answer_check.issues.join('; ') || 'none'}`,
      `Sources: ${valid}/${total} reachable${skipped > 0 ? `, ${skipped} not checked` : ''}`,
      `Verdict: ${quality.verdict}. ${quality.suggestion}`,
    );
  }
  return lines.join('\n');
}
