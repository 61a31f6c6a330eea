import type { Facts } from '../app';
import { recordFacts } from '../facts';
import { sqlite } from '../sqlite';

const linked = (table: string, column: string, value = 'name') => `(
  select group_concat(value, ', ') from (
    select ${table}.${value} as value from ${table}
    join books_${table}_link link on link.${column} = ${table}.id
    where link.book = books.id order by 1))`;

const BOOKS = `select id, title, date(pubdate) as published,
  ${linked('authors', 'author')} as authors,
  ${linked('tags', 'tag')} as tags,
  ${linked('series', 'series')} as series,
  ${linked('publishers', 'publisher')} as publisher,
  ${linked('ratings', 'rating', 'rating / 2')} as stars,
  (select group_concat(format) from data where book = books.id) as formats,
  coalesce((select text from comments where book = books.id), '') as description
from books`;

const ACCOUNTS = `
select 'shelf/' || id || '/name' as key, name as value from shelf
union all select 'shelf/' || id || '/public', is_public from shelf
union all select 'shelf/' || shelf || '/book/' || book_id, "order" from book_shelf_link
union all select 'read/' || book_id, 1 from book_read_link where read_status = 1
union all select 'archived/' || book_id, 1 from archived_book where is_archived
union all select 'user/' || name || '/email', email from user
union all select 'user/' || name || '/role', role from user
union all select 'user/' || name || '/locale', locale from user`;

export async function readFacts(library: string, accounts: string): Promise<Facts> {
  const rows = await sqlite(accounts, ACCOUNTS);
  return {
    ...recordFacts('book', await sqlite(library, BOOKS)),
    ...Object.fromEntries(rows.map(({ key, value }) => [key, value])),
  };
}
