import type { Job } from '../job';

const field = (name: string) => `[name="fields[${name}]"]`;

export const jobs: Job[] = [
  {
    id: 'new-product',
    at: '&select=products',
    async show({ page, click, type }) {
      await click(page.getByRole('link', { name: 'New item' }));
      await type(page.locator(field('sku')), 'B-2');
      await type(page.locator(field('title')), 'Tape');
      await type(page.locator(field('price')), '2');
      await click(page.getByRole('button', { name: 'Save', exact: true }));
      await page.getByText('has been inserted').waitFor();
    },
    values: { 'B-2': 'C-3', Tape: 'Glue', 2: '4' },
    stores: { sku: 'C-3', title: 'Glue', price: 4 },
    refused: { 'B-2': 'P-10' },
  },
  {
    id: 'edit-customer',
    at: '&select=customers',
    async show({ page, click, type }) {
      await click(page.getByRole('row', { name: 'Dev Patel' }).getByRole('link', { name: 'edit' }));
      await type(page.locator(field('city')), 'York');
      await click(page.getByRole('button', { name: 'Save', exact: true }));
      await page.getByText('has been updated').waitFor();
    },
    values: { 'Dev Patel': 'Bob Fox', York: 'Bergen' },
    stores: { 'customers/2/city': 'Bergen' },
  },
];
