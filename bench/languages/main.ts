import { parseArgs } from 'node:util';
import { PAGE_LEXICONS } from '../../lib/language/languages';
import { MEASURES, type Measure } from './measures';
import { APPLICATIONS, type Pair } from './translations';

const TUNED_ON = ['redmine', 'dokuwiki', 'adminer'];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { mistakes: { type: 'string' } },
});
const pairs: Pair[] = [];
for (const name of positionals.length > 0 ? positionals : TUNED_ON) {
  if (!Object.hasOwn(APPLICATIONS, name)) {
    console.error(`Name any of: ${Object.keys(APPLICATIONS).join(', ')}.`);
    process.exit(2);
  }
  pairs.push(...(await APPLICATIONS[name]()));
}

const covered = new Set(
  Object.entries(PAGE_LEXICONS).flatMap(([code, { also = '' }]) => [code, ...also.split(' ')]),
).add('zh');
const distinct = [...new Map(pairs.map((pair) => [JSON.stringify(pair), pair])).values()];
const originals = [...new Set(distinct.map(({ english }) => english))];

function outcomesOf({ counts, hits }: Measure) {
  const counted = new Set(originals.filter(counts));
  return distinct
    .filter(({ english }) => counted.has(english))
    .map((pair) => ({ ...pair, hit: hits(pair.text, pair.lang), hitAsEnglish: hits(pair.text) }));
}
const outcomes = MEASURES.map(outcomesOf);

function printRow(title: string, includes: (lang: string) => boolean, key = 'hit') {
  const cells = outcomes.map((all) => {
    const some = all.filter(({ lang }) => includes(lang));
    const hits = some.filter((each) => each[key]).length;
    return some.length > 0 ? `${((100 * hits) / some.length).toFixed(1)}% of ${some.length}` : '';
  });
  console.log(`| ${[title, ...cells].join(' | ')} |`);
}

const languages = [...new Set(distinct.map(({ lang }) => lang))].sort();
const known = languages.filter((lang) => covered.has(lang));
console.log(`| lang | ${MEASURES.map(({ name }) => name).join(' | ')} |`);
console.log(`|---${'|---'.repeat(MEASURES.length)}|`);
for (const code of known) {
  printRow(code, (lang) => lang === code);
}
printRow(`these ${known.length}`, (lang) => covered.has(lang));
printRow('the same, with no lang', (lang) => covered.has(lang), 'hitAsEnglish');
printRow(`${languages.length - known.length} with no lexicon`, (lang) => !covered.has(lang));

for (const [at, { name, isFalseAlarm = false }] of MEASURES.entries()) {
  if (values.mistakes !== undefined && name.startsWith(values.mistakes)) {
    const wrong = outcomes[at].filter(({ lang, hit }) => covered.has(lang) && hit === isFalseAlarm);
    const lines = wrong.map(({ lang, english, text }) => `${lang}\t${english}\t${text}`);
    console.log([`\nMistakes in "${name}"`, ...lines.sort()].join('\n'));
  }
}
