import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, startServer } from '../../../e2e/support/local-server';
import type { Running } from '../app';
import { cached, installDebian, installPypi, run } from '../install';
import { copyDatabase, queryFacts, sqlite } from '../sqlite';
import { PRIVATE_CODE, PROJECT, seed } from './seed';

const PYTHON = cached('ihatemoney', 'bin/python');

/** It runs in the folder of its data. It fetches no exchange rates, and sends no mail. */
const SERVER = `
import os, sys, email_validator, flask
from ihatemoney.currency_convertor import CurrencyConverter
from ihatemoney.run import create_app

CurrencyConverter.get_rates = lambda self: {code: 1.0 for code in self.get_currencies()}
# Addresses may end in .test, and no domain is looked up.
email_validator.TEST_ENVIRONMENT = True
email_validator.CHECK_DELIVERABILITY = False

class Settings:
    SQLALCHEMY_DATABASE_URI = 'sqlite:///' + os.path.abspath('budget.db')
    SECRET_KEY = os.urandom(16).hex()
    SESSION_COOKIE_SECURE = False
    ACTIVATE_DEMO_PROJECT = False
    MAIL_SUPPRESS_SEND = True

app = create_app(Settings, instance_path=os.getcwd())

# The cookie would carry one goal's language, payer and messages into the next.
def forget():
    turn = open('turn').read()
    if flask.session.get('turn') != turn:
        for key in list(flask.session):
            if key.startswith(('lang', 'last_selected', '_flashes')):
                del flask.session[key]
        flask.session['turn'] = turn

app.before_request_funcs.setdefault(None, []).insert(0, forget)
app.run('127.0.0.1', int(sys.argv[1]))
`;

const HASH = `
import sys, werkzeug.security
print(werkzeug.security.generate_password_hash(sys.argv[1]), end='')
`;

const QUERIES = {
  project: `SELECT id, name, password, contact_email AS email, logging_preference AS history,
    default_currency AS currency FROM project`,
  person: 'SELECT id, name, weight, activated FROM person',
  bill: `SELECT id, what, amount, date, bill_type AS type, original_currency AS currency,
    coalesce(external_link, '') AS link, payer_id AS payer,
    (SELECT group_concat(person_id) FROM
      (SELECT person_id FROM billowers WHERE bill_id = bill.id ORDER BY 1)) AS owers FROM bill`,
};

export async function install() {
  await installDebian('sqlite3');
  await installPypi('ihatemoney', 'ihatemoney==7.2.1');
}

export async function start(folder: string): Promise<Running> {
  const database = join(folder, 'budget.db');
  const seeded = join(folder, 'seeded.db');
  const newTurn = () => writeFileSync(join(folder, 'turn'), randomUUID());
  newTurn();
  const hash = await run([PYTHON, '-c', HASH, PRIVATE_CODE]);
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const options = { cwd: folder, env: { PATH: process.env.PATH, HOME: folder } };
  const stop = await startServer(origin, [PYTHON, '-c', SERVER, `${port}`], options);
  try {
    // The server makes the tables as it starts.
    await sqlite(database, seed(hash));
    await copyDatabase(database, seeded);
  } catch (error) {
    await stop();
    throw error;
  }
  return {
    stop,
    url: (path = '/') => `${origin}/${PROJECT}${path}`,
    async signIn(page) {
      await page.goto(`${origin}/authenticate?project_id=${PROJECT}`);
      await page.getByLabel('Private code').fill(PRIVATE_CODE);
      await page.getByLabel('Private code').press('Enter');
      await page.getByRole('link', { name: 'Add a new bill' }).waitFor();
    },
    async reset() {
      newTurn();
      await copyDatabase(seeded, database);
    },
    facts: () => queryFacts(database, QUERIES),
  };
}
