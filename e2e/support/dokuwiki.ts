import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram } from '../../host/launch/find-browser.mjs';
import { removeFolder, temporaryFolder } from './browser';
import { freePort, startServer } from './local-server';
import { requireInstalled } from './prerequisite';

export const WEB_FOLDER = '/usr/share/dokuwiki';
/** Two call DokuWiki's own servers, and the third puts a warning on every page. */
const PLUGINS_OFF = ['extension', 'popularity', 'testing'];
const DATA_FOLDERS =
  'attic cache index locks log media media_attic media_meta meta pages tmp'.split(' ');

/** A new wiki for a test, which is skipped if DokuWiki is not installed. */
export async function startDokuWiki() {
  requireInstalled(
    existsSync(WEB_FOLDER) ? findProgram('php') : undefined,
    'This test needs DokuWiki: run `npm run apps -- --install dokuwiki`.',
  );
  const folder = temporaryFolder();
  const wiki = await serveDokuWiki(folder);
  return { ...wiki, stop: () => wiki.stop().then(() => removeFolder(folder)) };
}

/** Debian's DokuWiki, with settings and pages of its own in `folder`. By default anyone may edit. */
export async function serveDokuWiki(
  folder: string,
  ownSettings = {},
  seed?: (folder: string) => Promise<void>,
) {
  const pageFile = (id: string) => join(folder, 'pages', `${id}.txt`);
  for (const name of DATA_FOLDERS) {
    mkdirSync(join(folder, name));
  }
  const settings = { savedir: folder, useacl: 0, updatecheck: 0, dnslookups: 0, ...ownSettings };
  const lines = Object.entries(settings).map(([name, value]) => `$conf['${name}'] = '${value}';`);
  writeFileSync(join(folder, 'local.php'), ['<?php', ...lines, ''].join('\n'));
  const plugins = PLUGINS_OFF.map((name) => `$plugins['${name}'] = 0;`);
  writeFileSync(join(folder, 'plugins.local.php'), `<?php ${plugins.join(' ')}`);
  writeFileSync(join(folder, 'prepend.php'), `<?php define('DOKU_CONF', '${folder}/');`);

  await seed?.(folder);

  const address = `127.0.0.1:${await freePort()}`;
  const url = (id = 'start') => `http://${address}/doku.php?id=${id}`;
  const ini = [`auto_prepend_file=${folder}/prepend.php`, `session.save_path=${folder}/tmp`];
  const command = ['php', ...ini.flatMap((line) => ['-d', line]), '-S', address, '-t', WEB_FOLDER];
  return {
    url,
    write: (id: string, text: string) => writeFileSync(pageFile(id), text),
    /** The page's wiki text, as it is on disk. */
    source: (id: string) => readFileSync(pageFile(id), 'utf8'),
    revisions: (id: string) =>
      readdirSync(join(folder, 'attic')).filter((file) => file.startsWith(`${id}.`)).length,
    stop: await startServer(url(), command, {}),
  };
}
