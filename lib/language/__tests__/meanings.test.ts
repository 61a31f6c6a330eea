import { expect, test } from 'vitest';
import { PAGE_LEXICONS } from '../languages';
import { phrasesIn } from '../lexicon';
import { COMMON_CONTROLS, CONTROL_SENSES } from '../lexicons/common-controls';
import { ICONS } from '../lexicons/en-meanings';
import { OTHER_MEANINGS } from '../lexicons/other-meanings';
import { ZH_MEANINGS } from '../lexicons/zh-meanings';
import { meansSame } from '../likeness';
import { inTable, NO_SENSE, senseIndex } from '../sense-index';
import { isKnownAction, namesakesOf, synonymsOf } from '../synonyms';

const TABLES = Object.entries({ ...OTHER_MEANINGS, zh: ZH_MEANINGS });
const SENSES = new Set([...senseIndex('goals').values()].flat());

test.each([...TABLES, ['icons', ICONS]])('%s names only English groups', (_, table) => {
  expect(inTable(table).filter(([, sense]) => !SENSES.has(sense))).toEqual([]);
});

test.each(TABLES)('each phrase of %s is found by its English', (lang, table) => {
  const isLost = ([phrase, sense]) =>
    sense !== NO_SENSE && sense !== phrase && !meansSame(sense, phrase.replace('?', ''), { lang });
  expect(inTable(table).filter(isLost)).toEqual([]);
});

test.each(Object.keys(PAGE_LEXICONS))('%s has words for the commonest controls', (lang) => {
  const senses = [...senseIndex(lang).values()].flat();
  const wanted = ['save', 'delete', 'send', 'search', 'cancel', 'edit', 'close', 'sign out'];
  expect(wanted.filter((each) => !senses.includes(each))).toEqual([]);
  const columns = phrasesIn(COMMON_CONTROLS[lang] ?? CONTROL_SENSES);
  expect(columns).toHaveLength(phrasesIn(CONTROL_SENSES).length);
});

test('a word in two groups does not join them', () => {
  expect([meansSame('scrap', 'Delete'), meansSame('scrap', 'Discard')]).toEqual([true, true]);
  expect(meansSame('delete', 'Discard')).toBe(false);
});

test('what only a goal says is no label', () => {
  expect([meansSame('employer', 'Company'), meansSame('company', 'Employer')]).toEqual([
    true,
    false,
  ]);
});

test('a name may be plural, and a verb may not', () => {
  expect([meansSame('ticket', 'Issues'), meansSame('respond', 'Replies')]).toEqual([true, false]);
});

test('the synonyms of a word are the labels that a goal may mean by it', () => {
  expect(synonymsOf('scrap')).toEqual(expect.arrayContaining(['delete', 'löschen', '删除']));
  expect(synonymsOf('tickets')).toContain('issue');
  expect([synonymsOf('delete').includes('scrap'), namesakesOf('scrap')]).toEqual([false, []]);
});

test('a name or a value is no action', () => {
  expect(['scrap', 'get rid of', 'weekdays', 'ticket'].map(isKnownAction)).toEqual([
    true,
    true,
    false,
    false,
  ]);
});
