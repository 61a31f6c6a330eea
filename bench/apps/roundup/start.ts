import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, startServer } from '../../../e2e/support/local-server';
import type { Running } from '../app';
import { cached, cacheOnce, installDebian, installPypi, run } from '../install';
import { copyDatabase, queryFacts } from '../sqlite';

const PASSWORD = 'correct-horse-9';

/** A school's help desk. Issues, people and keywords come in near twins. */
const SEED = `
create user username=mhale realname="Maya Hale" address=maya@example.test roles=User phone=2210
create user username=mhaley realname="Mark Haley" address=mark@example.test roles=User phone=2287
create user username=tosei realname="Tom Osei" address=tom@example.test roles=User phone=2345
create keyword name=network
create keyword name=network-wifi
create keyword name=hardware
create issue title="Projector flickers" priority=bug assignedto=mhale keyword=hardware
create issue title="Projector flickers in room 4" priority=wish assignedto=mhaley
create issue title="Wifi drops in the library" priority=urgent keyword=network-wifi
create issue title="Laptop cart is locked" priority=feature assignedto=tosei
create issue title="Toner for the staff room" priority=wish
commit
`;

const FACTS = {
  issue: `SELECT id, _title AS title, __retired__ > 0 AS retired,
    (SELECT _name FROM _status WHERE id = _issue._status) AS status,
    (SELECT _name FROM _priority WHERE id = _issue._priority) AS priority,
    (SELECT _username FROM _user WHERE id = _issue._assignedto) AS assignee,
    (SELECT group_concat(_name) FROM _keyword WHERE id IN
      (SELECT linkid FROM issue_keyword WHERE nodeid = _issue.id)) AS keywords FROM _issue`,
  message:
    'SELECT id, _summary AS summary, (SELECT nodeid FROM issue_messages WHERE linkid = _msg.id) AS issue FROM _msg',
  user: `SELECT id, _username AS login, _realname AS name, _address AS email, _phone AS phone,
    _organisation AS organisation, _roles AS roles, __retired__ > 0 AS retired FROM _user`,
  keyword: 'SELECT id, _name AS name, __retired__ > 0 AS retired FROM _keyword',
};

export async function install() {
  await installDebian('sqlite3');
  await installPypi('roundup', 'roundup==2.6.0');
  await cacheOnce('roundup-data', SEED, async (folder) => {
    mkdirSync(folder);
    const home = join(folder, 'tracker');
    const admin = [cached('roundup', 'bin/roundup-admin'), '-i', home];
    // Mail goes to a file.
    const settings =
      'tracker_web=http://127.0.0.1:1/desk/,mail_domain=example.test,mail_host=127.0.0.1,mail_debug=mail.log';
    await run([...admin, 'install', 'classic', 'sqlite', settings]);
    await run([...admin, 'initialise', PASSWORD]);
    await run(admin, { input: `${SEED}exit\n`, cwd: home });
  });
}

export async function start(folder: string): Promise<Running> {
  const home = join(folder, 'tracker');
  cpSync(cached('roundup-data', 'tracker'), home, { recursive: true });
  const [database, seeded, ini] = [
    join(home, 'db/db'),
    join(folder, 'seeded.db'),
    join(home, 'config.ini'),
  ];
  await copyDatabase(database, seeded);
  const port = await freePort();
  const url = (path = '/') => `http://127.0.0.1:${port}/desk${path}`;
  writeFileSync(ini, readFileSync(ini, 'utf8').replace('127.0.0.1:1/', `127.0.0.1:${port}/`));
  const server = [
    cached('roundup', 'bin/roundup-server'),
    '-n',
    '127.0.0.1',
    '-p',
    `${port}`,
    '-t',
    'thread',
  ];
  // It refuses to run as root.
  const user = process.getuid?.() === 0 ? ['-u', 'nobody'] : [];
  await (user[0] && run(['chown', '-R', 'nobody', home]));
  return {
    url,
    stop: await startServer(url(), [...server, ...user, `desk=${home}`], { cwd: home }),
    async signIn(page) {
      await page.goto(url());
      await page.locator('[name=__login_name]').fill('admin');
      await page.locator('[name=__login_password]').fill(PASSWORD);
      await page.getByRole('button', { name: 'Login' }).click();
      await page.getByRole('link', { name: 'Logout' }).waitFor();
    },
    reset: () => copyDatabase(seeded, database),
    facts: () => queryFacts(database, FACTS),
  };
}
