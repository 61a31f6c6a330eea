import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { freePort } from '../../../e2e/support/local-server';
import { poll } from '../../../host/poll';
import { run } from '../install';

const START_TIMEOUT_MS = 30_000;

/** Dovecot refuses to read mail as root. */
export const MAIL_OWNER = process.getuid?.() === 0 ? 'nobody' : userInfo().username;

const settings = (folder: string, port: number, password: string, group: string) => `
protocols = imap
listen = 127.0.0.1
base_dir = ${folder}/run
state_dir = ${folder}/run
log_path = ${folder}/dovecot.log
ssl = no
disable_plaintext_auth = no
mail_location = maildir:${folder}/mail
mail_fsync = never
first_valid_uid = 1
default_login_user = ${MAIL_OWNER}
default_internal_user = ${MAIL_OWNER}
default_internal_group = ${group}
passdb {
  driver = static
  args = password=${password}
}
userdb {
  driver = static
  args = uid=${MAIL_OWNER} gid=${group} home=${folder}/mail
}
service anvil {
  chroot =
}
service imap-login {
  chroot =
  inet_listener imap {
    port = ${port}
  }
}
`;

/** An IMAP server for the one maildir, `mail` in `folder`. */
export async function startDovecot(folder: string, password: string) {
  const port = await freePort();
  const group = (await run(['id', '-gn', MAIL_OWNER])).trim();
  const file = join(folder, 'dovecot.conf');
  writeFileSync(file, settings(folder, port, password, group));

  const child = spawn('/usr/sbin/dovecot', ['-F', '-c', file], { stdio: 'ignore' });
  const exited = once(child, 'exit');
  // Only on SIGTERM does the master take its workers with it.
  const stop = async () => {
    child.kill('SIGTERM');
    await exited;
  };
  if (!(await poll(() => listens(port), AbortSignal.timeout(START_TIMEOUT_MS)))) {
    await stop();
    throw new Error(`Dovecot did not start with ${file}.`);
  }
  return { port, stop };
}

async function listens(port: number) {
  const socket = connect(port, '127.0.0.1');
  const connected = await once(socket, 'connect').catch(() => undefined);
  socket.destroy();
  return connected;
}
