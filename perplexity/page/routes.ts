import { parseJson } from '../../lib/parse-json';
import type { Source } from '../protocol/shapes';
import { ROUTES } from './selectors';

// The app's own routes are undocumented, so each reader gives null for anything unexpected.

const ANSWER_MS = 8000;

async function request(path: string, method = 'GET', body?: object) {
  const url = `${location.origin}${path}${path.includes('?') ? '&' : '?'}${ROUTES.query}`;
  const response = await fetch(url, {
    method,
    body: body && JSON.stringify(body),
    headers: { ...ROUTES.headers, ...(body && { 'content-type': 'application/json' }) },
    cache: 'no-store',
    signal: AbortSignal.timeout(ANSWER_MS),
  }).catch(() => undefined);
  const json: unknown = response?.ok ? await response.json().catch(() => undefined) : undefined;
  return { json, status: response?.status ?? 0, date: response?.headers.get('date') ?? '' };
}

function at(value: unknown, ...path: string[]): unknown {
  return path.reduce<unknown>(
    (inner, key) => (typeof inner === 'object' && inner ? Reflect.get(inner, key) : undefined),
    value,
  );
}

const text = (value: unknown) => (typeof value === 'string' ? value : '');
const list = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const parsed = (value: unknown) => parseJson(text(value));

export async function isSignedIn(): Promise<boolean | null> {
  const { json } = await request(ROUTES.session);
  return json === undefined ? null : Boolean(at(json, 'user'));
}

export async function remaining(allowance: 'pro' | 'research'): Promise<number | null> {
  const left = at((await request(ROUTES.limits)).json, `remaining_${allowance}`);
  return typeof left === 'number' ? left : null;
}

export interface Entry {
  question: string;
  status: string;
  model: string;
  markdown: string;
  sources: Source[];
  related: string[];
}

export async function threadEntries(id: string): Promise<Entry[] | null> {
  const { json } = await request(`${ROUTES.thread}${id}?with_schematized_response=true&limit=100`);
  const entries = at(json, 'entries');
  if (!Array.isArray(entries)) {
    return null;
  }
  return entries.map((entry) => ({
    question: text(at(entry, 'query_str')),
    status: text(at(entry, 'status')),
    model: text(at(entry, 'display_model')),
    markdown: markdownOf(entry),
    sources: webResults(entry).map((result) => ({
      text: text(at(result, 'name')),
      href: text(at(result, 'url')),
    })),
    related: list(at(entry, 'related_queries')).map(text).filter(Boolean),
  }));
}

/** An entry has its content in blocks, or else as JSON within JSON in its last step. */
function contents(entry: unknown, block: string): unknown[] {
  return [
    ...list(at(entry, 'blocks')).map((each) => at(each, block)),
    ...list(parsed(at(entry, 'text'))).map((step) => parsed(at(step, 'content', 'answer'))),
  ];
}

function webResults(entry: unknown): unknown[] {
  return contents(entry, 'web_result_block').flatMap((each) => list(at(each, 'web_results')));
}

function markdownOf(entry: unknown): string {
  const answers = contents(entry, 'markdown_block').map((each) => text(at(each, 'answer')));
  return answers.findLast(Boolean) ?? '';
}

export interface Listed {
  id: string;
  uuid: string;
  token: string;
  title: string;
  updatedAt: string | null;
}

/** `skewMs` is how far the site's clock is ahead of ours. */
export async function libraryPage(page: { offset: number; limit: number }) {
  const body = { ...page, ascending: false, search_term: '' };
  const { json, date } = await request(ROUTES.list, 'POST', body);
  if (!Array.isArray(json)) {
    return null;
  }
  const threads = json.map(
    (thread): Listed => ({
      id: text(at(thread, 'slug')) || text(at(thread, 'uuid')),
      uuid: text(at(thread, 'uuid')),
      token: text(at(thread, 'read_write_token')),
      title: text(at(thread, 'title')),
      updatedAt: asUtc(text(at(thread, 'last_query_datetime'))),
    }),
  );
  return { threads, skewMs: Date.parse(date) - Date.now() || 0 };
}

/** A time without a zone would be read as local. */
function asUtc(time: string): string | null {
  const ms = Date.parse(/(?:z|[+-]\d\d:?\d\d)$/i.test(time) ? time : `${time}Z`);
  return Number.isNaN(ms) ? null : new Date(ms).toISOString();
}

export async function removeThread({ uuid, token }: Pick<Listed, 'uuid' | 'token'>) {
  const body = { entry_uuid: uuid, read_write_token: token };
  const { json, status } = await request(ROUTES.remove, 'DELETE', body);
  return { deleted: at(json, 'status') === 'success', status };
}
