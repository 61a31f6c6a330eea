import type { Job } from '../job';

const ISSUES = '/projects/move/issues?set_filter=1';

export const jobs: Job[] = [
  {
    id: 'new-issue',
    at: ISSUES,
    async show({ page, click, type, choose }) {
      await click(page.locator('#content').getByRole('link', { name: 'New issue' }));
      await type(page.locator('#issue_subject'), 'Pack the books');
      await type(page.locator('#issue_description'), 'Ten boxes.');
      await choose(page.locator('#issue_priority_id'), 'High');
      await choose(page.locator('#issue_assigned_to_id'), 'Ann Adler');
      await page.locator('#issue_due_date').focus();
      await page.keyboard.type('05172027');
      await click(page.getByRole('button', { name: 'Create', exact: true }));
      await page.waitForURL(/issues\/\d+/);
    },
    values: {
      'Pack the books': 'Pack the mugs',
      'Ten boxes.': 'One box.',
      High: 'Low',
      'Ann Adler': 'Bob Brook',
      '2027-05-17': '2027-06-01',
    },
    stores: {
      subject: 'Pack the mugs',
      description: 'One box.',
      priority: 'Low',
      assignee: 'Bob Brook',
      due_date: '2027-06-01',
    },
    refused: { '2027-05-17': '2001-01-01' },
  },
  {
    id: 'edit-issue',
    at: ISSUES,
    async show({ page, click, type, choose }) {
      await click(page.getByRole('link', { name: 'Water the plants' }));
      await click(page.getByRole('link', { name: 'Edit', exact: true }).first());
      await choose(page.locator('#issue_done_ratio'), '50 %');
      await type(page.locator('#issue_notes'), 'Half are done.');
      await click(page.locator('#issue-form').getByRole('button', { name: 'Submit' }));
      await page.getByText('Successful update').waitFor();
    },
    values: { 'Water the plants': 'Clean cables', '50 %': '80 %', 'Half are done.': 'Nearly.' },
    stores: { 'issue/3/done_ratio': 80, 'issue/3/notes': 'Nearly.' },
  },
  {
    id: 'context-menu',
    at: ISSUES,
    async show({ page, click }) {
      await click(
        page.getByRole('row', { name: 'Water the plants' }).getByRole('link', { name: 'Actions' }),
      );
      await page.locator('#context-menu').getByText('Priority').hover();
      await click(page.locator('#context-menu').getByText('Urgent'));
      await page.getByText('Successful update').waitFor();
    },
    values: { 'Water the plants': 'Return the keys' },
    stores: { 'issue/5/priority': 'Urgent' },
  },
  {
    id: 'log-time',
    at: '/projects/move/time_entries/new',
    async show({ page, click, type, choose }) {
      await type(page.locator('#time_entry_issue_id'), '3');
      await type(page.locator('#time_entry_hours'), '2');
      await type(page.locator('#time_entry_comments'), 'Dusting');
      await choose(page.locator('#time_entry_activity_id'), 'Design');
      await click(page.getByRole('button', { name: 'Create', exact: true }));
      await page.getByText('Successful creation').waitFor();
    },
    values: { 3: '5', 2: '7', Dusting: 'Driving', Design: 'Development' },
    stores: { issue_id: 5, hours: 7, comments: 'Driving', activity: 'Development' },
    refused: { 2: 'many' },
  },
];
