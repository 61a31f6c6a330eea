import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, startServer } from '../../../e2e/support/local-server';
import type { Running } from '../app';
import { sqlite } from '../sqlite';
import { databaseFacts, keepSessions, seedDatabase } from './database';
import { startDovecot } from './dovecot';
import { maildirFacts, messageFacts, seedMaildir } from './maildir';
import { startSmtpSink } from './smtp-sink';

const PASSWORD = 'correct-horse-9';
const SCHEMA = '/usr/share/roundcube/SQL/sqlite.initial.sql';

const settings = (folder: string, imapPort: number, smtpPort: number) => `<?php $config = [
  'db_dsnw' => 'sqlite:///${folder}/roundcube.db',
  'imap_host' => '127.0.0.1:${imapPort}',
  'smtp_host' => '127.0.0.1:${smtpPort}',
  'smtp_user' => '',
  'smtp_pass' => '',
  'des_key' => '0123456789abcdef01234567',
  'plugins' => [],
  'skin' => 'elastic',
  'mail_domain' => 'example.test',
  'temp_dir' => '${folder}',
  'log_dir' => '${folder}',
  'enable_spellcheck' => false,
  'session_lifetime' => 1440,
  // Looking must change nothing: no message is marked as read, and no draft is kept unasked.
  'mail_read_time' => -1,
  'draft_autosave' => 0,
  'compose_save_localstorage' => false,
];`;

export async function start(folder: string): Promise<Running> {
  const database = join(folder, 'roundcube.db');
  const maildir = join(folder, 'mail');
  const seed = () => Promise.all([seedDatabase(database), seedMaildir(maildir)]);
  await sqlite(database, readFileSync(SCHEMA, 'utf8'));
  await seed();
  for (const name of ['defaults.inc.php', 'mimetypes.php']) {
    copyFileSync(join('/etc/roundcube', name), join(folder, name));
  }

  const imap = await startDovecot(folder, PASSWORD);
  const smtp = await startSmtpSink();
  const stopMail = () => Promise.all([imap.stop(), smtp.stop()]);
  writeFileSync(join(folder, 'config.inc.php'), settings(folder, imap.port, smtp.port));
  const host = `127.0.0.1:${await freePort()}`;
  const url = (path = '/') => `http://${host}${path}`;
  const command = ['php', '-S', host, '-t', '/var/lib/roundcube/public_html'];
  const env = { ...process.env, ROUNDCUBE_CONFIG_DIR: folder };
  const stopWeb = await startServer(url(), command, { env }).catch(async (error) => {
    await stopMail();
    throw error;
  });

  return {
    url,
    async signIn(page) {
      await page.goto(url());
      await page.getByPlaceholder('Username').fill('ann');
      await page.getByPlaceholder('Password').fill(PASSWORD);
      await page.getByRole('button', { name: 'Login' }).click();
      await page.getByText('Spare keys').waitFor();
      await keepSessions(database);
    },
    async reset() {
      smtp.deliveries.length = 0;
      await seed();
    },
    async facts() {
      const sent = smtp.deliveries.map(({ recipients, source }, index) => ({
        ...messageFacts(`sent/${index + 1}`, source),
        [`sent/${index + 1}/recipients`]: recipients.toSorted().join(', '),
      }));
      return Object.assign(await databaseFacts(database), maildirFacts(maildir), ...sent);
    },
    async stop() {
      await stopWeb();
      await stopMail();
    },
  };
}
