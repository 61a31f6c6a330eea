import type { Job } from '../job';

export const jobs: Job[] = [
  {
    id: 'new-contact',
    at: '/?_task=addressbook',
    async show({ page, click, type }) {
      const frame = page.frameLocator('#contact-frame');
      await page.getByText('Cleo Fox').waitFor();
      await click(page.locator('#toolbar-menu a.create'));
      await type(frame.getByLabel('First Name'), 'Gus');
      await type(frame.getByLabel('Last Name'), 'Hale');
      await type(frame.locator('input.ff_email').first(), 'gus@example.test');
      await click(frame.getByRole('button', { name: 'Save' }));
      await page.locator('#contacts-table').getByText('Gus Hale').waitFor();
    },
    values: { Gus: 'Ida', Hale: 'Jung', 'gus@example.test': 'ida@example.test' },
    stores: { 'contact/7': /N:Jung;Ida.*ida@example.test/s },
    refused: { 'gus@example.test': 'no address' },
  },
  {
    id: 'send-mail',
    at: '/?_task=mail',
    async show({ page, click, type }) {
      await click(page.getByRole('button', { name: 'Compose' }).first());
      await type(page.locator('#compose_to .recipient-input input'), 'zed@example.test');
      await type(page.locator('#compose-subject'), 'Lunch');
      await type(page.locator('#composebody'), 'At noon?');
      await click(page.locator('.formbuttons button.send'));
      await page.getByText('Spare keys').waitFor();
    },
    values: { 'zed@example.test': 'yan@example.test', Lunch: 'Dinner', 'At noon?': 'At six?' },
    stores: { recipients: 'yan@example.test', 'sent/1/subject': 'Dinner' },
  },
  {
    id: 'edit-contact',
    at: '/?_task=addressbook',
    async show({ page, click, type }) {
      const frame = page.frameLocator('#contact-frame');
      await click(page.getByText('Cleo Fox'));
      await click(frame.getByRole('button', { name: 'Edit' }));
      await type(frame.locator('input.ff_phone').first(), '555-0999');
      await click(frame.getByRole('button', { name: 'Save' }));
      await frame.getByText('555-0999').waitFor();
    },
    values: { 'Cleo Fox': 'Eva Lind', '555-0999': '555-0888' },
    stores: { 'contact/5': /555-0888/ },
  },
];
