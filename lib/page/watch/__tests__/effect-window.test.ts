import { describe, expect, test } from 'vitest';
import { ChangeHistory } from '../change-history';
import { DOUBT_MS, EffectWindow } from '../effect-window';

function beating(...times) {
  const history = new ChangeHistory();
  for (const time of times) {
    history.record(time);
  }
  return history;
}

describe('a change history', () => {
  test.each([
    ['a clock', [0, 1000, 2000], 3000, true],
    ['a clock that has ticked twice, on its beat', [0, 1000], 2000, true],
    ['the same, off its beat', [0, 1000], 1300, false],
    ["a page's first renders", [0, 20, 45, 60], 100, false],
    ['a clock that has stopped', [0, 100, 200, 300, 400], 2000, false],
  ])('%s', (_, times, now, steady) => {
    expect(beating(...times).isSteady(now)).toBe(steady);
  });
});

describe('a change after an input', () => {
  test('is no effect when it was changing already', () => {
    const window = new EffectWindow();
    window.followed(beating(0, 500, 1000), 'dom', 1500, { suspect: false });
    expect(window.verdict(9000)).toEqual({ effects: [], doubtful: false });
  });

  test('is held back while it may be a clock, and dropped when it ticks again', () => {
    const [window, history] = [new EffectWindow(), new ChangeHistory()];
    window.followed(history, 'dom', 0, { suspect: true });
    expect(window.verdict(500)).toEqual({ effects: [], doubtful: true });
    window.followed(history, 'dom', 1000, { suspect: true });
    expect(window.verdict(5000)).toEqual({ effects: [], doubtful: false });
  });

  test('becomes an effect when it does not recur, even if drawn in two passes', () => {
    const [window, history] = [new EffectWindow(), new ChangeHistory()];
    window.followed(history, 'dom', 0, { suspect: true });
    window.followed(history, 'dom', 30, { suspect: true });
    expect(window.verdict(DOUBT_MS).effects).toEqual(['dom']);
  });

  test('does not turn into background by our own regular clicks', () => {
    const history = new ChangeHistory();
    const verdicts = [0, 400, 800, 1200, 1600].map((now) => {
      const window = new EffectWindow();
      window.followed(history, 'request', now, { suspect: history.isRecent(now) });
      return window.verdict(now).effects;
    });
    expect(verdicts).toEqual(Array(5).fill(['request']));
  });
});

test('the effects of evenly spaced clicks never come to look like a clock', () => {
  const history = new ChangeHistory();
  for (let now = 0; now < 16_000; now += 2000) {
    const window = new EffectWindow();
    window.followed(history, 'dom', now, { suspect: true });
    window.followed(history, 'dom', now + 20, { suspect: true });
    expect(window.verdict(now + 1500).effects).toEqual(['dom']);
  }
});
