import type { Job } from '../job';

const NOTES = '/tester/field-notes';

export const jobs: Job[] = [
  {
    id: 'new-issue',
    at: `${NOTES}/issues`,
    async show({ page, click, type }) {
      const side = page.locator('.issue-content-right');
      await click(page.getByRole('link', { name: 'New Issue' }));
      await type(page.getByPlaceholder('Title'), 'Owls are missing');
      await type(page.getByPlaceholder('Leave a comment'), 'Since Monday.');
      await click(side.getByText('Labels', { exact: true }));
      await click(side.locator('.menu .item', { hasText: 'docs' }));
      await click(page.getByPlaceholder('Title'));
      await click(side.getByText('Milestone', { exact: true }));
      await click(side.locator('.menu .item', { hasText: 'v1.0' }));
      await click(page.getByRole('button', { name: 'Create Issue' }));
      await page.waitForURL(/issues\/\d+/);
    },
    values: {
      'Owls are missing': 'Bats too',
      'Since Monday.': 'At dusk.',
      docs: 'bug',
      'v1.0': 'v1.1',
    },
    stores: { title: 'Bats too', content: 'At dusk.', labels: 'bug', milestone: 'v1.1' },
  },
  {
    id: 'comment',
    at: `${NOTES}/issues`,
    async show({ page, click, type }) {
      await click(page.getByRole('link', { name: 'Typo in the menu' }));
      await type(page.locator('#comment-form textarea'), 'Fixed today.');
      await click(page.getByRole('button', { name: 'Comment', exact: true }));
      await page.locator('.comment-body', { hasText: 'Fixed today.' }).waitFor();
    },
    values: { 'Typo in the menu': 'Crash on start', 'Fixed today.': 'Still there.' },
    stores: { 'comment/1/texts': 'Still there.' },
  },
  {
    id: 'label-issue',
    at: `${NOTES}/issues`,
    async show({ page, click }) {
      const side = page.locator('.issue-content-right');
      await click(page.getByRole('link', { name: 'Typo in the menu' }));
      await click(side.getByText('Labels', { exact: true }));
      await click(side.locator('.menu .item', { hasText: 'docs' }));
      await click(page.getByText('It says "Setings".').first());
      await page.locator('.timeline-item.event', { hasText: 'docs' }).waitFor();
    },
    values: { 'Typo in the menu': 'Add a dark theme', docs: 'bug' },
    stores: { 'issue/5/labels': 'bug' },
  },
  {
    id: 'new-label',
    at: `${NOTES}/labels`,
    async show({ page, click, type }) {
      await click(page.getByRole('button', { name: 'New Label' }));
      await type(page.locator('.label-name-input'), 'urgent');
      await type(page.locator('.label-desc-input'), 'Do it now');
      await type(page.locator('.modal input[name=color]'), '#112233');
      await click(page.locator('.label-desc-input'));
      await click(page.getByRole('button', { name: 'Save' }));
      await page.locator('.issue-label-list').getByText('urgent').waitFor();
    },
    values: { urgent: 'later', 'Do it now': 'Some day', '#112233': '#445566' },
    stores: { 'later/description': 'Some day', 'later/color': '#445566' },
    refused: { '#112233': 'no colour' },
  },
  {
    id: 'new-repository',
    at: '/',
    async show({ page, click, type }) {
      await click(page.locator('#navbar .dropdown', { has: page.locator('.octicon-plus') }));
      await click(page.locator('#navbar').getByText('New Repository'));
      await type(page.getByLabel('Repository Name'), 'owls');
      await click(page.getByText('Make repository private'));
      await type(page.getByLabel('Description'), 'Night birds');
      await click(page.getByRole('button', { name: 'Create Repository' }));
      await page.waitForURL(/owls/);
    },
    values: { owls: 'bats', 'Night birds': 'Not birds' },
    stores: { 'bats/description': 'Not birds', 'bats/is_private': 1 },
    refused: { owls: 'field-notes' },
  },
];
