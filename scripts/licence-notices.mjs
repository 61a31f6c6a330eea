import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './commands.mjs';

export const NOTICES_FILE = 'THIRD-PARTY-NOTICES.txt';

const LIST = 'licences.json';
const HEADING = `jevw bundles the libraries below. The source code of each is the npm package of that name and version.`;

/** Gathers what Vite finds in each build that is given `plugin`. `text()` then has all their notices. */
export function licenceNotices() {
  const notices = new Map();
  const plugin = {
    name: 'licence-notices',
    config: () => ({ build: { license: { fileName: LIST } } }),
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        for (const library of JSON.parse(bundle[LIST].source)) {
          notices.set(`${library.name} ${library.version}`, noticeOf(library));
        }
        delete bundle[LIST];
      },
    },
  };
  const text = () =>
    `${[HEADING, ...[...notices.values()].sort()].join(`\n\n${'='.repeat(80)}\n`)}\n`;
  return { plugin, text };
}

function noticeOf({ name, version, identifier, text }) {
  const folder = join(ROOT, 'node_modules', name);
  // The Apache licence asks for a package's NOTICE file as well.
  const notice = join(folder, 'NOTICE');
  return [
    `${name} ${version} (${identifier})`,
    [text, keptLicence(name)].filter(Boolean).join('\n\n') || whereLicenceIs(folder),
    ...(existsSync(notice) ? [readFileSync(notice, 'utf8').trim()] : []),
  ].join('\n\n');
}

/** A package that leaves out the licences of what it was compiled from has its makers' text in `notices`. */
function keptLicence(name) {
  const file = join(ROOT, 'scripts', 'notices', `${name}.txt`);
  return existsSync(file) ? readFileSync(file, 'utf8').trim() : undefined;
}

/** For a package that is published without its licence file. */
function whereLicenceIs(folder) {
  const { author, repository } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return `Copyright ${author.name ?? author}. The licence is in ${repository.url ?? repository}`;
}
