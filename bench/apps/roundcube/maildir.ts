import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Facts } from '../app';
import { run } from '../install';
import { MAIL_OWNER } from './dovecot';
import { FOLDERS, MESSAGES, type Message } from './messages';

const FIRST_DATE = Date.UTC(2025, 2, 3, 9);
const DAY_MS = 86_400_000;

const pathOf = (root: string, folder: string) => join(root, folder === 'INBOX' ? '' : `.${folder}`);

export async function seedMaildir(root: string) {
  rmSync(root, { recursive: true, force: true, maxRetries: 10 });
  for (const folder of ['INBOX', ...FOLDERS]) {
    for (const part of ['cur', 'new', 'tmp']) {
      mkdirSync(join(pathOf(root, folder), part), { recursive: true });
    }
  }
  for (const [index, message] of MESSAGES.entries()) {
    const date = new Date(FIRST_DATE + index * DAY_MS);
    // Dovecot gives out UIDs in the order of the times in the names.
    const name = `${date.getTime() / 1000}.seed:2,${message.flags ?? 'S'}`;
    const file = join(pathOf(root, message.folder ?? 'INBOX'), 'cur', name);
    writeFileSync(file, sourceOf(message, date));
  }
  writeFileSync(join(root, 'subscriptions'), `${FOLDERS.join('\n')}\n`);
  await run(['chown', '-R', `${MAIL_OWNER}:`, root]);
}

function sourceOf({ id, from, subject, body, attachment }: Message, date: Date) {
  const head = `Message-ID: <${id}@seed.test>
Date: ${date.toUTCString()}
From: ${from}
To: Ann Adler <ann@example.test>
Subject: ${subject}
MIME-Version: 1.0`;
  const text = `Content-Type: text/plain\n\n${body}\n`;
  if (!attachment) {
    return `${head}\n${text}`;
  }
  return `${head}
Content-Type: multipart/mixed; boundary=part

--part
${text}
--part
Content-Type: text/csv
Content-Disposition: attachment; filename="${attachment.name}"

${attachment.text}
--part--
`;
}

/** A seeded message is `mail/ID`. One that was written since is `written/FOLDER/N`. */
export function maildirFacts(root: string) {
  const facts: Facts = {};
  const folders = readdirSync(root).flatMap((name) => (name[0] === '.' ? [name.slice(1)] : []));
  for (const folder of ['INBOX', ...folders]) {
    facts[`folder/${folder}`] = true;
    let written = 0;
    for (const file of messageFiles(pathOf(root, folder))) {
      const source = readFileSync(file, 'utf8');
      const id = source.match(/^Message-ID: <(.*)@seed\.test>/)?.[1];
      if (id) {
        const other = facts[`mail/${id}/folder`];
        facts[`mail/${id}/folder`] = other ? `${other}, ${folder}` : folder;
        facts[`mail/${id}/flags`] = file.split(':2,')[1] ?? '';
      } else {
        Object.assign(facts, messageFacts(`written/${folder}/${++written}`, source));
      }
    }
  }
  return facts;
}

function messageFiles(path: string) {
  return ['cur', 'new'].flatMap((part) =>
    readdirSync(join(path, part)).map((name) => join(path, part, name)),
  );
}

export function messageFacts(key: string, source: string): Facts {
  const [head = '', ...body] = source.replaceAll('\r', '').split('\n\n');
  const header = (name: string) => head.match(new RegExp(`^${name}: (.*)`, 'm'))?.[1] ?? '';
  return {
    [`${key}/to`]: header('To'),
    [`${key}/cc`]: header('Cc'),
    [`${key}/subject`]: header('Subject'),
    [`${key}/body`]: body.join('\n\n'),
  };
}
