import { parseArgs } from 'node:util';
import { PAGE_LEXICONS } from '../../lib/language/languages';
import { OTHER_MEANINGS } from '../../lib/language/lexicons/other-meanings';
import { keyOf } from '../../lib/language/terms';
import { page, row } from '../../lib/plan/__tests__/pages';
import { findRows } from '../../lib/resolve/find-rows';
import { phraseOf } from '../../lib/resolve/phrase';
import { APPLICATIONS, type Pair } from '../languages/translations';

const BUTTONS_ON_A_PAGE = 25;
const COMMONEST = /^(?:save|delete|send|cancel|search|log ?in|next|yes|create|add|confirm)$/i;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { mistakes: { type: 'boolean' } },
});

/** Each English string is looked for among its neighbours' translations: with its own there, and without. */
function outcomesOf(pairs: Pair[]) {
  const buttonOf = ({ text, lang }: Pair) => row('button', text, { facts: { lang } });
  const { rows } = page(pairs.map(buttonOf));
  return pairs.map((pair) => {
    const isOwn = ({ name }: { name: string }) => keyOf(name) === keyOf(pair.text);
    const phrase = phraseOf({ words: pair.english });
    const [found, instead] = [rows, rows.filter((each) => !isOwn(each))].map((some) => {
      const fitting = findRows(phrase, some)?.rows ?? [];
      return new Set(fitting.map(({ name }) => name)).size === 1 ? fitting[0] : undefined;
    });
    const isRight = found !== undefined && isOwn(found);
    return { ...pair, isRight, wrong: isRight ? undefined : found?.name, instead: instead?.name };
  });
}

const byLanguage = new Map<string, Map<string, Pair>>();
for (const name of positionals) {
  if (!Object.hasOwn(APPLICATIONS, name)) {
    console.error(`Name any of: ${Object.keys(APPLICATIONS).join(', ')}.`);
    process.exit(2);
  }
  for (const pair of await APPLICATIONS[name]()) {
    const key = `${name} ${pair.lang}`;
    const known = byLanguage.get(key) ?? new Map<string, Pair>();
    if (/^\p{L}+(?: \p{L}+)?$/u.test(pair.english) && !known.has(keyOf(pair.english))) {
      byLanguage.set(key, known.set(keyOf(pair.english), pair));
    }
  }
}
const outcomes = [...byLanguage.values()].flatMap((known) => {
  const pairs = [...known.values()];
  return pairs.flatMap((_, at) =>
    at % BUTTONS_ON_A_PAGE === 0 ? outcomesOf(pairs.slice(at, at + BUTTONS_ON_A_PAGE)) : [],
  );
});

const hasTable = (lang: string) => lang === 'zh' || Object.hasOwn(OTHER_MEANINGS, lang);
const GROUPS = {
  'Languages with a table': outcomes.filter(({ lang }) => hasTable(lang)),
  'The other page lexicons': outcomes.filter(
    ({ lang }) => !hasTable(lang) && Object.hasOwn(PAGE_LEXICONS, lang),
  ),
};
console.log('| Languages | Strings | Cases | Right | Wrong | Another, with its own taken away |');
for (const [group, all] of Object.entries(GROUPS)) {
  const commonest = all.filter(({ english }) => COMMONEST.test(english));
  for (const [strings, some] of Object.entries({ commonest, all })) {
    const counts = (['isRight', 'wrong', 'instead'] as const).map(
      (key) => some.filter((each) => each[key]).length,
    );
    console.log(`| ${[group, strings, some.length, ...counts].join(' | ')} |`);
  }
}
for (const { lang, english, text, isRight, wrong, instead } of values.mistakes
  ? Object.values(GROUPS).flat()
  : []) {
  if (instead || (!isRight && COMMONEST.test(english))) {
    console.log(
      [lang, english, text, wrong ? 'wrong' : instead ? 'instead' : 'missed', instead].join('\t'),
    );
  }
}
