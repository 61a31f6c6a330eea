import { mkdirSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { WEB_FOLDER } from '../../../e2e/support/dokuwiki';
import { run } from '../install';

export const ACCOUNT = { login: 'ann', password: 'correct-horse-9' };

export const PAGES = {
  start: `====== Office handbook ======

  * [[travel|Travel]]
  * [[travel_2023|Travel 2023]]
  * [[contacts|Contacts]]
  * [[kitchen|Kitchen]]
  * [[parking|Parking]]
  * [[meetings:march|March meeting]]
`,
  travel: `====== Travel ======

===== Trains =====

Book second class.

===== Hotels =====

The limit is 140 euros a night.

===== Meals =====

Keep every receipt.
`,
  travel_2023: '====== Travel 2023 ======\n\nThe limit for hotels was 110 euros a night.\n',
  contacts: `====== Contacts ======

^ Name ^ Room ^ Extension ^
| Bob Fox | 12 | 4410 |
| Bob Foxley | 21 | 4472 |
| Cleo Marsh | 14 | 4438 |
`,
  kitchen: '====== Kitchen ======\n\nThe fridge is emptied on Mondays.\n',
  'meetings:march': '====== March meeting ======\n\nWe agreed to buy a projector.\n',
  'meetings:march_draft': '====== March meeting, draft ======\n\nNotes still to be checked.\n',
};

/** Earlier revisions. */
const EARLIER = { kitchen: '====== Kitchen ======\n\nThe fridge is emptied on Fridays.\n' };
const EARLIER_DATE = new Date('2024-03-01T12:00:00Z');
const MEDIA = ['floor_plan.pdf', 'floor_plan_old.pdf', 'price_list.pdf'];
const USERS = [
  [ACCOUNT.login, 'Ann Adler', 'admin,user'],
  ['bfox', 'Bob Fox', 'user'],
  ['bfoxley', 'Bob Foxley', 'user'],
  ['cleo', 'Cleo Marsh', 'user'],
];

/** DokuWiki saves the pages itself, so that its history and its search index know them. */
const save = (folder: string) => `
define('DOKU_CONF', '${folder}/');
define('NOSESSION', 1);
require '${WEB_FOLDER}/inc/init.php';
// The cookies' salts are part of the seed, or a reset would sign the browser out.
auth_cookiesalt();
auth_cookiesalt(false, true);
$_SERVER['REMOTE_USER'] = '${ACCOUNT.login}';
foreach (json_decode(file_get_contents('php://stdin')) as $id => $text) {
  saveWikiText($id, $text, 'Write the handbook');
  idx_addPage($id);
}`;

export async function seed(folder: string) {
  const write = (path: string, text: string) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  };
  const hash = await run([
    'php',
    '-r',
    `echo password_hash('${ACCOUNT.password}', PASSWORD_BCRYPT);`,
  ]);
  const users = USERS.map(
    ([id, name, groups]) => `${id}:${hash}:${name}:${id}@example.test:${groups}\n`,
  );
  write('users.auth.php', users.join(''));
  write('acl.auth.php', '*\t@ALL\t1\n*\t@user\t8\n');
  for (const name of MEDIA) {
    write(`media/${name}`, `%PDF-1.4 ${name}\n`);
  }
  for (const [id, text] of Object.entries(EARLIER)) {
    write(`pages/${id}.txt`, text);
    utimesSync(join(folder, `pages/${id}.txt`), EARLIER_DATE, EARLIER_DATE);
  }
  await run(['php', '-r', save(folder)], { input: JSON.stringify(PAGES) });
}
