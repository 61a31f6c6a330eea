import { expect, test } from 'vitest';
import { OPS } from '../../protocol/ops';
import { receiptSchema } from '../../protocol/receipt';
import { describeIntent, describeStep } from '../describe-step';

const click = { op: 'CLICK', target: 4, role: 'button', name: 'Search', value: null };
const step = (fields) => ({ ...click, result: 'ok', detail: null, ...fields });
const untargeted = { target: null, role: null, name: null };

test.each([
  [{ op: 'TYPE_TEXT', name: 'Destination', value: 'Lisbon' }, "Typed 'Lisbon' into Destination"],
  [{ op: 'TYPE_TEXT', name: 'Password' }, 'Typed into Password'],
  [{ op: 'TYPE_TEXT', name: 'Notes', value: '' }, 'Cleared Notes'],
  [{ op: 'TYPE_TEXT', name: 'Notes', value: '\n' }, "Typed ' ' into Notes"],
  [{ op: 'SELECT', name: 'Class', value: 'First' }, "Chose 'First' in Class"],
  [{ op: 'PRESS', ...untargeted, value: 'Enter' }, 'Pressed Enter'],
  [{ op: 'UPLOAD', name: 'Photo', value: '/home/a/cat.png' }, "Uploaded 'cat.png' to Photo"],
  [{ op: 'DIALOG', ...untargeted, value: 'accept:Ann' }, "Answered the dialog with 'Ann'"],
  [{ name: '' }, 'Clicked the button in row 4'],
  [{ result: 'no_effect' }, 'Clicked Search: nothing happened'],
  [{ result: 'unknown' }, 'Began to click Search: outcome not known'],
  [{ result: 'stale' }, 'Did not click Search: the page had changed'],
  [{ result: 'error', detail: 'The tab closed.' }, 'Tried to click Search: The tab closed.'],
  [{ op: 'DONE', ...untargeted, result: 'refused', detail: 'Busy.' }, 'Did not finish: Busy.'],
  [{ op: 'BLOCKED', ...untargeted, result: 'blocked', detail: 'No way.' }, 'Gave up: No way.'],
])('%j reads as %s', (fields, text) => {
  expect(describeStep(step(fields))).toBe(text);
});

test('no failed step reads like a successful one', () => {
  const failures = receiptSchema.shape.result.options.filter((result) => result !== 'ok');
  for (const op of OPS.filter((each) => each !== 'BLOCKED')) {
    for (const result of failures) {
      const text = describeStep(step({ op, result }));
      expect(text).not.toBe(describeStep(step({ op })));
      expect(text).not.toMatch(/null|undefined| {2}/);
    }
  }
});

test("a page's words stay on one short line, with no terminal escapes", () => {
  const text = describeStep(step({ name: `\u001b[2J\u202eone\ntwo ${'😀'.repeat(99)}` }));
  expect(text).toMatch(/^Clicked \[2J one two (😀){47}…$/u);
});

test('an intent is an instruction', () => {
  expect(describeIntent(click)).toBe('Click Search');
});
