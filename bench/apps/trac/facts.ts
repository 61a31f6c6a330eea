import { readFileSync } from 'node:fs';
import type { Facts } from '../app';
import { queryFacts } from '../sqlite';

const day = (column: string) =>
  `CASE WHEN ${column} > 0 THEN date(${column} / 1000000, 'unixepoch') ELSE '' END`;

/** A form stores an empty text where the seed has nothing, so the two are one fact. */
const texts = (...columns: string[]) =>
  columns.map((column) => `coalesce(${column}, '') AS ${column}`).join(', ');

const QUERIES = {
  ticket: `SELECT id, summary, type, status, reporter,
    ${texts('description', 'component', 'priority', 'owner', 'cc', 'version', 'milestone')},
    ${texts('resolution', 'keywords')},
    (SELECT coalesce(group_concat(newvalue, ' | '), '') FROM ticket_change
     WHERE ticket = ticket.id AND field = 'comment' AND newvalue <> '') AS comments FROM ticket`,
  milestone: `SELECT name AS id, ${texts('description')}, ${day('due')} AS due,
    completed > 0 AS completed FROM milestone`,
  component: `SELECT name AS id, ${texts('owner', 'description')} FROM component`,
  version: `SELECT name AS id, ${texts('description')} FROM version`,
  choice: `SELECT type || '/' || name AS id, value AS place FROM enum`,
  wiki: `SELECT name AS id, max(version) AS version, substr(text, 1, 300) AS text, readonly
    FROM wiki GROUP BY name`,
  attachment: `SELECT type || '/' || id || '/' || filename AS id, size, ${texts('description')}
    FROM attachment`,
  report: 'SELECT id, title, length(query) AS query FROM report',
  permission: `SELECT username || '/' || action AS id, 1 AS granted FROM permission`,
  subscription: 'SELECT id, class, adverb FROM notify_subscription',
  preference: `SELECT sid || '/' || name AS id, value FROM session_attribute WHERE authenticated
    AND name IN ('name', 'email', 'tz', 'lc_time', 'dateinfo', 'accesskeys', 'default_handler',
      'ui.hide_help', 'ui.use_symbols')`,
};

/** The database's records, and each line of `trac.ini` as `ini/SECTION/NAME`. */
export async function readFacts(database: string, ini: string): Promise<Facts> {
  const facts = await queryFacts(database, QUERIES);
  let section = '';
  for (const line of readFileSync(ini, 'utf8').split('\n')) {
    section = /^\[(.+)\]$/.exec(line)?.[1] ?? section;
    const [, name, value = ''] = /^([\w.]+) = ?(.*)$/.exec(line) ?? [];
    if (name) {
      facts[`ini/${section}/${name}`] = value;
    }
  }
  return facts;
}
