import { expect, test } from 'vitest';
import { finalAddress } from '../addresses';
import { applyRecipe } from '../recipes';
import { showsQuestion } from '../same-question';

test.each([
  ['/search/a-b.c?x=1#y', '/search/a-b.c'],
  ['/session/1', '/session/1'],
  ['/spaces/s/slug', '/spaces/s/slug'],
  ['/search/news-today', '/search/news-today'],
  ['/search/new/1', null],
  ['/search/new?q=x', null],
  ['/computer/tasks/1', null],
  ['/', null],
])('the final address of %s is %s', (path, final) => {
  expect(finalAddress(`https://p.test${path}`)).toBe(final && `https://p.test${final}`);
});

test.each([
  ['Why bold?', 'Why **bold**?', true],
  ['Compare ab', 'Compare\n1. a\n2. b', true],
  ['See this page', 'See [this page](https://a.test)', true],
  ['🙂', ' 🙂\n', true],
  ['🙁', '🙂', false],
  ['Question 1', 'Question 12', false],
  ['Is $5 much?', 'Is $50 much?', false],
  ['Old draft. Why?', 'Why?', false],
])('the bubble %j for the question %j: %s', (shown, typed, isOurs) => {
  expect(showsQuestion(shown, typed)).toBe(isOurs);
});

test('every recipe keeps the goal verbatim, and each asks for something else', () => {
  const goal = '  $& {x}\n比较 "these" ';
  const texts = ['default', 'finance', 'tech', 'research'].map((name) => applyRecipe(goal, name));
  expect(texts.filter((text) => text.startsWith(`Objective: ${goal}\n`))).toHaveLength(4);
  expect(new Set(texts).size).toBe(4);
});
