import type { Facts } from '../app';
import { queryFacts } from '../sqlite';

const TABLES =
  `benefits comments custom_theme_settings emails integrations invites labels newsletters
  offers posts_meta products recommendations snippets tags webhooks`.split(/\s+/);

/** The numbers of the records that a row is linked to, as one text. */
const linked = (from: string, to: string, kind: string, table = `${kind}s`) =>
  `(SELECT group_concat(linked) FROM (SELECT other.rowid AS linked FROM ${from}s_${to} JOIN ${table} other
    ON other.id = ${kind}_id WHERE ${from}_id = t.id ORDER BY 1)) AS ${to}`;

/** Its own ids are random, so rows are told by their numbers. */
const rows = (table: string, ...more: string[]) =>
  `SELECT ${['*', ...more].join(', ')}, rowid AS id FROM ${table} t`;

const QUERIES = {
  ...Object.fromEntries(TABLES.map((table) => [table, rows(table)])),
  posts: rows('posts', linked('post', 'tags', 'tag'), linked('post', 'authors', 'author', 'users')),
  members: rows(
    'members',
    linked('member', 'labels', 'label'),
    linked('member', 'newsletters', 'newsletter'),
  ),
  users: rows('users', '(SELECT role_id FROM roles_users WHERE user_id = t.id) AS role'),
  settings: `SELECT key AS id, value FROM settings WHERE "group" != 'core'`,
};

/** Times, which tips were seen, and the editor's own form of a post's `html`. */
const IGNORED = /\/(?:(?:created|updated)_(?:at|by)|last_seen|accessibility|lexical)$/;

export async function readFacts(database: string): Promise<Facts> {
  const facts = Object.entries(await queryFacts(database, QUERIES));
  // A saved form turns null into ''.
  return Object.fromEntries(
    facts.filter(([key, value]) => value !== null && value !== '' && !IGNORED.test(key)),
  );
}
