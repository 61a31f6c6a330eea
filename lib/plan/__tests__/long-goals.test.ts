import { expect, test } from 'vitest';
import { localDecider } from '../../decide/local';
import { textOf } from '../../language/tokens';
import { isPermitted } from '../../policy/permits';
import { LIMITS } from '../../protocol/limits';
import { echoesOf } from '../../redact/echoes';
import { maskForModel } from '../../redact/mask';
import { Scrubber } from '../../redact/scrubber';
import { checkLimits } from '../../validate/limits';
import { parseGoal } from '../parse-goal';
import { page, row, task } from './pages';

/** Processor time, which a busy machine does not stretch much. A pattern that crawls takes minutes. */
const MOST_MS = 5000;
const PAGE = page([row('textbox', 'Notes'), row('button', 'Save')]);
const fill = (head, unit) => head.padEnd(LIMITS.goalCharacters, unit);

const GOALS = [
  ['click ', 'a'],
  ['click ', ' '],
  ['type x', ' in a'],
  ['set a', ' to b'],
  ['click a', ' and b'],
  ['click a', ', b'],
  ['type ', " 'a"],
  ['click ', '"a" '],
  ['click ', '“'],
  ['click Save', " don't"],
  ['', 'click Save. '],
  ['', '点击'],
  ['type ', '1'],
];

test.each(GOALS)(
  'the longest goal of %j and %j is read quickly',
  { timeout: 60_000 },
  async (head, unit) => {
    const goal = `${fill(head, unit).slice(0, -1)}x`;
    const before = process.cpuUsage();
    isPermitted(parseGoal(goal), { op: 'CLICK', observation: PAGE }, { label: 'Save' });
    maskForModel(goal);
    const situation = { task: task(goal), observation: PAGE, steps: [] };
    await localDecider.decide(situation, new AbortController().signal);
    expect(process.cpuUsage(before).user / 1000).toBeLessThan(MOST_MS);
  },
);

test('the longest variable and the longest secret are kept whole', () => {
  const value = 'x'.padEnd(LIMITS.goalCharacters - 100, 'a.b ').trim();
  checkLimits({ goal: 'type {V} into Notes', vars: { V: value } });
  const [step] = task('type {V} into Notes', { vars: { V: value } }).plan.parts[0].readings[0];
  expect(textOf(step.pairs[0].value.words)).toBe(value);
  const secret = 'x'.padEnd(LIMITS.secretCharacters, 'k3+Z');
  const scrubber = new Scrubber(() => echoesOf('KEY', secret));
  expect(scrubber.scrub(`a ${secret} b`)).toBe('a {KEY} b');
});
