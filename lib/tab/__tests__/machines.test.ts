import { expect, test, vi } from 'vitest';
import { asMeantOn, parseKey } from '../../page/act/keys';
import { keyCommands } from '../act/real-input';
import { TabDebugger } from '../link/tab-debugger';
import { screenshot } from '../see/picture';

vi.mock('wxt/browser', () => {
  const event = { addListener() {}, removeListener() {} };
  const attach = () => Promise.reject(new Error('Host access is restricted by policy.'));
  return { browser: { debugger: { attach, onEvent: event, onDetach: event } } };
});

const [CONTROL, META, SHIFT] = [2, 4, 8];

test.each([
  ['mac', 'Control+a', META, ['selectAll']],
  ['mac', 'Control+v', META, ['paste']],
  ['mac', 'Control+Shift+z', META + SHIFT, ['redo']],
  ['mac', 'Control+Enter', CONTROL, []],
  ['mac', 'Control+k', CONTROL, []],
  ['win', 'Control+a', CONTROL, []],
  ['linux', 'Control+a', CONTROL, []],
])('on %s, %s is sent as its user means it', (os, chord, modifiers, commands) => {
  const [[, down]] = keyCommands(asMeantOn(os, parseKey(chord)));
  expect(down).toMatchObject({ modifiers, commands });
});

test("a managed Chrome's reason for refusing the debugger is shown", async () => {
  const { signal } = new AbortController();
  const cdp = new TabDebugger(1, signal);
  await cdp.attach();
  await expect(screenshot({ cdp }, { format: 'png' }, signal)).rejects.toThrow(
    /restricted by policy.*chrome:\/\/policy/,
  );
});
