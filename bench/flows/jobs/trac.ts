import type { Job } from '../job';

export const jobs: Job[] = [
  {
    id: 'new-ticket',
    at: '/',
    async show({ page, click, type, choose }) {
      await click(page.getByRole('link', { name: 'New Ticket' }));
      await type(page.locator('#field-summary'), 'The door sticks');
      await type(page.locator('#field-description'), 'When it rains.');
      await choose(page.locator('#field-priority'), 'minor');
      await click(page.getByRole('button', { name: 'Create ticket' }));
      await page.waitForURL(/ticket\/\d+/);
    },
    values: { 'The door sticks': 'The roof leaks', 'When it rains.': 'Always.', minor: 'critical' },
    stores: { summary: 'The roof leaks', description: 'Always.', priority: 'critical' },
    refused: { 'The door sticks': '' },
    // It answers 200 with a preview, which shows the values as a stored ticket would.
    isRefusalUnclear: true,
  },
  {
    id: 'new-component',
    at: '/admin/ticket/components',
    async show({ page, type }) {
      await type(page.locator('#addcomponent [name=name]'), 'Garden');
      await page.keyboard.press('Tab');
      await page.keyboard.type('ivy');
      await page.keyboard.press('Enter');
      await page.getByRole('link', { name: 'Garden' }).waitFor();
    },
    values: { Garden: 'Cellar', ivy: 'moss' },
    stores: { 'Cellar/owner': 'moss' },
  },
];
