import type { Job } from '../job';

export const jobs: Job[] = [
  {
    id: 'rewrite-page',
    at: 'kitchen',
    async show({ page, click, type }) {
      await click(page.locator('#dokuwiki__pagetools li.edit a'));
      await type(page.locator('#wiki__text'), 'Closed today');
      await type(page.locator('#edit__summary'), 'Notice');
      await click(page.locator('#edbtn__save'));
      await page.locator('.page p', { hasText: 'Closed today' }).waitFor();
    },
    values: { 'Closed today': 'Open again', Notice: 'News' },
    stores: { 'page/kitchen.txt': /^Open again/ },
  },
  {
    id: 'new-user',
    at: 'start&do=admin&page=usermanager',
    async show({ page, click, type }) {
      await type(page.locator('#add_userid'), 'gus');
      await type(page.locator('#add_userpass'), 'blue-kettle-7');
      await type(page.locator('#add_userpass2'), 'blue-kettle-7');
      await type(page.locator('#add_username'), 'Gus Hale');
      await type(page.locator('#add_usermail'), 'gus@example.test');
      await click(page.getByRole('button', { name: 'Add', exact: true }));
      await page.getByText('User added successfully').waitFor();
    },
    values: { gus: 'ida', 'Gus Hale': 'Ida Jung', 'gus@example.test': 'ida@example.test' },
    stores: { 'ida/name': 'Ida Jung' },
    refused: { gus: 'ann' },
    // It answers 200 with an empty form, as it does for a user that it has added.
    isRefusalUnclear: true,
  },
];
