import type { Facts } from '../app';
import { queryFacts } from '../sqlite';

const TABLES =
  `checklist checklisttask checklisttemplate followupattachment ignoreemail kbitem queue
  savedsearch ticket ticketcc ticketdependency usersettings`.split(/\s+/);

const QUERIES = {
  ...Object.fromEntries(TABLES.map((table) => [table, `SELECT * FROM helpdesk_${table}`])),
  // Every change of a ticket adds a follow-up, so only those with words or time count.
  said: `SELECT ticket_id || '/' || row_number() OVER (PARTITION BY ticket_id ORDER BY id) AS id,
    comment, public, time_spent FROM helpdesk_followup WHERE comment != '' OR time_spent`,
  account: 'SELECT id, username, email, password FROM auth_user',
};

/** Without times, and without what is empty, since a saved form turns null into ''. */
export async function readFacts(database: string): Promise<Facts> {
  const facts = Object.entries(await queryFacts(database, QUERIES));
  return Object.fromEntries(
    facts.filter(
      ([key, value]) =>
        value !== null && value !== '' && !/\/(?:created|modified|last_updated)$/.test(key),
    ),
  );
}
