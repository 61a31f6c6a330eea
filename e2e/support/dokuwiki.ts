import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram } from '../../host/launch/find-browser.mjs';
import { removeFolder, temporaryFolder } from './browser';
import { freePort, startServer } from './local-server';
import { requireInstalled } from './prerequisite';

const WEB_FOLDER = '/usr/share/dokuwiki';
const DATA_FOLDERS =
  'attic cache index locks log media media_attic media_meta meta pages tmp'.split(' ');

/** Debian's DokuWiki, open to anyone, with settings and pages of its own in a temporary folder. */
export async function startDokuWiki() {
  const php = requireInstalled(
    existsSync(WEB_FOLDER) ? findProgram('php') : undefined,
    "This test needs Debian's packages dokuwiki, php-cli and php-xml.",
  );
  const folder = temporaryFolder();
  const pageFile = (id: string) => join(folder, 'pages', `${id}.txt`);
  for (const name of DATA_FOLDERS) {
    mkdirSync(join(folder, name));
  }
  const settings = { savedir: `'${folder}'`, useacl: 0, updatecheck: 0, dnslookups: 0 };
  const lines = Object.entries(settings).map(([name, value]) => `$conf['${name}'] = ${value};`);
  writeFileSync(join(folder, 'local.php'), `<?php ${lines.join(' ')}`);
  writeFileSync(join(folder, 'prepend.php'), `<?php define('DOKU_CONF', '${folder}/');`);

  const address = `127.0.0.1:${await freePort()}`;
  const url = (id = 'start') => `http://${address}/doku.php?id=${id}`;
  const ini = [`auto_prepend_file=${folder}/prepend.php`, `session.save_path=${folder}/tmp`];
  const command = [php, ...ini.flatMap((line) => ['-d', line]), '-S', address, '-t', WEB_FOLDER];
  const stopServer = await startServer(url(), command, {});
  return {
    url,
    write: (id: string, text: string) => writeFileSync(pageFile(id), text),
    /** The page's wiki text, as it is on disk. */
    source: (id: string) => readFileSync(pageFile(id), 'utf8'),
    revisions: (id: string) =>
      readdirSync(join(folder, 'attic')).filter((file) => file.startsWith(`${id}.`)).length,
    stop: () => stopServer().then(() => removeFolder(folder)),
  };
}
