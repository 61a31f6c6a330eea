import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cached, installDebian, installPypi } from '../apps/install';

/** One string of an application, in English and in a language. */
export interface Pair {
  lang: string;
  english: string;
  text: string;
}
type Strings = Record<string, unknown>;

const JUPYTERLAB_PACKS = ['de-DE', 'he-IL', 'ja-JP', 'pl-PL', 'ru-RU', 'tr-TR'];

const json = (program: string, ...args: string[]) =>
  JSON.parse(execFileSync(program, args, { encoding: 'utf8', maxBuffer: 2 ** 28 }));

/** The arrays that PHP files fill, merged. */
function readPhp(variables: string[], files: string[]): Strings {
  const script = `error_reporting(0); ${variables.map((name) => `$${name} = [];`).join('')}
    foreach (array_slice($argv, 1) as $file) { include $file; }
    echo json_encode(${variables.map((name) => `$${name}`).join(' + ')}, JSON_INVALID_UTF8_IGNORE);`;
  return json('php', '-r', script, ...files.filter((file) => existsSync(file)));
}

function flatten(strings: Strings, prefix = ''): [string, string][] {
  return Object.entries(strings ?? {}).flatMap(([key, value]): [string, string][] =>
    typeof value === 'object'
      ? flatten(value as Strings, `${prefix}${key}.`)
      : [[prefix + key, String(value)]],
  );
}

/** As a page shows it: no tags, and a number in place of each variable. */
const shown = (text: string) =>
  text
    .replace(/<[^>]*>/g, '')
    .replace(/%\{\w+\}|%(?:\d\$)?[sd]|%\d|\$\w+|\{\w+\}/g, '7')
    .replace(/&\w+;|\s+/g, ' ')
    .trim();

/** With no `english`, the keys are the English. A string that was left untranslated is no pair. */
function pairsOf(locale: string, strings: Strings, english?: Strings): Pair[] {
  const originals = english && new Map(flatten(english));
  const [lang = ''] = locale.split(/[-_.]/);
  return flatten(strings)
    .map(([key, text]) => ({
      lang,
      english: shown(originals ? (originals.get(key) ?? '') : key.replace(/\.\d$/, '')),
      text: shown(text),
    }))
    .filter(({ english, text }) => lang !== 'en' && english && text && english !== text);
}

export const APPLICATIONS: Record<string, () => Promise<Pair[]>> = {
  async redmine() {
    await installDebian('redmine', 'redmine-sqlite');
    const script = `puts Dir['/usr/share/redmine/config/locales/*.yml']
      .map { |file| YAML.unsafe_load_file(file) }.reduce(:merge).to_json`;
    const all: Record<string, Strings> = json('ruby', '-ryaml', '-rjson', '-e', script);
    return Object.entries(all).flatMap(([locale, strings]) => pairsOf(locale, strings, all.en));
  },
  async dokuwiki() {
    await installDebian('dokuwiki', 'php-cli');
    const plugins = ['acl', 'extension', 'usermanager'].map((name) => `lib/plugins/${name}`);
    return ['inc', ...plugins].flatMap((part) => {
      const folder = join('/usr/share/dokuwiki', part, 'lang');
      const read = (locale: string) => readPhp(['lang'], [join(folder, locale, 'lang.php')]);
      const english = read('en');
      return readdirSync(folder).flatMap((locale) => pairsOf(locale, read(locale), english));
    });
  },
  async adminer() {
    await installDebian('adminer', 'php-cli');
    const folder = '/usr/share/adminer/adminer/lang';
    return readdirSync(folder)
      .filter((file) => !file.startsWith('xx'))
      .flatMap((file) => pairsOf(file, readPhp(['translations'], [join(folder, file)])));
  },
  async roundcube() {
    await installDebian('roundcube-core', 'php-cli');
    const folder = '/usr/share/roundcube/program/localization';
    const read = (locale: string) =>
      readPhp(
        ['labels', 'messages'],
        ['labels.inc', 'messages.inc'].map((file) => join(folder, locale, file)),
      );
    const english = read('en_US');
    return readdirSync(folder).flatMap((locale) => pairsOf(locale, read(locale), english));
  },
  async jupyterlab() {
    const name = 'jupyterlab-languages';
    const specs = JUPYTERLAB_PACKS.map((pack) => `jupyterlab-language-pack-${pack}==4.5.post3`);
    await installPypi(name, ...specs);
    const files = readdirSync(cached(name, 'lib'), { recursive: true, encoding: 'utf8' });
    return files.flatMap((file) => {
      const locale = /locale\/(\w+)\/LC_MESSAGES\/jupyterlab\.json$/.exec(file)?.[1];
      if (!locale) {
        return [];
      }
      const strings: Strings = JSON.parse(readFileSync(cached(name, 'lib', file), 'utf8'));
      // A key may begin with its context, which ends in U+0004.
      const entries = Object.entries(strings).map(([key, forms]) => [
        key.split('\u0004').at(-1),
        Array.isArray(forms) ? forms.find(Boolean) : '',
      ]);
      return pairsOf(locale, Object.fromEntries(entries.filter(([, text]) => text)));
    });
  },
};
