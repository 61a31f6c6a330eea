type Api = (path: string, body?: object, method?: string) => Promise<unknown>;

const NOTES = '/repos/tester/field-notes';
const LABELS = { bug: '#ee0701', 'bug report': '#fbca04', docs: '#0075ca', wontfix: '#cccccc' };

/** Labels and milestones are numbered from 1, in the order in which they are made. */
const ISSUES = [
  { title: 'Crash on start', body: 'It stops with code 71.', labels: [1], assignees: ['bfox'] },
  { title: 'Crash on startup screen', body: 'Only on tablets.', assignees: ['cleo'] },
  { title: 'Typo in the manual', body: 'Page 4 says "brid".', labels: [3], milestone: 1 },
  { title: 'Typo in the menu', body: 'It says "Setings".' },
  { title: 'Add a dark theme', body: 'For counting owls.', milestone: 2 },
  { title: 'Export to CSV', body: 'Done in the spring.', closed: true },
];

/** Two repositories, and people, issues, labels and branches, all in near twins. */
export async function seed(api: Api) {
  for (const [username, full_name] of Object.entries({
    bfox: 'Bob Fox',
    bfoxley: 'Bob Foxley',
    cleo: 'Cleo Marsh',
  })) {
    const email = `${username}@example.test`;
    await api('/admin/users', { username, full_name, email, password: 'correct-horse-9' });
  }
  await api('/user/repos', { name: 'field-notes', description: 'Birds and bees', auto_init: true });
  await api('/user/repos', { name: 'field-notes-old', description: 'Before the move' });
  for (const name of ['bfox', 'bfoxley', 'cleo']) {
    await api(`${NOTES}/collaborators/${name}`, { permission: 'write' }, 'PUT');
  }
  for (const [name, color] of Object.entries(LABELS)) {
    await api(`${NOTES}/labels`, { name, color });
  }
  for (const title of ['v1.0', 'v1.1']) {
    await api(`${NOTES}/milestones`, { title });
  }
  for (const issue of ISSUES) {
    await api(`${NOTES}/issues`, issue);
  }
  await api(`${NOTES}/issues/4/comments`, { body: 'I see it too.' });
  for (const new_branch_name of ['draft', 'draft-2']) {
    await api(`${NOTES}/branches`, { new_branch_name });
  }
}
