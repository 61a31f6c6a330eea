import { join } from 'node:path';
import type { Facts } from '../app';
import { fileFacts } from '../files';
import { queryFacts } from '../sqlite';

export const [CORE, WEB, QUEUE] = ['var/data/mailman.db', 'web.db', 'var/queue'];

const short = (list: string) => `substr(${list}, 1, instr(${list}, '.') - 1)`;
const PREFERENCES = `acknowledge_posts, hide_address, preferred_language, receive_list_copy,
  receive_own_postings, delivery_mode, delivery_status`;
const pended = (key: string) =>
  `(SELECT trim(value, '"') FROM pendedkeyvalue WHERE pended_id = p.id AND key = '${key}')`;

const CORE_QUERIES = {
  list: 'SELECT *, list_name AS id FROM mailinglist',
  domain: `SELECT *, (SELECT group_concat(user_id) FROM domain_owner WHERE domain_id = d.id) AS owners,
    mail_host AS id FROM domain d`,
  roster: `SELECT ${short('list_id')} || '/' ||
    CASE role WHEN 1 THEN 'member' WHEN 2 THEN 'owner' WHEN 3 THEN 'moderator' ELSE 'nonmember' END
    || '/' || email AS id, 1 AS listed, moderation_action, ${PREFERENCES} FROM member m
    LEFT JOIN user u ON u.id = m.user_id JOIN address a ON a.id = coalesce(address_id, _preferred_address_id)
    LEFT JOIN preferences p ON p.id = m.preferences_id`,
  person: `SELECT email AS id, 1 AS known, a.display_name, u.display_name AS user_name FROM address a
    LEFT JOIN user u ON u.id = user_id`,
  address: `SELECT email AS id, ${PREFERENCES} FROM address JOIN preferences p ON p.id = preferences_id`,
  // Giving somebody a role writes out their default language.
  user: `SELECT u.id, ${PREFERENCES.replace('preferred_language', "nullif(preferred_language, 'en') AS language")}
    FROM user u JOIN preferences p ON p.id = preferences_id`,
  ban: `SELECT coalesce(${short('list_id')}, 'all') || '/' || email AS id, 1 AS banned FROM ban`,
  held: 'SELECT id, 1 AS waiting FROM _request',
  request: `SELECT ${pended('email')} AS id, ${pended('list_id')} AS list FROM pended p
    WHERE ${pended('type')} LIKE '%subscription'`,
  header: 'SELECT * FROM headermatch',
  filter: 'SELECT * FROM contentfilter',
  alias: 'SELECT * FROM acceptablealias',
  archiver: 'SELECT * FROM listarchiver WHERE _is_enabled',
};

const WEB_QUERIES = {
  account: `SELECT u.id, username, first_name, last_name, email, password, timezone FROM auth_user u
    LEFT JOIN django_mailman3_profile ON user_id = u.id`,
  email: 'SELECT * FROM account_emailaddress',
  template: 'SELECT id, name, data, identifier FROM postorius_emailtemplate',
};

export async function readFacts(folder: string): Promise<Facts> {
  const queued = (name: string) => Object.values(fileFacts(name, join(folder, QUEUE, name)));
  const facts = Object.entries({
    ...(await queryFacts(join(folder, CORE), CORE_QUERIES)),
    ...(await queryFacts(join(folder, WEB), WEB_QUERIES)),
    // Only the mail tells accepting, rejecting and discarding apart.
    'mail/posts': queued('pipeline').length,
    'mail/rejections': queued('virgin').filter((mail) => `${mail}`.includes('rejected')).length,
  });
  // A saved form turns null into ''.
  return Object.fromEntries(
    facts.filter(([key, value]) => value !== null && value !== '' && !key.endsWith('/created_at')),
  );
}
