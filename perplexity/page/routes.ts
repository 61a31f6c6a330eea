import type { Entry } from '../protocol/shapes';
import { at, readEntry, text } from './record';
import { ROUTES } from './selectors';

// The app's own routes are undocumented, so each reader gives null for anything unexpected.

const ANSWER_MS = 8000;
const MOST_PAGES = 100;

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

export async function isSignedIn(): Promise<boolean | null> {
  const { json } = await request(ROUTES.session);
  return json === undefined ? null : Boolean(at(json, 'user'));
}

export async function remaining(allowance: 'pro' | 'research'): Promise<number | null> {
  const left = at((await request(ROUTES.limits)).json, `remaining_${allowance}`);
  return typeof left === 'number' ? left : null;
}

/** Oldest first. A part of a thread would pass for the whole, so it is all or null. */
export async function threadEntries(id: string): Promise<Entry[] | null> {
  const known = new Map<string, Entry>();
  let cursor = '';
  for (let page = 0; page < MOST_PAGES; page++) {
    const place = cursor ? `cursor=${encodeURIComponent(cursor)}` : `offset=${known.size}`;
    const { json } = await request(
      `${ROUTES.thread}${id}?with_schematized_response=true&from_first=true&limit=100&${place}`,
    );
    const [entries, before] = [at(json, 'entries'), known.size];
    if (!Array.isArray(entries)) {
      return null;
    }
    for (const entry of entries) {
      const uuid = text(at(entry, 'backend_uuid')) || text(at(entry, 'uuid'));
      known.set(uuid || String(known.size), readEntry(entry));
    }
    if (!/^true$/i.test(String(at(json, 'has_next_page')))) {
      return [...known.values()];
    }
    if (known.size === before) {
      return null;
    }
    cursor = text(at(json, 'next_cursor'));
  }
  return null;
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
