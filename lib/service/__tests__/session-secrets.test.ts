import { expect, test } from 'vitest';
import { SessionSecrets } from '../state/session-secrets';

test('a secret is hidden from a run that began before it was given', () => {
  const secrets = new SessionSecrets();
  const scrubber = secrets.ofRun('b', { goal: 'click Save', vars: {} }, {});
  expect(scrubber.scrub('hunter22')).toBe('hunter22');
  secrets.learn('a', { PW: 'hunter22' });
  expect(scrubber.scrub('hunter22')).toBe('{PW}');
});

test("another run's secret cannot pass for one's own of that name", () => {
  const secrets = new SessionSecrets();
  secrets.learn('a', { PW: 'first-one' });
  secrets.learn('b', { PW: 'second-one' });
  const scrubber = secrets.ofRun('b', { goal: 'type {PW}', vars: {} }, { PW: 'second-one' });
  expect(scrubber.scrub('first one, second one')).toBe('{other PW}, {PW}');
});

test('a user name that resembles the password is not taken for it', () => {
  const secrets = new SessionSecrets();
  const own = { PW: 'AdaLovelace!' };
  secrets.learn('a', own);
  const scrubber = secrets.ofRun('a', { goal: 'sign in', vars: { user: 'ada.lovelace' } }, own);
  expect(scrubber.scrub('ada.lovelace AdaLovelace!')).toBe('ada.lovelace {PW}');
});
