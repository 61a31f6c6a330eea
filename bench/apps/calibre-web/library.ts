import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Title, author, year, tag, publisher and stars. A book's id is its place here, from 1. */
const BOOKS: [string, string, number, string, string, number][] = [
  ['The Salt Road', 'Mara Quill', 2011, 'Travel', 'Heron Press', 4],
  ['The Salt Road Revisited', 'Mara Quill', 2019, 'Travel', 'Heron Press', 3],
  ['Winter Garden', 'Tom Ashby', 2005, 'Fiction', 'Larch Books', 5],
  ['Winter Gardening', 'Tim Ashby', 2016, 'Hobbies', 'Trowel House', 3],
  ['Bread at Home', 'Ines Duarte', 2020, 'Cooking', 'Ladle', 4],
  ['Soup at Home', 'Ines Duarte', 2022, 'Cooking', 'Ladle', 2],
  ['Night Ferry', 'Olav Berg', 1998, 'Crime', 'Larch Books', 4],
  ['Night Ferry Sample', 'Olav Berg', 1997, 'Crime', 'Larch Books', 1],
  ['Small Engines', 'Priya Rao', 2014, 'Hobbies', 'Gasket Guides', 3],
];

const folderOf = (title: string, author: string, id: number) => `${author}/${title} (${id})`;

/** Calibre-Web cannot make a library, but its own models give the tables. */
export const CREATE_TABLES = `
import sys, calibreweb, sqlalchemy
sys.path.insert(0, calibreweb.__path__[0])
from cps import db
db.Books.__table__.c.series_index.type = sqlalchemy.Float()
engine = sqlalchemy.create_engine('sqlite:///' + sys.argv[1])
db.Base.metadata.create_all(engine.execution_options(schema_translate_map={'calibre': None}))
`;

function bookSql([title, author, year, tag, publisher, stars]: (typeof BOOKS)[0], id: number) {
  const sorted = author.split(' ').reverse().join(', ');
  const added = `2025-03-0${id} 09:00:00.000000`;
  return `
insert into books (id, title, sort, author_sort, timestamp, last_modified, pubdate, series_index, path, has_cover, uuid)
  values (${id}, '${title}', '${title}', '${sorted}', '${added}', '${added}',
    '${year}-06-15 00:00:00.000000', '1.0', '${folderOf(title, author, id)}', 0, 'book-${id}');
insert into data (book, format, uncompressed_size, name) values (${id}, 'TXT', 40, '${title} - ${author}');
insert or ignore into authors (name, sort, link) values ('${author}', '${sorted}', '');
insert or ignore into tags (name) values ('${tag}');
insert or ignore into publishers (name, sort) values ('${publisher}', '${publisher}');
insert or ignore into ratings (rating) values (${stars * 2});
insert into books_authors_link select ${id}, id from authors where name = '${author}';
insert into books_tags_link select ${id}, id from tags where name = '${tag}';
insert into books_publishers_link select ${id}, id from publishers where name = '${publisher}';
insert into books_ratings_link select ${id}, id from ratings where rating = ${stars * 2};`;
}

export const LIBRARY_SQL = `insert into library_id values (1, 'library');
${BOOKS.map((book, index) => bookSql(book, index + 1)).join('')}`;

/** Fetch Metadata would ask these services. */
const SERVICES = ['amazon', 'comicvine', 'douban', 'google', 'googlescholar', 'lubimyczytac'];
const NO_LOOKUPS = JSON.stringify({
  metadata: Object.fromEntries(SERVICES.map((id) => [id, false])),
});

export const accountsSql = (library: string) => `
update settings set config_calibre_dir = '${library}', config_uploading = 1, config_random_books = 0,
  config_ratelimiter = 0, config_check_extensions = 0;
-- The lowest bits are the panel of random books, and the Admin page with its update check.
update user set sidebar_view = sidebar_view & ~1, role = role & ~1, view_settings = '${NO_LOOKUPS}';
insert into shelf (id, uuid, name, is_public, user_id) values
  (1, 'shelf-1', 'Holiday', 0, 1), (2, 'shelf-2', 'Holiday 2023', 0, 1), (3, 'shelf-3', 'Kitchen', 0, 1);
insert into book_shelf_link (shelf, book_id, "order") values (1, 1, 1), (1, 2, 2), (2, 7, 1), (3, 5, 1);
insert into book_read_link (book_id, user_id, read_status, times_started_reading) values (7, 1, 1, 0);
`;

/** Leaves the library with its database and the seeded books' files. */
export function writeBooks(library: string) {
  for (const name of readdirSync(library).filter((entry) => !entry.startsWith('metadata.db'))) {
    rmSync(join(library, name), { recursive: true });
  }
  for (const [index, [title, author]] of BOOKS.entries()) {
    const folder = join(library, folderOf(title, author, index + 1));
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${title} - ${author}.txt`), `This is ${title}, by ${author}.\n`);
  }
}
