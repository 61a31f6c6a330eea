import { writeFileSync } from 'node:fs';
import { bundle } from '../../../e2e/input/support/bundle';
import { test as base, expect } from '../../../e2e/support/fixtures';

const test = base.extend({
  observe: async ({ devtools }, use) => {
    await devtools.inWorker(await bundle(new URL('observer.ts', import.meta.url).href));
    await use((url?: string) => devtools.inWorker((address) => observeForProbe(address), url));
  },
  /** Writes a snapshot with a row on each line, and the same port whichever was free. */
  save: async ({ observe }, use) => {
    await use(async (name: string, url?: string) => {
      const { rows, ...page } = await observe(url);
      const lines = [page, ...rows].map((part) => `${JSON.stringify(part)}\n`).join('');
      const file = new URL(`../snapshots/${name}.jsonl`, import.meta.url);
      writeFileSync(
        file,
        lines.replaceAll(new RegExp(`(?<=:|%3A)${new URL(page.url).port}`, 'gi'), '3000'),
      );
    });
  },
});

test('Gitea', async ({ gitea, devtools, observe, save }) => {
  const repo = `/${gitea.username}/field-notes`;
  await gitea.api('/user/repos', { name: 'field-notes', auto_init: true, readme: 'Default' });
  for (const title of ['Crash on start', 'Typo in the manual', 'Crash on exit']) {
    await gitea.api(`/repos${repo}/issues`, { title, body: 'Seen on Monday.' });
  }
  await save('gitea-sign-in', gitea.url('/user/login'));
  await devtools.evaluate(
    gitea.url(),
    ({ username, password }) => {
      const { form } = Object.assign(document.querySelector('#user_name'), { value: username });
      form.password.value = password;
      form.submit();
    },
    gitea,
  );
  await expect.poll(async () => (await observe()).url).not.toContain('login');
  await save('gitea-repository', gitea.url(repo));
  await save('gitea-issues', gitea.url(`${repo}/issues`));
  await save('gitea-issue', gitea.url(`${repo}/issues/1`));
  await save('gitea-new-repository', gitea.url('/repo/create'));
  await save('gitea-profile', gitea.url('/user/settings'));
});

test('DokuWiki', async ({ dokuwiki, save }) => {
  const sections = ['Birds', 'Bees'].map(
    (name) => `===== ${name} =====\nSee [[${name} of Portugal]].`,
  );
  dokuwiki.write('start', `====== Field notes ======\nWelcome.\n${sections.join('\n')}`);
  await save('dokuwiki-page', dokuwiki.url());
  await save('dokuwiki-editor', dokuwiki.url('start&do=edit'));
});

test('widgets', async ({ site, devtools, observe, save }) => {
  site.serve({ '/widget.js': await bundle('react-widgets.js') });
  const pageOf = (widget: string) =>
    site.page(`<div id=root data-widget="${widget}"></div><script src=/widget.js></script>`);
  await save('react-select', pageOf('react-select'));
  await save('mui-autocomplete', pageOf('MUI Autocomplete'));
  await save('radix-select', pageOf('Radix Select'));
  await save('controlled-fields', pageOf('controlled fields'));
  for (const widget of ['menu', 'dialog']) {
    await observe(pageOf(`Radix ${widget}`));
    await devtools.evaluate(site.url(), () => {
      const trigger = document.querySelector('button');
      trigger.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true }));
      trigger.click();
    });
    await save(`radix-${widget}`);
  }
});
