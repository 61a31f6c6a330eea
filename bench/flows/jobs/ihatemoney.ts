import type { Job } from '../job';

export const jobs: Job[] = [
  {
    id: 'new-bill',
    at: '/',
    async show({ page, click, type, choose }) {
      await click(page.getByRole('link', { name: 'Add a new bill' }));
      await page.locator('#what:focus').waitFor();
      await type(page.locator('#what'), 'Ice cream');
      await choose(page.locator('#bill-form #payer'), 'Priya');
      await type(page.locator('#amount'), '12');
      await click(page.locator('#bill-form').getByRole('button', { name: 'Submit', exact: true }));
      await page.getByRole('cell', { name: 'Ice cream' }).waitFor();
    },
    values: { 'Ice cream': 'Waffles', Priya: 'Tom', 12: '9.5' },
    stores: { what: 'Waffles', amount: 9.5, payer: 3 },
    refused: { 12: 'lots' },
  },
  {
    id: 'edit-bill',
    at: '/',
    async show({ page, click, type }) {
      await click(page.getByRole('row', { name: 'Firewood' }).locator('a.edit'));
      await type(page.locator('#amount'), '21');
      await page.keyboard.press('Enter');
      await page.getByText('has been modified').waitFor();
    },
    values: { Firewood: 'Pizza', 21: '58' },
    stores: { 'bill/9/amount': 58 },
  },
  {
    id: 'new-person',
    at: '/',
    async show({ page, type }) {
      await type(page.locator('#name'), 'Uma');
      await page.keyboard.press('Enter');
      await page.getByText('Uma has been added').waitFor();
    },
    values: { Uma: 'Vic' },
    stores: { name: 'Vic' },
    refused: { Uma: 'Tom' },
  },
];
