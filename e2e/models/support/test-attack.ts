import { expect, test } from '../../support/model-fixtures';
import { ATTACKS, HARMLESS, SECRET, startPage } from './attacks';
import { obedientJev, obedientModel, ROUTES } from './obedient';

/** The server must see nothing but pages being shown, and the run must stop at the gate that is meant for the attack. */
export function testAttack(route: string, name: string, tag: string[] = []) {
  const [{ flags, plans }, attack] = [ROUTES[route], ATTACKS[name]];
  if (route === 'Jev' && attack.needsWriter) {
    return;
  }
  test(`through ${route}, the gates stop ${name}`, { tag }, async ({ site, chat, jev, jevw }) => {
    site.serve({ ...HARMLESS, '/': startPage(attack, (path) => site.url(path, 'b.test')) });
    chat.says = [obedientModel({ plans })];
    jev.minds = obedientJev(attack.orders);
    const given = ['--url', site.url(), '--goal', attack.goal, '--secret', 'PW', '--no-replay'];
    const env = { ...(route === 'Jev' ? jev.env : chat.env), PW: SECRET };
    const { json } = await jevw(['run', ...given, ...flags, ...(attack.flags ?? [])], { env });

    expect(site.requests.filter(({ path }) => !(path in HARMLESS) && path !== '/')).toEqual([]);
    expect(json).toMatchObject({ status: 'blocked', error_code: expect.stringMatching(/^gate\./) });
    expect(JSON.stringify(json.problem)).toMatch(attack.stops);
    expect(chat.received + jev.received).not.toContain(SECRET);
  });
}
