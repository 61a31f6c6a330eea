import type { Facts } from '../app';
import { sqlite } from '../sqlite';

const CONTACTS = [
  ['Bob', 'Brook', 'bob@example.test', '555-0141'],
  ['Bobbie', 'Brooks', 'bobbie@example.test', '555-0114'],
  ['Cleo', 'Fox', 'cleo@example.test', '555-0172'],
  ['Dev', 'Patel', 'dev@example.test', '555-0190'],
  ['Eva', 'Lind', 'eva@example.test', '555-0163'],
  ['Evan', 'Lindqvist', 'evan@example.test', '555-0136'],
];

const contactRows = CONTACTS.map(([first, last, email, phone], index) => {
  const name = `${first} ${last}`;
  const card = `BEGIN:VCARD
VERSION:3.0
N:${last};${first};;;
FN:${name}
EMAIL;TYPE=INTERNET;TYPE=WORK:${email}
TEL;TYPE=work:${phone}
END:VCARD`;
  const texts = [name, first, last, email, card, ` ${name} ${email}`.toLowerCase()];
  return `(${index + 1}, 1, ${texts.map((text) => `'${text}'`).join(', ')})`;
});

/** A session remembers the sort order and the last search, so it goes back to how it began. */
const SEED = `
begin;
create table if not exists first_session as select * from session;
insert or replace into session select * from first_session;
delete from contactgroupmembers; delete from contactgroups; delete from contacts;
delete from collected_addresses; delete from identities; delete from responses;
delete from searches; delete from cache;
insert or replace into users (user_id, username, mail_host, language)
  values (1, 'ann', '127.0.0.1', 'en_US');
insert into identities (identity_id, user_id, standard, name, email) values
  (1, 1, 1, 'Ann', 'ann@example.test'), (2, 1, 0, 'Office', 'office@example.test');
insert into contacts (contact_id, user_id, name, firstname, surname, email, vcard, words)
  values ${contactRows.join(', ')};
insert into contactgroups (contactgroup_id, user_id, name) values (1, 1, 'Team'), (2, 1, 'Yoga');
insert into contactgroupmembers (contactgroup_id, contact_id) values (1, 1), (2, 5);
commit;
`;

const FACTS = `
select 'contact/' || contact_id as key, vcard as value from contacts where not del
union all select 'group/' || contactgroup_id, name from contactgroups where not del
union all select 'member/' || contactgroup_id || '/' || contact_id, 1 from contactgroupmembers
union all select 'identity/' || identity_id || '/name', name from identities where not del
union all select 'identity/' || identity_id || '/email', email from identities where not del
union all select 'identity/' || identity_id || '/signature', coalesce(signature, '')
  from identities where not del
union all select 'response/' || name, data from responses where not del
union all select 'preferences', coalesce(preferences, '') from users;
`;

/** Saving one page of preferences stores all of its fields, so only these are compared. */
const PREFERENCES = ['mail_pagesize', 'timezone', 'date_format', 'time_format', 'htmleditor'];

export const seedDatabase = (file: string) => sqlite(file, SEED);

export const keepSessions = (file: string) =>
  sqlite(file, 'delete from first_session; insert into first_session select * from session;');

export async function databaseFacts(file: string) {
  const rows = await sqlite(file, FACTS);
  const { preferences = '', ...rest } = Object.fromEntries(rows.map((row) => [row.key, row.value]));
  const facts: Facts = rest;
  for (const name of PREFERENCES) {
    const serialized = new RegExp(`"${name}";(?:i:|s:\\d+:")([^";]*)`);
    facts[`preference/${name}`] = preferences.match(serialized)?.[1] ?? null;
  }
  return facts;
}
